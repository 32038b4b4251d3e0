"""How a copy knows that something was erased, rather than never seen.

Each item is counted up when it is added, and again when it is erased. It stands while its count is
odd, and of two counts the higher is right. That holds in any order of merging.
"""

from collections.abc import Iterable, Mapping

from app.saves import schema
from app.saves.store import fingerprint

Counts = Mapping[str, int]
"""By the item's fingerprint. One that was only ever added needs none."""

COUNTS = schema.by_name(schema.whole())


def stands(counts: Counts, item: str) -> bool:
    return counts.get(fingerprint(item), 1) % 2 == 1


def counted(counts: Counts, added: Iterable[str], erased: Iterable[str]) -> Counts:
    new = dict(counts)
    for item in erased:
        if stands(new, item):
            new[fingerprint(item)] = new.get(fingerprint(item), 1) + 1
    for item in added:
        if not stands(new, item):
            new[fingerprint(item)] += 1
    return new


def highest(mine: Counts, theirs: Counts) -> Counts:
    return {key: max(mine.get(key, 0), theirs.get(key, 0)) for key in {*mine, *theirs}}
