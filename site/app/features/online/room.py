"""One game's room, as this device takes part in it: from the empty table to the result."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from app.clock import Clock, Routine, Runner
from app.features.online import checking, seating, turns
from app.features.online.allowance import Allowance
from app.features.online.inbox import Inbox, Version
from app.features.online.membership import Membership
from app.features.online.messages import NO_SEAT, Message, Statement, Table, fits, history_of
from app.features.online.network import Network
from app.features.online.outbox import Delivery, Outbox, Outgoing
from app.features.online.relay_connection import Mark, RelayConnection
from app.features.online.stored_room import StoredRoom
from app.play.arrival import arrive
from app.play.minds import Minds
from app.play.session import Session, Source
from app.saves.library import Library
from app.saves.participation import Origin, taking_part
from app.saves.rooms import Online
from app.saves.save import Save, slot_for
from app.saves.versions import Relation, shared_length
from pygame_core import Refusal
from pygame_core.link_code import write_code

_FOR_THE_OTHER_TAB = 5.0
"""Seconds in which the tab that made a change is left to send it."""


class Device(NamedTuple):
    library: Library
    clock: Clock
    minds: Minds
    network: Network
    allowance: Allowance


class Room(Membership):
    def __init__(self, device: Device, stored: StoredRoom, on_change: Callable[[], None]) -> None:
        super().__init__(device.library.store, device.network, stored)
        self._device, self._on_change = device, on_change
        lines = [
            RelayConnection(relay, stored.invitation.secret, self._network, device.clock, self)
            for relay in self._network.relays
        ]
        self._post = Outbox(lines, device.allowance, device.clock, self.advance)
        self._inbox = Inbox(self._network, device.minds)
        self._checker = Runner(device.clock)
        self._session: Session | None = None
        self._session_text: str | None = None
        self._not_before = 0.0
        self._is_checking = self._has_mail = False
        self.is_on_screen = self.is_connected = self.met_newer_version = False

    @property
    def parted(self) -> Version | None:
        return self._inbox.parted

    @property
    def session(self) -> Session | None:
        """None before the start, and once the game has been deleted."""
        library, slot = self._device.library, self.stored.slot
        if not self.is_on_screen and (text := library.text(slot)) != self._session_text:
            save, self._session, self._session_text = library.get(slot), None, text
            try:
                self._session = Session.resume(library, save) if isinstance(save, Save) else None
                if self._session:
                    self._apply(self._session)
            except Refusal:
                return None
        return self._session if self._session and self._session.slot == slot else None

    @property
    def is_cut_off(self) -> bool:
        return self._post.is_cut_off

    @property
    def has_caught_up(self) -> bool:
        return bool(self._post.open_lines)

    @property
    def delivery(self) -> Delivery:
        letter, session = self._letter(), self.session
        unsent = (letter and not letter.is_delivered) or (session and turns.owed(session))
        return self._post.progress() if unsent or self._must_claim() else Delivery.DELIVERED

    def connect(self) -> None:
        if self.has_agreed:
            self.is_connected = True
            for line in self._post.lines:
                line.connect()

    def disconnect(self) -> None:
        self.is_connected = self._is_checking = False
        self._checker.stop()
        self._post.stop()
        for line in self._post.lines:
            line.close()

    def show(self, session: Session | None) -> None:
        """While a game is on screen, arriving moves go through that screen's session."""
        self.is_on_screen, self._session, self._session_text = session is not None, session, None
        if session:
            self._forget_other_versions(session.match)
            self._apply(session)

    def changed_elsewhere(self) -> None:
        self._not_before = self._device.clock.now() + _FOR_THE_OTHER_TAB
        if session := self.session:
            self._apply(session)
        self._check_mail()

    def changed_here(self) -> None:
        self._not_before = 0.0
        self.advance(may_share_a_turn=True)

    def seat_bot(self, seat: int, level: str | None) -> None:
        """For the host, before the start. Without a level, the seat is empty again."""
        table = self.stored.table
        if table and self.is_host and not table.started:
            taken = table.holders[seat] or seat in seating.seated(table, self.stored.statements)
            if not taken:
                self.lay(seating.with_bot(table, seat, level))
                self.changed_here()

    def lay(self, table: Table) -> None:
        """Takes this table as the room's, and signs it if this is the host."""
        stored = self.stored
        statements = [s for s in stored.statements if not table.started or s.key in table.holders]
        table = self._signed(table) if self.is_host else table
        self.store(stored._replace(table=table, statements=tuple(statements)))
        if table.started and not stored.slot:
            self._begin(table)

    def leave(self, how: str) -> None:
        """Resigns, or hands the seat to a bot. Before the start, it gives the seat up."""
        own, session = self.own, self.session
        if (own and own.leaves) or (session and (self.seat is None or session.winners)):
            return
        if own or session:
            self._state(len(session.match.steps) if session else 0, leaves=how)
        if not session:
            self.store(self.stored._replace(name=None))
        self.changed_here()

    def restore_game(self) -> None:
        """If it has been deleted. The relays then bring its moves back."""
        stored = self.stored
        if stored.table and stored.slot and self.session is None:
            self._begin(stored.table)

    def ask_again(self) -> None:
        own, session = self.own, self.session
        if session and self.seat is not None and not (own and own.again):
            left = own.position if own and own.leaves else len(session.match.steps)
            self._state(left, leaves=own.leaves if own else "", again=True)
            self.changed_here()

    def adopt_parted(self) -> None:
        """The player has chosen to go on from the others' version."""
        version, session = self._inbox.parted, self.session
        if version and session:
            self._take(session, version)
            self.changed_here()

    def meet_newer_version(self) -> None:
        self.met_newer_version = True
        self._on_change()

    def line_changed(self) -> None:
        self.advance()

    def receive(self, author: str, message: Message) -> None:
        if message.table and self._is_new_table(message.table):
            self.lay(message.table)
        holders = self.holders
        relevant = (s for s in message.statements if not holders or s.key in holders)
        statements = tuple(s for s in relevant if self._is_genuine(s, s.key))
        if not holders:
            self._keep(s for s in statements if not s.position)
        if message.code:
            self._inbox.put(author, message._replace(statements=statements))
        elif holders:
            # A guest may have left just as the game began.
            self._keep(s for s in statements if not s.position)
        self._check_mail()

    def advance(self, may_share_a_turn: bool = False) -> None:
        """Does what is due. What the relays have is heard first, since it may change that."""
        if self._post.open_lines and not self._is_checking:
            if self._must_claim():
                self._claim()
            table, own = self.stored.table, self.own
            is_open = table and self.is_host and not table.started and not (own and own.leaves)
            if table and is_open and (final := seating.started(table, self.stored.statements)):
                self.lay(final)
            session = self.session
            if session:
                shared = may_share_a_turn and self._post.has_plenty() and turns.shareable(session)
                if position := max(turns.owed(session), shared):
                    self._state(position)
            self._send()
        self._on_change()

    def _send(self) -> None:
        letter = self._letter()
        if letter and not letter.is_delivered and self._is_held(letter.mark):
            self.store(self.stored._replace(delivered=repr(tuple(letter.mark))))
            letter = letter._replace(is_delivered=True)
        if letter:
            self._post.send(letter, self._not_before)

    def _is_held(self, mark: Mark) -> bool:
        return any(line.held == mark for line in self._post.lines)

    def _letter(self) -> Outgoing | None:
        """None for an onlooker, who sends nothing."""
        known, own = self.known(), self.own
        mark = self.mark_of(self._sender, known)
        if mark is None or own is None or (self.holders and self.session is None):
            return None
        can_wait = own.again or (mark.revision > 0 and not self.holders)
        delivered = self.stored.delivered == repr(tuple(mark))
        return Outgoing(mark, self._write, self._sender_key, not (can_wait or delivered), delivered)

    def _write(self) -> Message:
        """The game as far as someone has signed for it. Everyone plays the bots after that."""
        known, session = self.known(), self.session
        if session is None or self.stored.table is None:
            return known
        match = session.match
        statements = tuple(s for s in known.statements if fits(self._network, s, match))
        start = len(seating.game_at(self.stored.table).steps)
        game = match.copy(max([start, *(statement.position for statement in statements)]))
        game.relabel(game.header._replace(title=None))
        return Message(known.table, write_code(game), statements)

    def _claim(self) -> None:
        stored = self.stored
        game = seating.game_at(stored.table) if stored.table and not self.is_host else None
        save = game and self._device.library.get(slot_for(game.header.id or ""))
        seat = min(save.participation.here, default=NO_SEAT) if isinstance(save, Save) else NO_SEAT
        claim = Statement(self.public_key, stored.name or "", len(stored.statements), seat)
        self._keep([self._signed(claim)])

    def _state(self, position: int, leaves: str = "", again: bool = False) -> None:
        session, own = self.session, self.own or Statement(self.public_key)
        history = history_of(self._network, session.match, position) if session else ""
        changed = own._replace(position=position, history=history, leaves=leaves, again=again)
        self._keep([self._signed(changed)])

    def _keep(self, statements: Iterable[Statement]) -> None:
        self._remember(statements)
        if session := self.session:
            self._apply(session)

    def _begin(self, table: Table) -> None:
        arrival = arrive(self._device.library, seating.game_at(table))
        has_moves = arrival.saved and seating.is_under_way(arrival.saved.match)
        if has_moves and arrival.relation is Relation.DIFFERENT:
            arrival.copy_mine()
        is_ahead = arrival.relation in (Relation.OLDER, Relation.SAME)
        session = arrival.saved if arrival.saved and is_ahead else arrival.accept(())
        origin = Origin.OWN if self.is_host else Origin.INVITED
        session.participation = taking_part(session.match.header, origin, ())
        self._apply(session)
        self.store(self.stored._replace(slot=session.slot))

    def _apply(self, session: Session) -> None:
        """Tells the game what the statements say."""
        table, own = self.stored.table, self.own
        if table and table.started:
            session.sent = max(own.position if own else 0, len(seating.game_at(table).steps))
            left = checking.ways_left(len(table.holders), self.vouchers)
            session.go_online(Online(self.id, table.allows_aids, left), self.seat)

    def _check_mail(self) -> None:
        self._has_mail = True
        if not self._is_checking:
            self._is_checking = True
            self._checker.start(self._check())

    def _check(self) -> Routine[None]:
        while self._has_mail:
            self._has_mail = False
            for author, message in self._inbox:
                session = self.session
                if session is None:
                    break
                length, known = len(session.match.steps), self.stored.statements
                version = yield from self._inbox.judge(
                    author, message, session, self.holders, known, self.seat
                )
                session = self.session
                if version and session:
                    self._has_mail = True
                    if self._is_still_good(session, version, length):
                        self._take(session, version)
                    else:
                        self._inbox.put(author, message)
        self._is_checking = False
        self.advance()

    def _is_still_good(self, session: Session, version: Version, judged_at: int) -> bool:
        """The saved game may have gone on while the bots' moves were being checked."""
        mine, theirs = session.match, version.match
        return len(mine.steps) == judged_at or shared_length(mine, theirs) == min(
            len(mine.steps), len(theirs.steps)
        )

    def _take(self, session: Session, version: Version) -> None:
        mine, theirs = session.match, version.match
        shared = shared_length(mine, theirs)
        if shared < len(theirs.steps):
            if shared < len(mine.steps):
                fitting = (s for s in self.stored.statements if s.position <= shared)
                self.store(self.stored._replace(statements=tuple(fitting)))
            self._inbox.parted = None
            for aid in theirs.header.help:
                session.note_help(aid)
            session.take_version(Source.LINK, theirs)
        self._keep(version.vouchers.values())
