"""The right move, what sets it apart, and how a forced result comes about."""

from random import Random
from typing import NamedTuple

from pygame_core import State
from pygame_core.game import Game
from pygame_core.mind import Assessment, Mind, Reason, Thinking
from pygame_core.state import shares
from pygame_core.study import rival

LONGEST_LINE = 9
"""In events. A game that takes longer is not played to its end."""


class Solution(NamedTuple):
    line: tuple[str, ...]
    """The right move, and in a short forced win or draw the rest of the game."""
    reasons: tuple[Reason, ...] = ()
    worse: str | None = None
    """The move that the reasons set it against."""


def solve(
    game: Game, state: State, advice: Assessment, move: str, worse: str | None
) -> Thinking[Solution]:
    """`worse` is the move to set it against; by default, the most tempting poor one."""
    reasons: tuple[Reason, ...] = ()
    if game.teacher:
        worse = worse or rival(game.teacher(), state, advice)
        if worse and worse != move and advice.cost(worse) > advice.cost(move):
            reasons = yield from game.teacher().compare(state, move, worse)
    rest: tuple[str, ...] = ()
    chance = dict(advice.moves)[move]
    if chance >= 1 or advice.odds_of_draw(move) == 1:
        rest = yield from _to_the_end(game.mind(), state.apply(move), state.mover, chance)
    return Solution((move, *rest), reasons, worse if reasons else None)


def _to_the_end(mind: Mind, state: State, seat: int, share: float) -> Thinking[tuple[str, ...]]:
    """With any dice and cards. Nothing if the seat then gets another share than was promised."""
    events: list[str] = []
    pick = Random(0).randrange
    while not state.over and len(events) < LONGEST_LINE - 1:
        events.append(
            state.chance(pick) if state.chance_due else (yield from mind.assess(state)).best
        )
        state = state.apply(events[-1])
    return tuple(events) if state.over and shares(state)[seat] == share else ()
