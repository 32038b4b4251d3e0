"""A save's part in an online game."""

from typing import NamedTuple

from app.saves import schema
from app.saves.settings import LEVELS
from pygame_core import State

RESIGNED = "resigned"
WAYS_TO_LEAVE = (RESIGNED, *LEVELS)


def stand_in(way_left: str) -> str | None:
    """The bot that plays for someone who has left, if the game goes on."""
    return LEVELS[0] if way_left == RESIGNED else way_left or None


class Online(NamedTuple):
    """A save's part in a room. It holds no secret."""

    room: str
    allows_aids: bool
    left: tuple[str, ...]
    """For each seat: empty, `RESIGNED`, or the level of the bot that it was handed to."""

    def winners(self, state: State) -> tuple[int, ...]:
        """Nobody wins who has resigned, and the last who has not wins at once."""
        seats = tuple(range(state.players))
        standing = tuple(seat for seat in seats if self.left[seat] != RESIGNED)
        if len(standing) <= 1:
            return standing or seats
        if not state.over:
            return ()
        scores = state.scores()
        best = max(scores[seat] for seat in standing)
        by_the_rules = tuple(seat for seat in state.winners() if seat in standing)
        return by_the_rules or tuple(seat for seat in standing if scores[seat] == best)


ONLINE = schema.fields(
    Online,
    room=schema.text(),
    allows_aids=schema.flag,
    left=schema.each(schema.one_of({"", *WAYS_TO_LEAVE}), tuple),
)
