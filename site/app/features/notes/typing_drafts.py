"""Text that was typed for a note and is not saved. It waits, also if the tab is closed."""

from typing import NamedTuple

from app.play.seedless import without_seed
from app.saves import schema
from app.saves.notes import joined
from app.saves.store import PREFIX, Store, fingerprint
from pygame_core import Match, write_record

_PREFIX = PREFIX + "typed."


class _Typed(NamedTuple):
    before: str
    text: str


_TYPED = schema.fields(_Typed, before=schema.text(), text=schema.text())


class TypedNote:
    def __init__(self, drafts: Store, match: Match, position: int, slot: str | None) -> None:
        # Without what the analysis board leaves out, so that it finds what a replay left.
        game = slot or write_record(without_seed(match).without_notes())
        events = without_seed(match.copy(position)).events
        self._key = _PREFIX + fingerprint("\n".join([game, *events]))
        self._drafts = drafts
        self.text = self._before = note = match.notes.get(position, "")
        if typed := schema.parse(_TYPED, drafts.get(self._key)):
            self.text, self._before = joined(note, typed.text, typed.before), typed.before

    def hold(self, text: str) -> None:
        self.text = text
        self._drafts.set(self._key, schema.write(_Typed(self._before, text)))

    def release(self, note: str) -> None:
        """The text is saved, as this note."""
        self._before = note
        self._drafts.remove(self._key)
