"""A help that stops short of the solution: some wrong move always fits all that it says."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame_core import State
from pygame_core.game import Game
from pygame_core.study import most_tempting


class Hint(NamedTuple):
    theme: str | None = None
    """The answer's. Its words say what to think about, and name no move."""
    place: str | None = None
    """Where the answer begins: a castle or a cell, as a record names it."""
    ruled_out: str | None = None
    """The most tempting wrong move, where the place would tell too much or nothing."""


def _place(move: str) -> str | None:
    return next(iter(move.split()[1:]), None)


def hint_for(game: Game, state: State, answers: Sequence[str]) -> Hint:
    def theme_of(move: str) -> str | None:
        return game.puzzles().theme(state, move) if game.puzzles else None

    theme, place = theme_of(answers[0]), _place(answers[0])
    wrong = [move for move in state.legal() if move not in answers]
    alike = (move for move in wrong if _place(move) == place and theme in (None, theme_of(move)))
    if place and {*map(_place, wrong)} - {place, None} and any(alike):
        return Hint(theme, place)
    if game.teacher and len(wrong) > 1:
        return Hint(theme, ruled_out=most_tempting(game.teacher(), state, wrong))
    return Hint(theme)
