"""What a device knows of a room: the table and the statements, checked and stored."""

from collections.abc import Iterable
from typing import TypeVar

from app.features.online import checking, seating
from app.features.online.checking import SignedMoves
from app.features.online.messages import (
    MOST_STATEMENTS,
    Message,
    Statement,
    Table,
    fits,
    signed_text,
)
from app.features.online.network import Network
from app.features.online.relay_connection import Mark
from app.features.online.stored import ROOM_PREFIX
from app.features.online.stored_room import StoredRoom, read_room
from app.saves.store import Store
from pygame_core import Match

Part = TypeVar("Part", Table, Statement)


class Membership:
    def __init__(self, store: Store, network: Network, stored: StoredRoom) -> None:
        self._store, self._network = store, network
        self.id = stored.invitation.room(network)
        self._stored, self._text = stored, ""
        self.key, self.public_key = stored.key, network.public_key(stored.key)
        # Relays see another key in each room, although a seat keeps its own through a series.
        self._sender_key = network.digest(f"wartable sender {self.id} {stored.key}")
        self._sender = network.public_key(self._sender_key)
        self._verified: set[Table | Statement] = set()

    @property
    def stored(self) -> StoredRoom:
        """Read anew whenever another tab has written it."""
        text = self._store.get(ROOM_PREFIX + self.id) or ""
        if text != self._text:
            self._stored, self._text = read_room(text) or self._stored, text
        return self._stored

    def store(self, stored: StoredRoom) -> None:
        holders = stored.table.holders if stored.table and stored.table.started else None
        # An onlooker's copy gives way to any backup, which may hold a seat.
        looks_on = holders and self.public_key not in holders
        self._stored = stored._replace(edited=0 if looks_on else int(self._network.time() * 1000))
        self._text = self._stored.text()
        self._store.set(ROOM_PREFIX + self.id, self._text)

    @property
    def is_host(self) -> bool:
        return self.public_key.startswith(self.stored.invitation.host)

    @property
    def has_agreed(self) -> bool:
        return set(self._network.relays) <= set(self.stored.relays)

    @property
    def holders(self) -> tuple[str, ...]:
        """Empty before the start."""
        table = self.stored.table
        return table.holders if table and table.started else ()

    @property
    def seat(self) -> int | None:
        return self.holders.index(self.public_key) if self.public_key in self.holders else None

    @property
    def own(self) -> Statement | None:
        return self.known().statement_of(self.public_key)

    @property
    def vouchers(self) -> SignedMoves:
        return checking.latest_by_seat(self.holders, self.stored.statements)

    def known(self) -> Message:
        table = self.stored.table
        return Message(table if table and table.signature else None, "", self.stored.statements)

    def mark_of(self, author: str, message: Message) -> Mark | None:
        own = message.statement_of(self.public_key)
        if author != self._sender or own is None:
            return None
        revision = message.table.revision if message.table and self.is_host else 0
        return Mark(revision, own.progress, own.history)

    def is_unheard_in(self, message: Message) -> bool:
        own = self.own
        return own is not None and message.progress().get(own.key, ()) < own.progress

    def _must_claim(self) -> bool:
        asks = self.seat is not None if self.holders else self.stored.name is not None
        # In a rematch, the first message can wait for the first move.
        return asks and self.own is None and (self.is_host or not self.holders)

    def _signed(self, part: Part) -> Part:
        signature = self._network.sign(signed_text(self.id, part), self.stored.key)
        self._verified.add(signed := part._replace(signature=signature))
        return signed

    def _is_genuine(self, part: Table | Statement, key: str) -> bool:
        known = part in self._verified or part in self.stored.statements
        if known or self._network.verify(signed_text(self.id, part), part.signature, key):
            self._verified.add(part)
            return True
        return False

    def _forget_other_versions(self, match: Match) -> None:
        """The player may have replaced the game with one that came by link or in a backup."""
        stored = self.stored
        kept = tuple(
            s
            for s in stored.statements
            if s.position > len(match.steps) or fits(self._network, s, match)
        )
        if kept != stored.statements:
            self.store(stored._replace(statements=kept))

    def _is_new_table(self, table: Table) -> bool:
        invitation, mine = self.stored.invitation, self.stored.table
        if mine and mine.started:
            # Each made a rematch's table for themselves. Onlookers need the host's word for it.
            is_news = not mine.signature and mine[:-1] == table[:-1]
        else:
            is_news = mine is None or table.revision > mine.revision
        return (
            is_news
            and table.host.startswith(invitation.host)
            and self._is_genuine(table, table.host)
            and seating.is_sound(table, invitation.game)
        )

    def _remember(self, statements: Iterable[Statement]) -> None:
        """Stores those that are later than their players' stored ones."""
        stored = self.stored
        kept = {statement.key: statement for statement in stored.statements}
        for statement in statements:
            earlier = kept.get(statement.key)
            if earlier is None:
                if len(kept) < MOST_STATEMENTS - 1 or statement.key == self.public_key:
                    kept[statement.key] = statement
            elif statement.progress > earlier.progress and checking.may_follow(earlier, statement):
                kept[statement.key] = statement
        if tuple(kept.values()) != stored.statements:
            self.store(stored._replace(statements=tuple(kept.values())))
