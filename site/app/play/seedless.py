"""A game as it may be studied: with its dice and cards written out, and no seed."""

from contextlib import suppress
from itertools import accumulate

from app.saves.notes import joined
from pygame_core import Header, Match, Refusal, State
from pygame_core.match import Step
from pygame_core.seating import Seating


def without_seed(match: Match, with_seats: bool = False) -> Match:
    """The players, the set-up and what has happened on the board, with dice and cards written.

    `with_seats`, it also tells who left a seat.
    """
    header = match.header
    plain = Header(header.game, header.seats, None, header.options, side=header.side)
    bare = Match(plain.with_colours(header.seat_colours()))
    bare.steps = [
        Step(*step[:3], None, step.seating if with_seats else Seating())
        for step in match.steps
        if _is_kept(step, with_seats)
    ]
    places = bare_positions(match, with_seats)
    for position, note in match.notes.items():
        with suppress(Refusal):
            bare.annotate({places[position]: joined(bare.notes.get(places[position], ""), note)})
    return bare


def _is_kept(step: Step[State], with_seats: bool) -> bool:
    return not step.is_aside or (with_seats and step.is_seat_event)


def bare_positions(match: Match, with_seats: bool = False) -> list[int]:
    """Where each of its positions is in `without_seed`."""
    return [*accumulate((int(_is_kept(step, with_seats)) for step in match.steps), initial=0)]
