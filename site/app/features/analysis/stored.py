"""An analysis that has been worked on, as it is stored and merged."""

from collections.abc import Iterable
from typing import NamedTuple

from app.saves import schema
from app.saves.edit_counts import COUNTS, Counts, counted, highest, stands
from app.saves.kinds import StoredKind
from app.saves.store import PREFIX, Store
from pygame_core import GAMES

ANALYSIS_PREFIX = PREFIX + "analysis."
VERSION = 1
MOST_ITEMS = 20_000


class StoredAnalysis(NamedTuple):
    updated: int
    game: str
    name: str
    slot: str
    """Of the saved game that it is about, if any."""
    code: str
    """That game without its seed, so that the analysis outlasts the save."""
    at: str = ""
    """The place on show. A place is the fingerprint of the step that leads to it."""
    items: tuple[str, ...] = ()
    """`step PLACE EVENT` goes on from a place, and `note PLACE TEXT` remarks on one."""
    counts: Counts = {}  # noqa: RUF012

    def edited(self, added: Iterable[str], erased: Iterable[str]) -> "StoredAnalysis":
        added = tuple(added)
        return self._with(added, counted(self.counts, added, erased))

    def merged(self, other: "StoredAnalysis") -> "StoredAnalysis":
        later, earlier = sorted((self, other), key=lambda each: each[:6], reverse=True)
        return later._with(earlier.items, highest(self.counts, other.counts))

    def _with(self, more: Iterable[str], counts: Counts) -> "StoredAnalysis":
        items = (item for item in dict.fromkeys([*self.items, *more]) if stands(counts, item))
        return self._replace(items=tuple(items), counts=counts)

    def text(self) -> str:
        return schema.write(self, VERSION)


_ANALYSIS = schema.fields(
    StoredAnalysis,
    updated=schema.whole(),
    game=schema.one_of(GAMES),
    name=schema.text(300),
    slot=schema.text(400),
    code=schema.text(),
    at=schema.text(8),
    items=schema.each(schema.text(600), tuple, MOST_ITEMS),
    counts=COUNTS,
)


def read_analysis(text: str | None) -> StoredAnalysis | None:
    return schema.parse(schema.versioned(VERSION, _ANALYSIS), text)


def stored_analyses(store: Store) -> dict[str, StoredAnalysis]:
    """By name, the latest first."""
    read = ((key, read_analysis(text)) for key, text in store.items(ANALYSIS_PREFIX).items())
    found = [(key.removeprefix(ANALYSIS_PREFIX), each) for key, each in read if each]
    return dict(sorted(found, key=lambda item: -item[1].updated))


def _merge(mine: str | None, theirs: str) -> str | None:
    own, other = read_analysis(mine), read_analysis(theirs)
    if mine in (None, theirs):
        return theirs
    return other and (own.merged(other) if own else other).text()


ANALYSES = StoredKind(ANALYSIS_PREFIX, "analyses", _merge)
