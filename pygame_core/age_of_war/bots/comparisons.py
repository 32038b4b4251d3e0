"""What sets two moves apart. The sentences are under `comparison` in the language files."""

from collections.abc import Iterator

from pygame_core.age_of_war.bots.reasons import blocks, share_of_win, unites
from pygame_core.age_of_war.bots.rolls import first_met, needs
from pygame_core.age_of_war.bots.turn_chances import TurnChances
from pygame_core.age_of_war.castles import CASTLES, CLAN_OF, DICE, dice_for
from pygame_core.age_of_war.odds import Fill, fill_odds, read_fill, siege_odds
from pygame_core.age_of_war.rules import CENTRE, DROP, AgeOfWar, after_taking, lines_of, standing
from pygame_core.mind import Reason
from pygame_core.teacher import per_cent

_MOST_SENTENCES = 4
CLEARLY_SAFER = 0.1
_HARD_TO_STEAL = 0.35
_RARE = 0.5


def compare(state: AgeOfWar, turn: TurnChances, better: str, worse: str) -> tuple[Reason, ...]:
    """What each move leads to, and then what explains the difference that its odds do not."""
    fills = [None if move == DROP else read_fill(move) for move in (better, worse)]
    first, second = fills
    if state.target is not None or (first and second and first.castle == second.castle):
        return tuple(_in_one_siege(state, turn, first, second))
    said = [_attack(state, fill) if fill else _wait(state, turn) for fill in fills]
    wanted, other = (fill.castle if fill and fill_odds(state, fill) else None for fill in fills)
    (odds, worth), (other_odds, other_worth) = (_hope(state, turn, m) for m in (better, worse))
    endings = [why for c in (wanted, other) if c is not None for why in _ending(state, turn, c)]
    said += endings
    is_likelier = per_cent(odds) > per_cent(other_odds)
    is_harmful = other is not None and turn.plan.gains[other] < 0
    if endings and (is_likelier or is_harmful):
        return tuple(said)
    if not endings and (wanted is None or worth > other_worth):
        said += _merits(state, wanted, other)
    if odds and other_odds and per_cent(worth) > per_cent(other_worth):
        said.append(_worth(wanted, worth, other, other_worth))
    elif len(said) == len(fills) and not is_likelier:
        said.append(Reason("close", {}))
    return tuple(said[:_MOST_SENTENCES])


def _hope(state: AgeOfWar, turn: TurnChances, move: str) -> tuple[float, float]:
    """The odds that a move brings a castle, and the mover's chance to win if it does."""
    if move == DROP:
        takes = turn.plan.after(state, move)
    else:
        takes = {read_fill(move).castle: fill_odds(state, read_fill(move))}
    odds = sum(takes.values())
    chance = sum(share * turn.taken[castle][state.mover] for castle, share in takes.items())
    return odds, min(chance / odds, 1.0) if odds else turn.failed[state.mover]


def once_in_a_roll(line: str, dice: int) -> float:
    """The odds that one roll of so many dice fills a line."""
    return sum(first_met(needs(line), dice))


def theft_odds(state: AgeOfWar, castle: int) -> float:
    """Of losing a castle, once it is taken, to an opponent who spends a turn on it."""
    if unites(state, castle):
        return 0.0
    return siege_odds(lines_of(after_taking(state.owners, castle, state.mover), castle))[DICE]


def _in_one_siege(
    state: AgeOfWar, turn: TurnChances, first: Fill | None, second: Fill | None
) -> Iterator[Reason]:
    castle = next(fill.castle for fill in (first, second) if fill)
    name, lines = CASTLES[castle].name, state.open_lines(castle)
    for fill in (first, second):
        left = state.dice - (len(dice_for(fill.line, state.rolled)) if fill else 1)
        odds = fill_odds(state, fill) if fill else siege_odds(lines)[left]
        fields: dict[str, str | int] = {"castle": name, **({"line": fill.line} if fill else {})}
        if fill and len(lines) == 1:
            yield Reason("line_takes", fields)
        elif not odds:
            yield Reason("line_fails" if fill else "drop_fails", fields)
        else:
            fields |= {"count": left, "odds": per_cent(odds)}
            yield Reason("line_leaves" if fill else "drop_leaves", fields)
    if first and second and fill_odds(state, first) > fill_odds(state, second):
        left = state.dice - len(dice_for(second.line, state.rolled))
        rare, common = (once_in_a_roll(fill.line, left) for fill in (first, second))
        if 0 < rare < min(common, _RARE):
            yield Reason("rare_line", {"line": first.line, "count": left, "odds": per_cent(rare)})
    yield from _ending(state, turn, castle)


def _attack(state: AgeOfWar, fill: Fill) -> Reason:
    name, odds = CASTLES[fill.castle].name, fill_odds(state, fill)
    if not odds:
        return Reason("line_fails", {"castle": name, "line": fill.line})
    owners = after_taking(state.owners, fill.castle, state.mover)
    points = standing(owners, state.mover).points - standing(state.owners, state.mover).points
    if len(state.open_lines(fill.castle)) == 1:
        return Reason("falls_now", {"castle": name, "count": points})
    return Reason("falls", {"castle": name, "count": points, "odds": per_cent(odds)})


def _wait(state: AgeOfWar, turn: TurnChances) -> Reason:
    takes = turn.plan.after(state, DROP)
    if not any(takes.values()):
        return Reason("drop_passes" if state.apply(DROP).turn > state.turn else "drop_idles", {})
    name, odds = CASTLES[max(takes, key=takes.__getitem__)].name, sum(takes.values())
    return Reason("drop_waits", {"castle": name, "dice": state.dice - 1, "odds": per_cent(odds)})


def _ending(state: AgeOfWar, turn: TurnChances, castle: int) -> Iterator[Reason]:
    share, name = share_of_win(state, castle), CASTLES[castle].name
    if share is not None:
        code = "ends_won" if share == 1 else "ends_shared" if share else "ends_lost"
        yield Reason(code, {"castle": name})
    elif turn.plan.gains[castle] < 0:
        scores = state.scores()
        if state.owners[castle] == CENTRE and scores[state.mover] < max(scores):
            yield Reason("hastens", {"castle": name, "count": state.owners.count(CENTRE) - 1})
        else:
            yield _prize(state, turn, castle)


def _merits(state: AgeOfWar, wanted: int | None, other: int | None) -> Iterator[Reason]:
    """What speaks for one castle and not for the other, the weightiest first."""
    if wanted is not None:
        name, clan = CASTLES[wanted].name, CLAN_OF[wanted]
        fields: dict[str, str | int] = {"castle": name, "clan": clan.name}
        if unites(state, wanted):
            yield Reason("unites", fields)
        elif blocks(state, wanted):
            yield Reason("blocks", fields | {"points": clan.points})
        elif _missing(state, wanted) == 1 and (other is None or _missing(state, other) > 1):
            yield Reason("builds", fields | {"points": clan.points})
        if state.owners[wanted] != CENTRE and (other is None or state.owners[other] == CENTRE):
            yield Reason("steals", {"castle": name, "count": CASTLES[wanted].points})
    if other is None:
        return
    risk = theft_odds(state, other)
    own_risk = _HARD_TO_STEAL if wanted is None else theft_odds(state, wanted)
    if risk > own_risk + CLEARLY_SAFER:
        fields = {"other": CASTLES[other].name, "other_odds": per_cent(risk)}
        if wanted is None or not own_risk:
            yield Reason("stolen", fields)
        else:
            safer = {"castle": CASTLES[wanted].name}
            yield Reason("safer", {**fields, **safer, "odds": per_cent(own_risk)})


def _missing(state: AgeOfWar, castle: int) -> int:
    """How many more castles of its clan the mover would need."""
    return sum(state.owners[other] != state.mover for other in CLAN_OF[castle].castles) - 1


def _worth(wanted: int | None, worth: float, other: int | None, other_worth: float) -> Reason:
    """None stands for whichever castle a drop brings."""
    castles = {"castle": wanted, "other": other}
    names = {key: CASTLES[castle].name for key, castle in castles.items() if castle is not None}
    code = "worth_of_drop" if wanted is None else "worth_over_drop" if other is None else "worth"
    return Reason(code, {**names, "chance": per_cent(worth), "other_chance": per_cent(other_worth)})


def _prize(state: AgeOfWar, turn: TurnChances, castle: int) -> Reason:
    chance, failed = (per_cent(ends[state.mover]) for ends in (turn.taken[castle], turn.failed))
    return Reason("prize", {"castle": CASTLES[castle].name, "chance": chance, "failed": failed})
