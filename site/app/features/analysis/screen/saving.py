"""Where an analysis is kept: its game and that game's notes in a save or in the address, and its
side lines under a key of their own."""

from app.features.analysis.analyses import KEPT, AnalysisKeeper, Request
from app.features.analysis.lines import Lines
from app.features.analysis.screen.subject import open_subject
from app.features.analysis.stored import ANALYSIS_PREFIX, StoredAnalysis, read_analysis
from app.games import NAMES
from app.play.lineup import lineup_of
from app.play.note_saving import keep_notes, with_notes_of
from app.play.seedless import without_seed
from app.saves.library import now
from app.saves.notes import follow_notes
from app.saves.save import Save, read_save
from app.saves.store import fingerprint
from app.text import t
from app.ui.component import App
from app.ui.navigator import DeadEnd
from app.views.sharing.exports import fragment_or_nothing
from pygame_core import Match
from pygame_core.link import write_saved


def _subject_of(app: App, name: str) -> str:
    stored = read_analysis(app.store.get(ANALYSIS_PREFIX + name))
    if stored is None:
        raise DeadEnd(t("arrive.not_here"))
    return stored.slot if stored.slot and app.library.get(stored.slot) else stored.code


class KeptAnalysis:
    def __init__(self, app: App, rest: str) -> None:
        """`rest` is what follows `analyse-`. Raises `DeadEnd` or `Refusal`."""
        subject, position = Request.read(rest)
        name = subject.removeprefix(KEPT) if subject.startswith(KEPT) else ""
        subject = _subject_of(app, name) if name else subject
        self.source, self.session = open_subject(app, subject)
        self.lines = lines = Lines(self.source, position)
        self.slot = self.session.slot if self.session else None
        self._app, self._library = app, app.library
        self._subject = self.slot or fragment_or_nothing(lines.game)
        own_name = fingerprint(self.slot or fragment_or_nothing(lines.game.without_notes()))
        # An analysis of a game that has been deleted can only be found by its name.
        self._by_name = KEPT + name if name not in ("", own_name) else ""
        self._keeper = AnalysisKeeper(app.store, app.drafts, name or own_name, lines)
        left_at = self._keeper.restore()
        if left_at and position is None and subject not in NAMES:
            lines.at = left_at
        self.keep()

    def address(self) -> str:
        # With nowhere to keep the lines, the one on show survives a reload in the address.
        line = self._keeper.is_unsaved and fragment_or_nothing(self.lines.match())
        return f"analyse-{line or self._by_name or self._subject or self.source.game.name}"

    def keep(self) -> None:
        self._keeper.keep(self._heading)

    def _heading(self) -> StoredAnalysis:
        self._app.keep_storage()
        header, game = self.source.header, self.lines.game
        name = header.title or t("games.versus").join(lineup_of(header).names)
        return StoredAnalysis(now(), header.game, name, self.slot or "", write_saved(game))

    @property
    def place_of_note(self) -> str:
        """For the position on show."""
        if not self.lines.at.in_game:
            return "line"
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
