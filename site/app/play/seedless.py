"""A game as it may be studied: with its dice and cards written out, and no seed."""

from contextlib import suppress
from itertools import accumulate

from app.saves.notes import joined
from pygame_core import Header, Match, Refusal
from pygame_core.match import Step


def without_seed(match: Match) -> Match:
    """The players, the set-up and what has happened on the board, with dice and cards written."""
    header = match.header
    plain = Header(header.game, header.seats, None, header.options, side=header.side)
    bare = Match(plain.with_colours(header.seat_colours()))
    bare.steps = [Step(*step[:3], None) for step in match.steps if not step.is_aside]
    places = bare_positions(match)
    for position, note in match.notes.items():
        with suppress(Refusal):
            bare.annotate({places[position]: joined(bare.notes.get(places[position], ""), note)})
    return bare


def bare_positions(match: Match) -> list[int]:
    """Where each of its positions is in `without_seed`."""
    return [*accumulate((int(not step.is_aside) for step in match.steps), initial=0)]
