"""Which siege the table shows, and what the player has chosen towards a move."""

from app.drawing.board import last_step
from app.drawing.view import View
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, FACES
from pygame_core.age_of_war.outcomes import Outcome, Siege, outcome, siege_of
from pygame_core.age_of_war.rules import CENTRE, DROP, AgeOfWar
from pygame_core.match import Step


def outcome_of(step: Step[AgeOfWar]) -> Outcome:
    return outcome(step.before, step.event, step.after)


def holder_colour(colours: tuple[int, ...], owner: int) -> int | None:
    return None if owner == CENTRE else colours[owner]


def is_red(castle: int, place: int) -> bool:
    """Whether a line is the daimyo that a castle gains when it is held."""
    return place == len(CASTLES[castle].lines)


def chosen_castle(view: View[AgeOfWar]) -> int | None:
    """The castle that the player has brought forward to look at, without attacking it yet."""
    return CASTLE_INDEX.get(view.selection[0]) if view.selection else None


def typed_dice(view: View[AgeOfWar]) -> tuple[str, ...]:
    return tuple(step for step in view.selection if step in tuple(FACES))


def throws_by_hand(state: AgeOfWar, throws: str) -> bool:
    return throws == "all" or (throws == "last" and state.laid.count("") == 1)


def is_last_throw(view: View[AgeOfWar]) -> bool:
    """Whether one line is left, for which the player at this screen throws by hand."""
    by_hand = view.throws in ("last", "all") and not view.hint and not view.over
    return by_hand and view.state.laid.count("") == 1


def missed_roll(view: View[AgeOfWar]) -> str:
    """The player's roll that filled nothing. It stays on the table until their next."""
    step = last_step(view)
    if not view.throws or step is None or not view.state.rolls or step.event != DROP:
        return ""
    return step.before.rolled if step.before.legal() == (DROP,) else ""


def shown_siege(view: View[AgeOfWar]) -> Siege:
    """The siege under way, else the castle being looked at, else the turn that has just ended."""
    state, step = view.state, last_step(view)
    castle = chosen_castle(view) if state.target is None else state.target
    if castle is None and step is not None and not state.rolls:
        return outcome_of(step).siege
    return siege_of(state, castle)
