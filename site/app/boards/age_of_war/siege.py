"""What lies on the table beyond the position itself: the dice, and how the last turn ended."""

from typing import Literal, NamedTuple, cast

from app.boards.board import last_step
from app.boards.view import View
from pygame_core.age_of_war.castles import CASTLE_INDEX, CLAN_OF, FACES, dice_for
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar, is_united, lines_of
from pygame_core.match import Step

Ending = Literal["", "taken", "stolen", "united", "failed"]


class Siege(NamedTuple):
    castle: int | None
    lines: tuple[str, ...] = ()
    laid: tuple[str, ...] = ()
    """The dice on each line."""
    ending: Ending = ""


def positions(step: Step) -> tuple[AgeOfWar, AgeOfWar]:
    return cast(AgeOfWar, step.before), cast(AgeOfWar, step.after)


def siege_of(state: AgeOfWar, castle: int | None) -> Siege:
    if castle is None:
        return Siege(None)
    lines = lines_of(state.owners, castle)
    return Siege(castle, lines, state.laid if castle == state.target else ("",) * len(lines))


def open_place(siege: Siege, line: str) -> int:
    """Which of its equal lines a fill takes."""
    return next(n for n, own in enumerate(siege.lines) if own == line and not siege.laid[n])


def siege_after(step: Step) -> Siege:
    """The siege as a step leaves it, even if the turn ends with it."""
    before, after = positions(step)
    verb, *words = step.event.split(" ")
    siege = siege_of(before, CASTLE_INDEX[words[0]] if verb in ("fill", "took") else before.target)
    if verb == "fill":
        laid = list(siege.laid)
        laid[open_place(siege, words[1])] = dice_for(words[1], before.rolled)
        siege = siege._replace(laid=tuple(laid))
    if after.turn == before.turn:
        return siege
    if siege.castle is None or after.owners == before.owners:
        return siege._replace(ending="failed")
    if is_united(after.owners, CLAN_OF[siege.castle]):
        return siege._replace(ending="united")
    return siege._replace(ending="taken" if before.owners[siege.castle] == CENTRE else "stolen")


def chosen_castle(view: View) -> int | None:
    """The castle that the player has brought forward to look at, without attacking it yet."""
    return CASTLE_INDEX.get(view.selection[0]) if view.selection else None


def typed_dice(view: View) -> tuple[str, ...]:
    return tuple(step for step in view.selection if step in tuple(FACES))


def shown_siege(view: View) -> Siege:
    """The siege under way, else the castle being looked at, else the turn that has just ended."""
    state, step = cast(AgeOfWar, view.state), last_step(view)
    castle = chosen_castle(view) if state.target is None else state.target
    if castle is None and step is not None and not state.rolls:
        return siege_after(step)
    return siege_of(state, castle)


def kept_dice(step: Step) -> list[int]:
    """Which dice of a roll, by their places in it, a move leaves to be rolled again."""
    rolled = positions(step)[0].rolled
    kept = list(range(len(rolled)))
    verb, *words = step.event.split(" ")
    if verb != "fill":
        return kept[:-1]
    for face in dice_for(words[1], rolled):
        kept.remove(next(n for n in kept if rolled[n] == face))
    return kept
