"""What a game's bots and adviser look like from outside.

They are handed a position and a generator of their own, never the match or its seed, so they
cannot cheat. They think in steps of about a millisecond, which lets a page stay alive meanwhile.
"""

from collections.abc import Callable, Generator, Mapping
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from pygame_core.state import State

T = TypeVar("T")
Thinking = Generator[None, None, T]
Bot = Callable[[State, Random], Thinking[str]]


class Assessment(NamedTuple):
    """Chances to win, in which a shared win or a draw counts as its share."""

    chances: tuple[float, ...]
    """One for each player, if the best move is played."""
    moves: tuple[tuple[str, float], ...]
    """Every legal move with the mover's chance after it, best first."""
    exact: bool
    draws: tuple[tuple[str, float], ...] = ()
    """The moves after which best play is known to end in a draw at times, with the odds of it."""
    shortcuts: tuple[tuple[str, float], ...] = ()
    """The mover's chance after each of the state's shortcuts, where it is an estimate."""

    @property
    def best(self) -> str:
        return self.moves[0][0]

    def cost(self, move: str) -> float:
        """The chance to win that a legal move gives away, against the best."""
        return max(0.0, self.moves[0][1] - dict(self.moves)[move])

    def odds_of_draw(self, move: str) -> float:
        return dict(self.draws).get(move, 0.0)

    def after(self, event: str, mover: int, own: "Assessment") -> "Assessment":
        """What to state of the position that an event leads to, whose assessment is `own`.

        Two searches seldom agree, so a move's figure stands until the next roll or draw.
        """
        chance = dict(self.moves + self.shortcuts).get(event)
        if chance is None or own.moves or (self.exact and own.exact):
            return own
        others = [each for seat, each in enumerate(own.chances) if seat != mover]
        total = sum(others)
        chances = [(1 - chance) * (each / total if total else 1 / len(others)) for each in others]
        chances.insert(mover, chance)
        is_proven = self.exact or (own.exact and chance == own.chances[mover])
        return own._replace(chances=tuple(chances), exact=is_proven)


class Reason(NamedTuple):
    """Why a move is good: a key under `reason` in the language files, and its fields."""

    code: str
    fields: Mapping[str, str | int]


class Mind(Protocol):
    def bot(self, name: str) -> Bot:
        """One of the game's `bots`."""

    def assess(self, state: State) -> Thinking[Assessment]:
        """Judge any position, always alike: hints, reviews and the master all go by this."""

    def reason(self, state: State, move: str) -> Reason: ...

    def missing_data(self, state: State) -> str | None:
        """A data file that must be `load`ed before this game is judged; a browser fetches it."""

    def load(self, name: str, data: bytes) -> Thinking[None]: ...


def both_chances(seat: int, chance: float) -> tuple[float, float]:
    """Two players' chances, given one's."""
    return (1 - chance, chance) if seat else (chance, 1 - chance)


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without pausing."""
    try:
        while True:
            next(thinking)
    except StopIteration as stop:
        result: T = stop.value
        return result


def random_bot(state: State, random: Random) -> Thinking[str]:
    yield
    return random.choice(state.legal())
