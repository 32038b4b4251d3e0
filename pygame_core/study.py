"""What a coach and an analysis board ask of any game."""

from collections.abc import Iterable

from pygame_core.game import Option
from pygame_core.header import Header
from pygame_core.match import Match
from pygame_core.mind import Assessment
from pygame_core.review import NEAR_BEST
from pygame_core.state import State
from pygame_core.teacher import Teacher


def most_tempting(teacher: Teacher, state: State, moves: Iterable[str]) -> str:
    return max(moves, key=lambda move: teacher.appeal(state, move))


def rival(teacher: Teacher, state: State, advice: Assessment) -> str | None:
    """What a hint sets against the best move: the most tempting poor one, else the runner-up."""
    others = [move for move, _ in advice.moves[1:]]
    poor = [move for move in others if advice.cost(move) > NEAR_BEST]
    return most_tempting(teacher, state, poor or others[:1]) if others else None


def header_for(teacher: Teacher, header: Header, state: State) -> Header:
    """A set-up with this one's players, colours and seed that starts where the state's turn did.

    Where player 1 must move first, the seats are rotated. The way back is `Match(header).start`.
    """
    position, first = teacher.set_up(state)
    options = [Option(*line) for line in position]
    keys = {option.key for option in options}
    kept = [option for option in header.options if option.key not in keys]
    seats = header.seats[first:] + header.seats[:first]
    colours = header.seat_colours()
    set_up = Header(header.game, seats, header.seed, (*kept, *options))
    return set_up.with_colours(colours[first:] + colours[:first])


def without_history(teacher: Teacher, match: Match) -> Match:
    """An unfinished match's position, as a set-up and the events of the present turn."""
    state, start = match.state, len(match.steps)
    if not state.turn or state.over:
        raise ValueError("only a game that is under way has a position to start from")
    while start and match.state_at(start - 1).turn == state.turn:
        start -= 1
    header = header_for(teacher, match.header, match.state_at(start))
    # Sealed values and who left a seat belong to the game, not to its position.
    events = (step.event for step in match.steps[start:] if step.is_reseed or not step.is_aside)
    return Match(header._replace(seed=match.seed), events)
