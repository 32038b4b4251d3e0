"""Carrying notes, or an edit of them, from one line of play to another."""

from app.saves.versions import shared_length
from pygame_core import Match, Refusal
from pygame_core.notes import Notes


def carried(source: Match, target: Match) -> Notes:
    """A note on a move that the target lacks goes to where they part, and names its move."""
    shared, notes = shared_length(source, target), dict[int, str]()
    for position, note in source.notes.items():
        if position <= shared:
            notes[position] = note
        else:
            moved = f"[{source.steps[position - 1].event}] {note}"
            notes[shared] = f"{notes.get(shared, '')}\n{moved}".lstrip()
    return notes


def joined(own: str, other: str, before: str = "") -> str:
    """Two texts that were both `before`. Where both have changed, every new line stays."""
    if own == before:
        return other
    mine, theirs, old = own.splitlines(), other.splitlines(), before.splitlines()
    kept = [line for line in mine if line in theirs or line not in old]
    return "\n".join([*kept, *(line for line in theirs if line not in mine + old)])


def take_notes(target: Match, source: Match, before: Match | None = None) -> bool:
    """Adds the source's notes, or what it has changed since `before`. Returns whether all fit."""
    other, old = carried(source, target), carried(before, target) if before else {}
    all_fit = True
    # Deletions first, since they make room.
    for position in sorted({*other, *old}, key=lambda position: position in other):
        texts = (notes.get(position, "") for notes in (target.notes, other, old))
        try:
            target.annotate({position: joined(*texts)})
        except Refusal:
            all_fit = False
    return all_fit


def follow_notes(match: Match, stored: Match) -> None:
    """Takes the stored version's notes, as far as the two have the same moves."""
    shared = shared_length(match, stored)
    beyond = {position: note for position, note in match.notes.items() if position > shared}
    match.notes = {**stored.copy(shared).notes, **beyond}
