"""Age of War in words: prompts, the log, reasons, and the board for a screen reader."""

from collections.abc import Sequence

from app.drawing.view import View
from app.games.age_of_war.board.forecast import forecast
from app.games.age_of_war.board.siege import chosen_castle, is_last_throw, outcome_of, typed_dice
from app.text import plural, t
from pygame_core.age_of_war import outcomes
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, CLAN_OF, CLANS
from pygame_core.age_of_war.outcomes import siege_of
from pygame_core.age_of_war.rules import (
    CENTRE,
    DROP,
    FAILED,
    AgeOfWar,
    is_united,
    lines_of,
    standing,
)
from pygame_core.match import Step
from pygame_core.mind import Reason


def face_name(face: str) -> str:
    if face.isdigit():
        return t("age.face.infantry", count=face)
    return t({"A": "age.face.archery", "C": "age.face.cavalry", "D": "age.face.daimyo"}[face])


def line_name(line: str) -> str:
    return face_name(line) if line.isdigit() else " + ".join(map(face_name, line))


def _lines(lines: Sequence[str]) -> str:
    return "; ".join(map(line_name, lines))


def _roll(rolled: str) -> str:
    """Equal faces are counted, so that seven dice fit on one line."""
    infantry = "+".join(face for face in rolled if face.isdigit())
    parts = [t("age.face.infantry_dice", values=infantry)] if infantry else []
    for face in "ACD":
        if count := rolled.count(face):
            parts.append(face_name(face) + f" ×{count}" * (count > 1))
    return ", ".join(parts)


def castle_count(count: int) -> str:
    return plural("age.castles", count) if count else t("age.no_castles")


def castle_label(state: AgeOfWar, castle: int) -> str:
    name, _, points, _ = CASTLES[castle]
    fields = {"castle": name, "points": plural("age.points", points)}
    if state.owners[castle] == CENTRE:
        return t("age.label.attack", **fields)
    return t("age.label.steal", **fields)


def fill_label(castle: str, line: str) -> str:
    return t("age.move.fill", castle=castle, line=line_name(line))


def move_label(state: AgeOfWar, move: str) -> str:
    verb, *words = move.split(" ")
    if verb == "fill":
        return fill_label(*words)
    if verb == "took":
        return t("age.move.took", castle=words[0])
    if move in (DROP, FAILED):
        return t("age.drop") if move == DROP else t("age.failed")
    return _roll("".join(words))


def prompt(view: View[AgeOfWar]) -> str:
    state = view.state
    if view.over:
        return ""
    if state.chance_due and state.target is not None and is_last_throw(view):
        return t("age.prompt.last_line", line=_lines(state.open_lines(state.target)))
    if state.chance_due and not view.real_dice:
        return plural("age.roll_dice", state.dice)
    if state.chance_due:
        typed = len(typed_dice(view))
        if not state.rolls and not typed:
            return t("age.prompt.enter_turn")
        return plural("age.prompt.enter_dice", state.dice - typed)
    if state.legal() == (DROP,):
        return t("age.prompt.must_drop" if view.can_act else "age.prompt.dropping")
    if state.target is None and chosen_castle(view) is None:
        return t("age.prompt.attack")
    return t("age.throw.hit" if is_last_throw(view) else "age.prompt.fill")


def narrate(step: Step[AgeOfWar], names: Sequence[str]) -> str:
    name = names[step.before.mover]
    verb, *words = step.event.split(" ")
    if verb == "roll":
        return t("age.log.roll", name=name, dice=_roll("".join(words)))
    (castle, _, _, ending), _, victim = outcome_of(step)
    if castle is None:
        return t("age.log.failed", name=name) if ending else t("age.log.drop", name=name)
    fields = {"name": name, "castle": CASTLES[castle].name}
    if ending == "failed":
        return t("age.log.failed_at", **fields)
    if not ending and verb == "fill":
        return t("age.log.fill", line=line_name(words[1]), **fields)
    if not ending:
        return t("age.log.drop", name=name)
    if victim is None:
        deed = t("age.log.took", **fields)
    else:
        deed = t("age.log.stole", victim=names[victim], **fields)
    clan = CLAN_OF[castle]
    if ending == "united":
        return t("age.log.united", deed=deed, clan=clan.name, points=clan.points)
    return t("age.log.scored", deed=deed, points=plural("age.points", CASTLES[castle].points))


def _castle(view: View[AgeOfWar], state: AgeOfWar, castle: int) -> str:
    name, clan, points, _ = CASTLES[castle]
    owner = state.owners[castle]
    fields = {"castle": name, "clan": clan, "points": plural("age.points", points)}
    if is_united(state.owners, CLAN_OF[castle]):
        return t("age.about.safe", name=view.names[owner], **fields)
    lines = _lines(lines_of(state.owners, castle))
    if owner == CENTRE:
        return t("age.about.free", lines=lines, **fields)
    return t("age.about.held", name=view.names[owner], lines=lines, **fields)


def _seat(view: View[AgeOfWar], state: AgeOfWar, seat: int) -> str:
    held = [
        castle.name for castle, owner in zip(CASTLES, state.owners, strict=True) if owner == seat
    ]
    points = plural("age.points", standing(state.owners, seat).points)
    castles = ", ".join(held) or castle_count(0)
    return t("age.about.seat", name=view.names[seat], points=points, castles=castles)


def _forecast(state: AgeOfWar, move: str) -> str:
    _, castle, line = move.split(" ")
    counts = forecast(state.open_lines(CASTLE_INDEX[castle]), line, state.rolled)
    kind = "takes" if counts.takes else "fails" if counts.fails else "leaves"
    return t(f"age.about.{kind}", move=fill_label(castle, line), **counts._asdict())


def outline(view: View[AgeOfWar]) -> list[str]:
    state = view.state
    lines = [_seat(view, state, seat) for seat in range(state.players)]
    if state.rolled:
        lines.append(t("age.about.roll", dice=_roll(state.rolled)))
    elif not view.over:
        lines.append(t("age.about.to_roll", dice=plural("age.dice", state.dice)))
    if state.target is not None:
        castle, still_open = CASTLES[state.target].name, _lines(state.open_lines(state.target))
        lines.append(t("age.about.siege", castle=castle, lines=still_open))
    return lines


def describe(view: View[AgeOfWar]) -> list[str]:
    state, lines = view.state, outline(view)
    lines += [_forecast(state, move) for move in state.legal() if view.can_act and move != DROP]
    for index, clan in enumerate(CLANS):
        lines += [explain(view, f"clan {index}"), *(_castle(view, state, c) for c in clan.castles)]
    return lines


def explain(view: View[AgeOfWar], subject: str) -> str:
    state = view.state
    kind, *numbers = subject.split(" ")
    if kind == "centre":
        return t("age.about.centre")
    if kind == "dice":
        if view.can_act or not state.rolled:
            return t("age.why.dice", prompt=prompt(view)) if view.can_act else t("age.about.faces")
        return t("age.about.roll", dice=_roll(state.rolled))
    index = int(numbers[0])
    if kind == "seat":
        return _seat(view, state, index)
    if kind == "clan":
        return t("age.about.clan", clan=CLANS[index].name, points=CLANS[index].points)
    place = int(numbers[1]) if kind == "line" else None
    return (view.can_act and _why_not(state, index, place)) or _castle(view, state, index)


def _why_not(state: AgeOfWar, castle: int, place: int | None) -> str:
    """Why the mover cannot attack a castle, or fill one line of it; nothing if that is plain."""
    name, siege = CASTLES[castle].name, siege_of(state, castle)
    if is_united(state.owners, CLAN_OF[castle]):
        return ""
    if state.owners[castle] == state.mover:
        return t("age.why.own", castle=name)
    if state.target is not None and state.target != castle:
        return t("age.why.committed", castle=CASTLES[state.target].name)
    if place is not None and siege.laid[place]:
        return t("age.why.filled")
    wanted = state.open_lines(castle) if place is None else (siege.lines[place],)
    if not state.rolled:
        return t("age.why.roll_first", castle=name, lines=_lines(state.open_lines(castle)))
    if not any(f"fill {name} {line}" in state.legal() for line in wanted):
        return t("age.why.short", castle=name, lines=_lines(wanted))
    return ""


def score_sheet(state: AgeOfWar) -> list[list[tuple[str, str]]]:
    sheets: list[list[tuple[str, str]]] = [[] for _ in range(state.players)]
    for clan in CLANS:
        if is_united(state.owners, clan):
            row = t("age.sheet.clan", clan=clan.name), str(clan.points)
            sheets[state.owners[clan.castles[0]]].append(row)
            continue
        for castle in clan.castles:
            if state.owners[castle] != CENTRE:
                row = CASTLES[castle].name, str(CASTLES[castle].points)
                sheets[state.owners[castle]].append(row)
    return sheets


def verdict(state: AgeOfWar) -> str:
    decided_by, first, second = outcomes.verdict(state)
    if decided_by is None:
        return t("age.verdict.shared", points=first.points)
    most, runner_up = getattr(first, decided_by), getattr(second, decided_by)
    return t(f"age.verdict.{decided_by}", points=first.points, most=most, next=runner_up)


def terms(why: Reason) -> dict[str, object]:
    return {
        key: line_name(str(value)) if key == "line" else value for key, value in why.fields.items()
    }


def reason(why: Reason) -> str:
    return t(f"reason.{why.code}", **why.fields)


def shortcuts(view: View[AgeOfWar]) -> list[tuple[str, str]]:
    rolling = [("R", t("age.roll"))]
    if view.real_dice:
        rolling = [("1 2 3 A C D", t("age.keys.real_dice")), ("F", t("age.keys.failed"))]
    return [
        *rolling,
        ("D", t("age.drop")),
        ("1–5", t("age.keys.line")),
        ("← ↑ → ↓", t("board.keys.arrows")),
        ("Esc", t("board.keys.back")),
    ]
