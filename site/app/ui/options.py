"""What the set-up screen asks of a game's options."""

from collections.abc import Sequence

from app.markup import Child
from app.play.starting.set_ups import ONCE, Draft
from app.saves.store import Store
from pygame_core import Option

SEAT_NAMES = ONCE + "names"
"""The draft's field that tells the position editor who plays, one name a line."""
SEAT_COLOURS, NEAREST_SEAT = ONCE + "colours", ONCE + "nearest"
"""Likewise a digit for each seat's colour, and the seat from whose side the board is seen."""


class Options:
    def __init__(self, store: Store, draft: Draft) -> None:
        self.store = store
        self.draft = draft

    def seat_fields(self, seat: int) -> Child:
        return None

    def tools(self) -> Child:
        """Small buttons, at the end of the form."""
        return None

    def fields(self, names: Sequence[str]) -> Child:
        return None

    def position(self, names: Sequence[str]) -> list[str]:
        """In a few lines, what the game's editor has put in place of the normal start."""
        return []

    def options(self, count: int) -> list[Option]:
        """The header lines, with the seats as they are listed."""
        return []
