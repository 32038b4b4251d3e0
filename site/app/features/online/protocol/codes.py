"""Games as they travel in messages: without what is each device's own."""

from functools import lru_cache

from pygame_core import Match
from pygame_core.link import read_saved, write_saved

LONGEST_CODE = 10_000
"""A message holds two, and the set-up."""


def plain(match: Match) -> Match:
    """A copy without title, notes and marks of help."""
    copy = match.without_notes()
    copy.relabel(copy.header._replace(title=None, help=()))
    return copy


def code_of(match: Match) -> str:
    return write_saved(plain(match))


def match_of(code: str) -> Match:
    """The caller's own copy. Raises `Refusal`."""
    return _opened(code).copy()


@lru_cache(maxsize=128)
def _opened(code: str) -> Match:
    return plain(read_saved(code))
