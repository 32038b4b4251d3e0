"""Where two versions of a game meet, from a link, a file, a backup or another tab.

Moves are compared, never clocks. Versions that have gone different ways both stay, each in a slot
of its own. Any order and any repetition of merges leave the same games and notes.
"""

from enum import Enum
from typing import NamedTuple

from app.saves import note_edits
from app.saves.library import Library, aside
from app.saves.participation import Origin
from app.saves.save import RawSave, Save, Version, read_save
from app.saves.versions import Relation, crossed, relation, same_set_up, with_help
from pygame_core import Refusal


class Outcome(Enum):
    ADDED = "added"
    UPDATED = "updated"
    BOTH = "both"
    KEPT = "kept"
    UNREADABLE = "unreadable"


class Merge(NamedTuple):
    outcome: Outcome
    slot: str
    """Where the game that came is, afterwards."""
    writes: tuple[Save | RawSave, ...] = ()
    """In an order that loses nothing if only the first ones fit."""

    def apply(self, library: Library) -> str:
        """Returns `slot`."""
        for entry in self.writes:
            library.put(entry)
        return self.slot


def meet(mine: Version, theirs: Version) -> tuple[Version, ...]:
    """One version, in my slot, if that loses nothing. Otherwise mine and theirs, in that order."""
    if mine.save.by_link and theirs.save.bots == mine.save.bots:
        # Theirs may come from the opponent's device.
        theirs = theirs._replace(save=theirs.save._replace(participation=mine.save.participation))
    if not same_set_up(mine.match, theirs.match):
        return mine, theirs
    try:
        if both := crossed(mine.match, theirs.match):
            agreed = _informed(mine.with_moves_of(both.without_notes()), mine)
            return (_informed(agreed, theirs),)
        if relation(mine.match, theirs.match) is Relation.DIFFERENT:
            return _informed(mine, theirs), _informed(theirs, mine)
        leader, other = sorted((mine, theirs), key=_lead, reverse=True)
        return (_informed(leader, other).moved_to(mine.save.slot),)
    except Refusal:  # There is no room for the notes of both.
        return mine, theirs


def _lead(version: Version) -> tuple[object, ...]:
    return len(version.match.steps), *_standing(version.save)


def _standing(save: Save) -> tuple[bool, bool, bool, int]:
    """Of two with the same moves, the one that was played or reviewed there, or came first."""
    is_played = save.participation.origin is not Origin.IMPORTED
    return is_played, bool(save.accuracies), save.exact, -save.updated


def _informed(version: Version, other: Version) -> Version:
    """With the other's marks of help, its later title, and its notes as far as the moves agree."""
    save, match = version.save, version.match.copy()
    notes, edits = note_edits.merged(match, save.note_edits, other.match, other.save.note_edits)
    match.notes = {}
    match.annotate(notes)
    renamed, title = max((each.renamed, each.title) for each in (save, other.save))
    match.relabel(with_help(match.header, *other.match.header.help)._replace(title=title or None))
    if (match.header, match.notes) != (version.match.header, version.match.notes):
        save = save.relabelled(match)
    return Version(save._replace(renamed=renamed, note_edits=edits), match)


def take_in(library: Library, theirs: Version) -> Merge:
    """Meets every version of its game that is saved here."""
    own = [version for save in library.versions_of(theirs.save) if (version := save.version())]
    own.sort(key=lambda mine: relation(mine.match, theirs.match) is not Relation.SAME)
    home = None
    for mine in own:
        met = meet(mine, theirs)
        if met[1:] or home is None:
            home, theirs = home if met[1:] else mine, met[-1]
    # Only now does it know all that the others must learn.
    others = ((mine, meet(mine, theirs)) for mine in own if mine is not home)
    writes = [met[0].save for mine, met in others if met[1:] and met[0].save != mine.save]
    if home:
        save = theirs.save
        outcome = Outcome.KEPT if save.code == home.save.code else Outcome.UPDATED
        return Merge(outcome, save.slot, (*[save] * (save != home.save), *writes))
    save = theirs.moved_to(library.slot_beside(theirs.save, [mine.save for mine in own])).save
    damaged = library.text(save.slot)
    kept = () if damaged is None else (aside(save.slot, damaged),)
    outcome = Outcome.BOTH if own else Outcome.UPDATED if kept else Outcome.ADDED
    return Merge(outcome, save.slot, (*kept, save, *writes))


def merge(library: Library, slot: str, text: str) -> Merge:
    """Likewise for a stored text. Most need no replay, which for a whole backup would be slow."""
    theirs, stored = read_save(slot, text), library.text(slot)
    if stored == text:
        return Merge(Outcome.KEPT, slot)
    if isinstance(theirs, Save):
        own = library.versions_of(theirs)
        if not own and stored is None:
            return Merge(Outcome.ADDED, slot, (theirs,))
        if any(mine._replace(slot=slot, version_of=theirs.version_of) == theirs for mine in own):
            return Merge(Outcome.KEPT, slot)
        if version := theirs.version():
            return take_in(library, version)
    kept = theirs if stored is None else aside(slot, text)
    is_new = library.text(kept.slot) is None
    return Merge(Outcome.UNREADABLE if is_new else Outcome.KEPT, kept.slot, (kept,) * is_new)


def put_back(library: Library, slot: str, text: str) -> None:
    """A save that was out of the library for a while, in which its slot may have been taken."""
    merge(library, slot, text).apply(library)
