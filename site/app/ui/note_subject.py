"""What a screen hands to the dialogs that write its notes."""

from collections.abc import Callable
from typing import NamedTuple

from pygame_core import Match


class Subject(NamedTuple):
    match: Match
    """The whole game or line, with its notes."""
    position: int
    names: tuple[str, ...]
    slot: str | None
    place: str
    """Where the note at `position` is kept: a key under `notes.kept`."""
    keep: Callable[[Match, Match], None]
    """Takes the match before and after a change. Raises `Refusal`."""
    go_to: Callable[[int], None]
    draft: Callable[[], None]
    first: int = 0
    """The first position that can be shown."""
