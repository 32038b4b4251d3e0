"""To War! in words: prompts, the log, reasons, and the board for a screen reader."""

from collections.abc import Sequence

from app.drawing.board import last_step
from app.drawing.view import View
from app.games.to_war.board import marches
from app.games.to_war.board.cards import SIGNS
from app.games.to_war.board.marches import Option
from app.games.to_war.unit_names import translated, unit_name
from app.text import plural, t
from pygame_core.match import Step
from pygame_core.mind import Reason
from pygame_core.to_war.armies import Army, Unit
from pygame_core.to_war.field import CELLS, HOME
from pygame_core.to_war.rules import Outcome, ToWar, path_of, spell_route

_FEW_CARDS = 3


def army_name(army: Army) -> str:
    return army.title or t(f"army.{army.name or 'custom'}")


def unit_label(unit: Unit) -> str:
    directions = [t("war.direction.forward")]
    directions += [t("war.direction.sideways")] * unit.sideways
    directions += [t("war.direction.diagonal")] * unit.diagonal
    name, steps = unit_name(unit), ", ".join(directions)
    return t("war.label.unit", unit=name, attack=unit.attack, counter=unit.counter, steps=steps)


def _short(unit: Unit) -> str:
    return f"{unit_name(unit)} {unit.attack}/{unit.counter}"


def _ending(outcome: Outcome, tense: str) -> str:
    """How a march will end (`will`) or has ended (`did`)."""
    result, marcher, defender = outcome
    fields: dict[str, object] = {"unit": unit_name(marcher), "attack": marcher.attack}
    if defender:
        fields |= {"enemy": unit_name(defender), "counter": defender.counter}
    return t(f"war.{tense}.{result}", **fields)


def forecast(outcome: Outcome) -> str:
    """A word or two, to go on a card."""
    counter = outcome.defender.counter if outcome.defender else 0
    return t(f"war.forecast.{outcome.result}", attack=outcome.marcher.attack, counter=counter)


def forecast_on_card(outcome: Outcome) -> tuple[str, str]:
    """The forecast, and what stands for it on a card too narrow for words."""
    result, marcher, defender = outcome
    if defender:
        return forecast(outcome), f"{marcher.attack} {SIGNS[result]} {defender.counter}"
    return (t("war.victory"), "!!") if result == "breaks" else (forecast(outcome), "–")


def option_label(state: ToWar, chosen: int, option: Option) -> str:
    route = spell_route(option.path[chosen:])
    if option.outcome:
        return t("war.label.finish", route=route, ending=_ending(option.outcome, "will"))
    return t("war.label.push", route=route, unit=_short(state.marcher_after(option.path)))


def move_label(state: ToWar, move: str) -> str:
    verb, *names = move.split(" ")
    if verb != "march":
        units = {unit.name: unit for unit in state.armies[state.mover].units}
        return ", ".join(unit_name(units[name]) for name in names)
    path = path_of(move)
    return t("war.move", route=spell_route(path), forecast=forecast(state.outcome(path)))


def prompt(view: View[ToWar]) -> str:
    state = view.state
    if view.over:
        return ""
    if state.drawn is None and not view.real_dice:
        return t("war.prompt.draw") if state.turn else t("war.prompt.deal")
    if state.drawn is None:
        cell = CELLS[HOME[state.mover][min(len(view.selection), state.cards_due - 1)]]
        return t("war.prompt.enter_draw") if state.turn else t("war.prompt.enter_deal", cell=cell)
    path = marches.chosen_path(view)
    unit = unit_name(state.marcher_after(path))
    if path:
        return t("war.prompt.step", unit=unit, cell=CELLS[path[-1]])
    return t("war.prompt.lead", unit=unit)


def caption(view: View[ToWar]) -> str:
    """Beside the drawn card: what to do with it, or else what the last march did."""
    state, step = view.state, last_step(view)
    if view.can_act and state.drawn:
        return t("war.caption.step") if marches.chosen_path(view) else t("war.caption.lead")
    if step is not None and step.is_move:
        return _ending(step.before.outcome(path_of(step.event)), "did")
    return _short(state.drawn) if state.drawn else ""


def narrate(step: Step[ToWar], names: Sequence[str]) -> str:
    before, after = step.before, step.after
    name = names[before.mover]
    if step.is_move:
        path = path_of(step.event)
        ending = _ending(before.outcome(path), "did")
        return t("war.log.march", name=name, route=spell_route(path), ending=ending)
    if after.drawn:
        return t("war.log.draw", name=name, unit=_short(after.drawn))
    return t("war.log.deal", name=name, units=move_label(before, step.event))


def _counted(cards: Sequence[Unit]) -> str:
    kinds = dict.fromkeys(cards)
    return ", ".join(f"{unit_name(u)} ×{cards.count(u)}" for u in kinds) or t("war.nothing")


def piles(view: View[ToWar], state: ToWar, seat: int) -> str:
    reserve, fallen = _counted(state.reserves[seat]), _counted(state.discards[seat])
    return t("war.about.piles", name=view.names[seat], reserve=reserve, fallen=fallen)


def last_cards(state: ToWar, seat: int) -> tuple[Unit, ...]:
    """A reserve, once it is small enough to be shown card by card."""
    reserve = state.reserves[seat]
    return reserve if len(reserve) <= _FEW_CARDS and not state.over else ()


def _seat(view: View[ToWar], state: ToWar, seat: int) -> str:
    units, army = plural("war.units", state.scores()[seat]), army_name(state.armies[seat])
    return t("war.about.seat", name=view.names[seat], army=army, units=units, row=4 if seat else 1)


def _cell(view: View[ToWar], state: ToWar, cell: int) -> str:
    piece = state.field[cell]
    if piece is None:
        return t("war.about.empty", cell=CELLS[cell])
    fields = {"cell": CELLS[cell], "name": view.names[piece.seat], "unit": unit_label(piece.unit)}
    if cell in state.threats():
        return t("war.about.threat", **fields)
    return t("war.about.cell", **fields)


def outline(view: View[ToWar]) -> list[str]:
    state, lines = view.state, []
    pieces = [(cell, piece) for cell, piece in zip(CELLS, state.field, strict=True) if piece]
    for seat in (0, 1):
        units = [f"{cell} {_short(piece.unit)}" for cell, piece in pieces if piece.seat == seat]
        lines += [_seat(view, state, seat), *[", ".join(units) + "."] * bool(units)]
        if last := last_cards(state, seat):
            lines.append(t("war.about.last_cards", cards=", ".join(map(_short, last))))
    return [*lines, t("war.about.drawn", unit=_short(state.drawn))] if state.drawn else lines


def describe(view: View[ToWar]) -> list[str]:
    state = view.state
    lines = [_seat(view, state, seat) for seat in (0, 1)]
    if state.drawn:
        lines.append(t("war.about.drawn", unit=unit_label(state.drawn)))
    if path := marches.chosen_path(view):
        lines.append(t("war.about.so_far", route=spell_route(path)))
    lines += [_cell(view, state, cell) for cell in range(len(CELLS))]
    return lines + [piles(view, state, seat) for seat in (0, 1)]


def explain(view: View[ToWar], subject: str) -> str:
    state = view.state
    kind, _, number = subject.partition(" ")
    if kind == "camp":
        return t("war.about.camp")
    if kind == "hand":
        if state.drawn:
            return t("war.about.drawn", unit=unit_label(state.drawn))
        return verdict(state) if state.over else prompt(view)
    if kind != "cell":
        return (_seat if kind == "seat" else piles)(view, state, int(number))
    cell = int(number)
    so_far = marches.moved_along(state, marches.chosen_path(view))
    reason = _why_not(view, state, cell) if view.can_act and not state.over else ""
    return f"{reason} {_cell(view, so_far, cell)}".strip()


def _why_not(view: View[ToWar], state: ToWar, cell: int) -> str:
    if state.drawn is None:
        return t("war.why.no_card")
    path = marches.chosen_path(view)
    if cell in state.next_cells(path):
        return t("board.not_now")
    if not path:
        return t("war.why.first_row")
    if cell in path:
        return t("war.why.twice")
    return t("war.why.arrows", unit=unit_name(state.marcher_after(path)))


def score_sheet(state: ToWar) -> list[list[tuple[str, str]]]:
    sheets = []
    for seat, score in enumerate(state.scores()):
        rows = [(t("war.fallen"), str(len(state.discards[seat])))]
        if not state.broke_through:
            rows.insert(0, (t("war.sheet.field"), str(score)))
        elif state.broke_through.seat == seat:
            rows.insert(0, (t("war.sheet.broke"), unit_name(state.broke_through.unit)))
        sheets.append(rows)
    return sheets


def verdict(state: ToWar) -> str:
    if state.broke_through:
        return t("war.verdict.breakthrough", unit=unit_name(state.broke_through.unit))
    fewer, more = sorted(state.scores())
    if fewer == more:
        return t("war.verdict.draw", count=more)
    return t("war.verdict.units", more=more, fewer=fewer)


def move_name(state: ToWar, move: str) -> str:
    return spell_route(path_of(move))


def terms(why: Reason) -> dict[str, object]:
    return {
        key: translated(str(value)) if key in ("unit", "enemy") else value
        for key, value in why.fields.items()
    }


def reason(why: Reason) -> str:
    return t(f"reason.{why.code}", **terms(why))


def shortcuts(view: View[ToWar]) -> list[tuple[str, str]]:
    return [
        ("1–9", t("war.keys.real_cards")) if view.real_dice else ("D", t("war.prompt.draw")),
        ("1 2 3", t("war.keys.column")),
        ("I", t("war.keys.piles")),
        ("← ↑ → ↓", t("board.keys.arrows")),
        ("Esc", t("board.keys.back")),
    ]
