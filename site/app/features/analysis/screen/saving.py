"""Where an analysis is kept: its game and that game's notes in a save or in the address, and its
side lines in this tab."""

from app.features.analysis.analyses import Analyses, Request
from app.features.analysis.lines import Lines
from app.features.analysis.screen.subject import open_subject
from app.games import NAMES
from app.play.note_saving import keep_notes, with_notes_of
from app.play.seedless import without_seed
from app.saves.notes import follow_notes
from app.saves.save import Save, read_save
from app.saves.store import fingerprint
from app.ui.component import App
from app.views.sharing.exports import fragment_or_nothing
from pygame_core import Match


class KeptAnalysis:
    def __init__(self, app: App, rest: str) -> None:
        """`rest` is what follows `analyse-`. Raises `DeadEnd` or `Refusal`."""
        subject, position = Request.read(rest)
        self.source, self.session = open_subject(app, subject)
        self.lines = lines = Lines(self.source, position)
        self.slot = self.session.slot if self.session else None
        self._library, self._analyses = app.library, Analyses(app.drafts)
        self._name = fingerprint(self.slot or fragment_or_nothing(lines.game.without_notes()))
        self._subject = self.slot or fragment_or_nothing(lines.game)
        left_at = self._analyses.restore(self._name, lines)
        if left_at and position is None and subject not in NAMES:
            lines.at = left_at

    def address(self) -> str:
        # With nowhere to keep the lines, the one on show survives a reload in the address.
        line = self._analyses.are_unsaved and fragment_or_nothing(self.lines.match())
        return f"analyse-{line or self._subject or self.source.game.name}"

    def keep(self) -> None:
        self._analyses.keep(self._name, self.lines)

    @property
    def place_of_note(self) -> str:
        """For the position on show."""
        if not self.lines.at.in_game:
            return "tab"
        return "saved" if self.slot else "address"

    def keep_notes(self, before: Match, after: Match) -> None:
        """Of the line on show. A `Refusal` changes nothing."""
        lines, source = self.lines, self.source
        changes = lines.changed_notes(before.notes, after.notes)
        edited = with_notes_of(source, lines.game_with(changes))
        is_changed = edited.notes != source.notes
        if is_changed and not keep_notes(self._library, self.slot, source, source.copy(), edited):
            self.slot = None
        for node, note in changes.items():
            node.note = note
        lines.show_game_notes(without_seed(source).notes)
        self._subject = self.slot or fragment_or_nothing(lines.game)
        self.keep()

    def follow(self, key: str, text: str | None) -> bool:
        """Another tab has written a key. Returns whether it was this game's."""
        save = self.session and key == self.session.key and read_save(self.session.slot, text or "")
        stored = save.open_if_whole() if isinstance(save, Save) else None
        if stored:
            follow_notes(self.source, stored)
            self.lines.show_game_notes(without_seed(self.source).notes)
        return stored is not None
