"""Where a note that has just been written is kept."""

from app.play.seedless import bare_positions, without_seed
from app.saves.library import Library
from app.saves.notes import follow_notes, take_notes
from app.saves.participation import Origin, taking_part
from app.saves.save import Save
from app.saves.store import fingerprint
from pygame_core import Match, Refusal, write_record
from pygame_core.link import write_fragment
from pygame_core.notes import LONGEST_NOTE


def keep_notes(
    library: Library, slot: str | None, match: Match, before: Match, after: Match
) -> bool:
    """Makes the change from `before` to `after` in a match, and in the save that `slot` holds.

    Returns whether there is such a save. If not, the match must fit in an address, and a copy of it
    is saved. A save keeps its date, its review and what other tabs have done. A `Refusal` changes
    nothing.
    """
    save = library.get(slot) if slot else None
    version = save.version() if isinstance(save, Save) else None
    stored = version and version.match.copy()
    changed = match.copy()
    if not all(take_notes(each, after, before) for each in filter(None, (changed, stored))):
        raise Refusal("note_too_long", limit=LONGEST_NOTE)
    if version and stored:
        library.put(version.with_notes_of(stored))
        follow_notes(changed, stored)
    else:
        write_fragment(changed)
        keep_copy(library, changed, match)
    match.notes = changed.notes
    return stored is not None


def keep_copy(library: Library, match: Match, before: Match | None = None) -> None:
    """Saves a match that is not one of mine, since an address is easily left.

    Each game has one such copy, which takes what has changed since `before`, or else all. It has
    no seed, so it tells nobody's dice, and it counts for nothing in my record.
    """
    bare = without_seed(match, with_seats=True)
    slot = "n" + fingerprint(write_record(bare.without_notes()))
    save = library.get(slot)
    if save is None:
        bare.relabel(bare.header._replace(id=slot, title=match.header.title))
        if bare.notes or before is None:
            library.write(slot, bare, taking_part(bare.header, Origin.NOTES, []))
    elif isinstance(save, Save) and (version := save.version()):
        stored = version.match.copy()
        take_notes(
            stored,
            bare,
            without_seed(before, with_seats=True) if before else stored.copy(len(bare.steps)),
        )
        library.put(version.with_notes_of(stored))


def with_notes_of(match: Match, bare: Match) -> Match:
    """A copy, with the notes that its `without_seed` has been given since."""
    old, places = without_seed(match).notes, bare_positions(match)
    changes: dict[int, str] = {}
    for place in {*old, *bare.notes}:
        if (note := bare.notes.get(place, "")) != old.get(place, ""):
            # On both sides of a reseed stands the same position.
            twins = [position for position, its in enumerate(places) if its == place]
            shown = [p for p in twins if match.notes.get(p, "") in old.get(place, "")]
            changes |= dict.fromkeys(shown, "") | {(shown or twins)[-1]: note}
    copy = match.copy()
    copy.annotate(changes)
    return copy
