"""The kinds of thing, other than games and progress, that are stored and go into backups."""

from collections.abc import Callable, Mapping, Set
from typing import NamedTuple

Merge = Callable[[str | None, str], str | None]
"""What to store, given what is stored and a copy from elsewhere. None if that is unreadable."""


class StoredKind(NamedTuple):
    prefix: str
    """Of its keys."""
    counted_as: str
    """The key under `restored` of the words that count it; empty if it is not worth a word."""
    merge: Merge
    spare: Callable[[str, str], Mapping[str, str]] = lambda mine, theirs: {}
    """What the merge would lose, under other keys."""
    outdated: Callable[[Mapping[str, str]], Set[str]] | None = None
    """Among all its entries, those that were set aside as spare and have since been replaced."""


def latest_edit(edited_at: Callable[[str], int | None]) -> Merge:
    """`edited_at` gives None for a text that cannot be read. Such a one is only ever added."""

    def merge(mine: str | None, theirs: str) -> str | None:
        if mine in (None, theirs):
            return theirs
        edits = [
            (time, text) for text in (mine, theirs) if (time := edited_at(text or "")) is not None
        ]
        return None if edited_at(theirs) is None else max(edits)[1]

    return merge
