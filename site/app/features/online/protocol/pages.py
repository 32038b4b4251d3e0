"""A club's results in pages of one message each, by which members find out what another lacks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.leagues import League
from app.features.online.protocol.signing import compact, digest

PAGE_SIZE = 36_000
MOST_PAGES = 150
DIGEST_DIGITS = 8


class Entry(NamedTuple):
    """A result or a league."""

    time: int
    digest: str
    size: int
    item: SignedGame | League


class Page(NamedTuple):
    digest: str
    games: tuple[SignedGame, ...]
    leagues: tuple[League, ...]


def entry_for(item: SignedGame | League, time: int) -> Entry:
    text = compact(item)
    return Entry(time, digest(text), len(text) + 1, item)


def paginate(entries: Iterable[Entry]) -> list[Page]:
    """Oldest first, so that a new result changes the last page alone."""
    pages: list[list[Entry]] = []
    room = 0
    for entry in sorted(entries, key=lambda entry: entry[:2]):
        if entry.size > room:
            pages.append([])
            room = PAGE_SIZE
        pages[-1].append(entry)
        room -= entry.size
    return [_page(page) for page in pages[:MOST_PAGES]]


def _page(entries: list[Entry]) -> Page:
    items = [entry.item for entry in entries]
    return Page(
        digest(*(entry.digest for entry in entries))[:DIGEST_DIGITS],
        tuple(item for item in items if isinstance(item, SignedGame)),
        tuple(item for item in items if isinstance(item, League)),
    )


def differing(mine: Sequence[str], theirs: Sequence[str]) -> set[int]:
    """The numbers of the pages that are not the same in two lists of digests."""
    return {number for number, _ in set(enumerate(mine)) ^ set(enumerate(theirs))}
