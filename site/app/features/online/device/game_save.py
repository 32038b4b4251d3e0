"""An online game's save and session: the signed history goes in, and finished turns come out."""

from contextlib import suppress

from app.features.online.device.club_copy import ClubCopy
from app.features.online.device.game_copy import GameCopy
from app.features.online.protocol.codes import LONGEST_CODE, code_of, match_of
from app.features.online.protocol.histories import History
from app.features.online.protocol.unsigned import (
    carried_over,
    ready_length,
    up_to_last_roll,
    without_forgery,
    without_seat_events,
)
from app.play.session import Session, Source
from app.saves.chains import CHAIN_PREFIX, open_turn
from app.saves.library import Library
from app.saves.participation import Online, Origin, taking_part
from app.saves.played_here import note_played, played_here
from app.saves.save import Save, slot_for
from app.saves.store import MemoryDisk, Store
from app.saves.versions import Relation, relation, shared_length
from pygame_core import Match, Refusal


class GameSave:
    def __init__(self, club: ClubCopy, copy: GameCopy) -> None:
        self._club, self._copy, self._library = club, copy, club.tab.library
        self.shown: Session | None = None
        """While the game is on screen, all that arrives goes through that screen's session."""
        self.ahead: Match | None = None
        """The game as it stands here, if that is further than the signed history."""
        self.help: tuple[str, ...] = ()
        self.hears_relays = False
        self._last: tuple[str, Session] | None = None
        """A save's text with its session, since replaying it for each turn would be slow."""
        self._in_step_with: tuple[History | None, str] | None = None
        if copy.is_over and not copy.stored.unsent:
            self._in_step_with = self._standing()

    @property
    def seat(self) -> int | None:
        history, me = self._copy.stored.game.history, self._club.me
        return history.holders.index(me) if history and me in history.holders else None

    @property
    def save(self) -> Save | None:
        save = self._library.get(self._copy.stored.slot)
        online = isinstance(save, Save) and save.participation.online
        return save if isinstance(save, Save) and online and online.game == self._copy.id else None

    def _standing(self) -> tuple[History | None, str]:
        return self._copy.stored.game.history, self._club.me

    def has_changed(self) -> None:
        """The save has, by a move, a link, a backup or another tab."""
        self._in_step_with = None

    def note_connection(self, hears_relays: bool) -> None:
        """While none answers, links are all that there is to go by."""
        if hears_relays != self.hears_relays:
            self.hears_relays = hears_relays
            if self.ahead:
                self.has_changed()
                self._club.tab.changed()

    def bring_in_step(self) -> None:
        if self._in_step_with != self._standing() and self._copy.stored.game.history:
            is_new = self.seat is not None and not self._copy.stored.slot
            if self.shown or self.seat is not None or self._copy.stored.slot:
                self._update(session := self._session(may_make=is_new))
                text = self._library.text(self._copy.stored.slot)
                is_spare = session and session is not self.shown and not session.winners
                self._last = (text, session) if text and session and is_spare else None
            self._in_step_with = self._standing()

    def session(self) -> Session:
        """A deleted save is made again."""
        session = self._session(may_make=True)
        assert session is not None
        self._update(session)
        self._last = None  # It is the screen's now.
        return session

    def add(self, event: str) -> None:
        """One of this seat's comings and goings, unless it is out of place by now."""
        session = self._session(may_make=False)
        line = self._line(session)
        with suppress(Refusal):
            line.play(event)
            self._keep_unsent(line)
            self._update(session)

    def release(self) -> None:
        """From now on it is a game by link."""
        note_played(self._library.store, self._copy.stored.slot, None)
        if self.save and (session := self._session(may_make=False)):
            session.take_part(session.participation._replace(online=None))
            self._leave_chain(session.match)

    def _signed(self) -> Match:
        history = self._copy.stored.game.history
        assert history is not None
        return history.match()

    def _session(self, may_make: bool) -> Session | None:
        signed, slot = self._signed(), self._copy.stored.slot
        session = self.shown if self.shown and slot in ("", self.shown.slot) else None
        if session is None and self._last and self._last[0] == self._library.text(slot):
            session = self._last[1]
        session = session or self._resumed(self.save)
        if session and session.match.start == signed.start:
            return session
        if not (may_make or session):
            return None
        origin = (
            Origin.OWN if self._copy.stored.game.terms.host == self._club.me else Origin.INVITED
        )
        participation = taking_part(signed.header, origin, ())
        if self.seat is None:
            return Session(Library(Store(MemoryDisk())), signed, participation)
        slot = slot_for(signed.header.id or "")
        session = self._begun_by_link(slot, signed)
        if session is None:
            slot = slot if self._library.text(slot) is None else self._copy.id
            self._library.remove(slot)
            session = Session(self._library, signed, participation, slot)
        self._copy.keep(self._copy.stored._replace(slot=slot))
        return session

    def _resumed(self, save: Save | None) -> Session | None:
        try:
            return Session.resume(self._library, save) if save else None
        except Refusal:
            return None

    def _begun_by_link(self, slot: str, signed: Match) -> Session | None:
        """Moves of its own that the history lacks stay in a copy."""
        save = self._library.get(slot)
        if not isinstance(save, Save) or not save.by_link:
            return None
        online, session = save.participation.online, self._resumed(save)
        if session is None or (online and online.game != self._copy.id):
            return None
        own = session.match
        if len({(each.start, each.header.seed, each.header.sealed) for each in (own, signed)}) > 1:
            return None
        if not online and relation(own.public(), signed) is Relation.DIFFERENT:
            session.keep_copy(own)
        if not online and not self._copy.stored.slot:
            # It has been a game by link until now, and those are taken on trust.
            note_played(self._library.store, slot, own)
        return session

    def _line(self, session: Session | None) -> Match:
        """The history, and what this device has beyond it."""
        line, seat, unsent = self._signed(), self.seat, self._copy.stored.unsent
        if seat is None:
            return line
        signed, saved = line, session.match if session else None
        versions = [played_here(self._library.store, self._copy.stored.slot, saved or line), saved]
        with suppress(Refusal):
            versions[:0] = [match_of(unsent)] if unsent else []
        for own in filter(None, versions):
            further, trusted = carried_over(signed, own, seat), len(line.steps)
            if shared_length(line, further) == trusted:
                line = without_forgery(further, trusted, seat) if own is saved else further
                if own is saved and self.hears_relays and signed.roller == seat and not unsent:
                    line = without_seat_events(line, trusted)
        return line

    def _keep_unsent(self, line: Match) -> int:
        """Returns how many events are beyond taking back."""
        signed_length, seat = len(self._signed().steps), self.seat
        ready = signed_length if seat is None else ready_length(line, signed_length, seat)
        code = code_of(line.copy(ready)) if ready > signed_length else ""
        code, stored = code if len(code) <= LONGEST_CODE else "", self._copy.stored
        since = stored.unsent_at if code == stored.unsent else self._club.tab.now()
        self._copy.keep(stored._replace(unsent=code, unsent_at=since if code else 0))
        if seat is not None:
            note_played(self._library.store, stored.slot, up_to_last_roll(line, ready, seat))
        self.ahead = line if len(line.steps) > signed_length else None
        return ready

    def _update(self, session: Session | None) -> None:
        line = self._line(session)
        ready = self._keep_unsent(line)
        terms, _, history = self._copy.stored.game
        if session is None or history is None:
            return
        session.sent = ready
        secret, store = terms.dice_secret(self._club.membership.key), self._library.store
        # A seat that was sealed by link, or by another key, has its chain in the browser.
        session.open_turn = lambda m: m.reveal_event(m.roller, secret) or open_turn(store, m)
        if session.match.header.seats != line.header.seats:
            session.relabel(session.match.header._replace(seats=line.header.seats))
        self.help = session.match.header.help
        session.go_online(Online(self._copy.id, terms.allows_aids), self.seat)
        for aid in {aid for mark in history.marks for aid in mark.help}:
            session.note_help(aid)
        if session.match.events != line.events:
            session.take_version(Source.LINK, line)
        if line.over and session is self.shown:
            self._leave_chain(line)

    def _leave_chain(self, match: Match) -> None:
        """To the browser, for the game or its rematch to go on by link."""
        secret = self._copy.stored.game.terms.dice_secret(self._club.membership.key)
        if match.seals and self.seat is not None and match.reveal_event(self.seat, secret):
            self._library.store.set(CHAIN_PREFIX + match.seals.values[self.seat], secret)
