"""Text that was typed for a note and is not saved. It waits in this tab, also over a reload."""

from app.play.seedless import without_seed
from app.saves.notes import joined
from app.saves.store import PREFIX, Store, fingerprint, read_object, write_object
from pygame_core import Match, write_record

_PREFIX = PREFIX + "typed."


class TypedNote:
    def __init__(self, drafts: Store, match: Match, position: int, slot: str | None) -> None:
        # Without what the analysis board leaves out, so that it finds what a replay left.
        game = slot or write_record(without_seed(match).without_notes())
        events = without_seed(match.copy(position)).events
        self._key = _PREFIX + fingerprint("\n".join([game, *events]))
        self._drafts = drafts
        self.text = self._before = note = match.notes.get(position, "")
        match read_object(drafts.get(self._key)):
            case {"before": str(before), "text": str(text)}:
                self.text, self._before = joined(note, text, before), before

    def hold(self, text: str) -> None:
        self.text = text
        self._drafts.set(self._key, write_object({"before": self._before, "text": text}))

    def release(self, note: str) -> None:
        """The text is saved, as this note."""
        self._before = note
        self._drafts.remove(self._key)
