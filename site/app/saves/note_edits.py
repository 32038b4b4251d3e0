"""What has become of a game's notes, so that an old copy brings back nothing that was erased."""

from collections.abc import Collection, Mapping
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from app.saves import schema
from app.saves.edit_counts import COUNTS, Counts, counted, highest, stands
from pygame_core import Match
from pygame_core.notes import LONGEST_NOTE, Notes


class NoteEdits(NamedTuple):
    counts: Counts = {}  # noqa: RUF012
    """Of `PLACE WORDING`."""
    rivals: Mapping[str, tuple[str, ...]] = {}
    """By place: the wordings of a note that was written differently in two copies."""


NOTE_EDITS = schema.fields(
    NoteEdits,
    counts=COUNTS,
    rivals=schema.by_name(schema.each(schema.text(LONGEST_NOTE), tuple)),
)


def _places(match: Match) -> list[str]:
    """A name for each position, which only versions with the same events up to it share."""
    sums = accumulate(match.events, lambda sum, event: crc32(event.encode(), sum), initial=1)
    return [f"{sum:08x}" for sum in sums]


def shown(wordings: Collection[str]) -> str:
    """The note that these make together."""
    if len(wordings) == 1:
        return min(wordings)
    return "\n".join(dict.fromkeys(line for each in sorted(wordings) for line in each.splitlines()))


def _wordings(match: Match, edits: NoteEdits) -> dict[str, tuple[str, ...]]:
    places, found = _places(match) if match.notes else [], {}
    for position, note in match.notes.items():
        rivals = edits.rivals.get(places[position], ())
        found[places[position]] = rivals if shown(rivals) == note else (note,)
    return found


def revised(edits: NoteEdits, before: Match, after: Match) -> NoteEdits:
    """Once someone at this device has changed one into the other."""
    old, new = _wordings(before, edits), _wordings(after, edits)
    was, now = ({f"{p} {each}" for p, at in notes.items() for each in at} for notes in (old, new))
    counts = counted(edits.counts, now - was, was - now)
    return NoteEdits(counts, {place: each for place, each in new.items() if each[1:]})


def merged(
    match: Match, edits: NoteEdits, other: Match, other_edits: NoteEdits
) -> tuple[Notes, NoteEdits]:
    """The notes of `match`, once it knows all that another version does. They may be too long."""
    counts = highest(edits.counts, other_edits.counts)
    own, theirs = _wordings(match, edits), _wordings(other, other_edits)
    notes, rivals = {}, {}
    for position, place in enumerate(_places(match) if own or theirs else ()):
        known = sorted({*own.get(place, ()), *theirs.get(place, ())})
        if standing := tuple(each for each in known if stands(counts, f"{place} {each}")):
            notes[position] = shown(standing)
        if standing[1:]:
            rivals[place] = standing
    return notes, NoteEdits(counts, rivals)
