"""What has become of a game's notes, so that an old copy brings back nothing that was erased.

Each wording at each place is counted up when it is written, and again when it is erased. It stands
while its count is odd, and of two counts the higher is right. That holds in any order of merging.
"""

from collections.abc import Collection, Mapping
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from app.saves import schema
from app.saves.store import fingerprint
from pygame_core import Match
from pygame_core.notes import LONGEST_NOTE, Notes


class NoteEdits(NamedTuple):
    counts: Mapping[str, int] = {}
    """By a fingerprint of place and wording. A note that was only ever written needs none."""
    rivals: Mapping[str, tuple[str, ...]] = {}
    """By place: the wordings of a note that was written differently in two copies."""


NOTE_EDITS = schema.fields(
    NoteEdits,
    counts=schema.by_name(schema.whole()),
    rivals=schema.by_name(schema.each(schema.text(LONGEST_NOTE), tuple)),
)


def _places(match: Match) -> list[str]:
    """A name for each position, which only versions with the same events up to it share."""
    sums = accumulate(match.events, lambda sum, event: crc32(event.encode(), sum), initial=1)
    return [f"{sum:08x}" for sum in sums]


def _key(place: str, wording: str) -> str:
    return fingerprint(f"{place} {wording}")


def _shown(wordings: Collection[str]) -> str:
    if len(wordings) == 1:
        return min(wordings)
    return "\n".join(dict.fromkeys(line for each in sorted(wordings) for line in each.splitlines()))


def _wordings(match: Match, edits: NoteEdits) -> dict[str, tuple[str, ...]]:
    places, found = _places(match) if match.notes else [], {}
    for position, note in match.notes.items():
        rivals = edits.rivals.get(places[position], ())
        found[places[position]] = rivals if _shown(rivals) == note else (note,)
    return found


def revised(edits: NoteEdits, before: Match, after: Match) -> NoteEdits:
    """Once someone at this device has changed one into the other."""
    old, new = _wordings(before, edits), _wordings(after, edits)
    counts = dict(edits.counts)
    for place in old.keys() | new.keys():
        for wording in {*old.get(place, ())} ^ {*new.get(place, ())}:
            key, stands = _key(place, wording), wording in new.get(place, ())
            count = counts.get(key, int(not stands))
            if (count := count + (count % 2 != stands)) > 1:
                counts[key] = count
    return NoteEdits(counts, {place: each for place, each in new.items() if each[1:]})


def merged(
    match: Match, edits: NoteEdits, other: Match, other_edits: NoteEdits
) -> tuple[Notes, NoteEdits]:
    """The notes of `match`, once it knows all that another version does. They may be too long."""
    keys = edits.counts.keys() | other_edits.counts.keys()
    counts = {key: max(edits.counts.get(key, 0), other_edits.counts.get(key, 0)) for key in keys}
    own, theirs = _wordings(match, edits), _wordings(other, other_edits)
    notes, rivals = {}, {}
    for position, place in enumerate(_places(match) if own or theirs else ()):
        known = sorted({*own.get(place, ()), *theirs.get(place, ())})
        if standing := tuple(each for each in known if counts.get(_key(place, each), 1) % 2):
            notes[position] = _shown(standing)
        if standing[1:]:
            rivals[place] = standing
    return notes, NoteEdits(counts, rivals)
