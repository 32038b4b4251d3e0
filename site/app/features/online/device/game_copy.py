"""This device's copy of a game: kept in storage, and merged with all that arrives."""

from app.features.online.device.club_copy import ClubCopy
from app.features.online.device.documents import StoredGame, read_game
from app.features.online.protocol.codes import code_of
from app.features.online.protocol.games import SignedGame, summary_of
from app.features.online.protocol.histories import History
from app.features.online.protocol.pages import Entry, entry_for
from app.features.online.stored import CLUB_GAME_PREFIX
from app.saves.versions import shared_length


class GameCopy:
    def __init__(self, club: ClubCopy, stored: StoredGame, text: str | None) -> None:
        """`text` is what storage holds of it."""
        self._club, self.stored, self._text = club, stored, text
        self.restored = list(stored.restored)
        """Copies that backups have brought."""
        self.id = stored.game.terms.id
        self.key = f"{CLUB_GAME_PREFIX}{club.id}.{self.id}"
        self._entry: Entry | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.stored.summary and self.stored.summary.winners)

    @property
    def entry(self) -> Entry:
        """For the pages of results."""
        game = self.stored.game
        if self._entry is None or self._entry.item is not game:
            self._entry = entry_for(game, game.history.time if game.history else 0)
        return self._entry

    def merge(self, game: SignedGame) -> None:
        """It must have been examined, or made here."""
        self.keep(self.stored._replace(game=self.stored.game.merged(game)))

    def reload(self) -> None:
        """Takes in what another tab has written."""
        self.keep(self.stored)

    def keep(self, stored: StoredGame) -> None:
        """Never over what another tab has written since."""
        store, before = self._club.store, self.stored
        text = store.get(self.key)
        theirs = read_game(text) if text != self._text else None
        if theirs and theirs.game.terms == stored.game.terms:
            self.restored += theirs.restored
            later = theirs if stored.unsent == before.unsent else stored
            game = stored.game.merged(theirs.game)
            slot = theirs.slot or stored.slot
            stored = later._replace(game=game, summary=stored.summary, slot=slot)
        history, stored = stored.game.history, stored._replace(restored=())
        if history and (history != before.game.history or stored.summary is None):
            stored = stored._replace(summary=summary_of(stored.game.terms, history.match()))
            if not stored.unsent and (lost := self._lost_to(history)):
                stored = stored._replace(unsent=lost, unsent_at=self._club.tab.now())
        if stored != (theirs or before) or text is None:
            store.set(self.key, text := stored.text())
        self._text = text
        if stored != before or self.restored:
            self.stored = stored
            self._club.tab.changed()

    def _lost_to(self, history: History) -> str:
        """The code of what this player had signed, if a resignation or the like in it has lost."""
        old, me = self.stored.game.history, self._club.me
        if old is None or old.code == history.code or me not in old.holders:
            return ""
        seat, match = old.holders.index(me), old.match()
        own = match.copy(max((mark.position for mark in old.marks if mark.seat == seat), default=0))
        lost = own.steps[shared_length(own, history.match()) :]
        return code_of(own) if any(s.is_seat_event and s.seat == seat for s in lost) else ""
