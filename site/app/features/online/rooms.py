"""All of a device's rooms: opening and joining them, rematches, and which are connected."""

from collections.abc import Callable

from app.features.online import seating
from app.features.online.invitation import DIGITS, Invitation, new_key, new_secret
from app.features.online.messages import Table, plain_name
from app.features.online.outbox import Delivery
from app.features.online.room import Device, Room
from app.features.online.stored import LIFETIME, ROOM_PREFIX, edited_at, live_rooms
from app.features.online.stored_room import StoredRoom, read_room
from app.play.session import Session
from app.play.starting.new_games import rematch
from app.saves.library import GAME_PREFIX
from app.saves.rooms import RESIGNED
from app.saves.save import Save
from app.saves.store import read_object
from pygame_core import Match, Seat
from pygame_core.link_code import write_code

MOST_CONNECTED = 12
"""Relays limit a connection's subscriptions, some to 20."""


class Rooms:
    def __init__(self, device: Device, on_change: Callable[[], None]) -> None:
        self._device, self._network, self._on_change = device, device.network, on_change
        self._store = device.library.store
        self._rooms: dict[str, Room] = {}
        self._visited: Room | None = None

    def get(self, id: str) -> Room | None:
        room = self._rooms.get(id)
        if room and room.stored.key != room.key:
            # A backup has brought a seat.
            self._rooms.pop(id).disconnect()
        if id not in self._rooms:
            stored = read_room(self._store.get(ROOM_PREFIX + id))
            if stored is None or stored.invitation.room(self._network) != id:
                return None
            self._rooms[id] = Room(self._device, stored, lambda: self._changed(id))
        return self._rooms[id]

    def invited_to(self, invitation: Invitation) -> Room | None:
        """Unless it is new to this device, or the player left it before the start."""
        room = self.get(invitation.room(self._network))
        has_left = room and not room.stored.slot and room.own and room.own.leaves
        return None if has_left else room

    def open_table(self, match: Match, seat: int, allows_aids: bool) -> Room:
        """The player has agreed to connect, and hosts `match` from `seat`."""
        key = new_key()
        host = self._network.public_key(key)
        invitation = Invitation(match.header.game, new_secret(), host[:DIGITS])
        room = self._add(StoredRoom(invitation, key, self._network.relays, ""))
        holders = tuple(host if other == seat else "" for other in range(len(match.header.seats)))
        game = match.copy()
        game.relabel(game.header._replace(by_link=True, title=None))
        room.lay(Table(0, write_code(game), host, holders, allows_aids, started=False))
        return room

    def join(self, invitation: Invitation, name: str | None) -> Room:
        """The player has agreed to connect. Without a name, they only watch."""
        name = None if name is None else plain_name(name)
        room = self.invited_to(invitation)
        if room is None:
            return self._add(StoredRoom(invitation, new_key(), self._network.relays, name))
        if room.stored.name is None:
            room.store(room.stored._replace(name=name))
        self.agree(room)
        return room

    def agree(self, room: Room) -> None:
        room.store(room.stored._replace(relays=self._network.relays))
        room.changed_here()

    def rematch(self, room: Room, session: Session) -> Room:
        """Each device makes the same next table for itself, so there is nothing to agree on."""
        stored, table = room.stored, _next_table(room, session)
        room.ask_again()
        invitation = stored.invitation.following(self._network)
        following = self.get(invitation.room(self._network))
        if following is None or following.stored.key != stored.key or not following.session:
            following = self._add(StoredRoom(invitation, stored.key, stored.relays, stored.name))
            following.lay(table)
        return following

    def visit(self, room: Room | None, session: Session | None = None) -> None:
        """Tells which room is on screen, and with which session."""
        if self._visited:
            self._visited.show(None)
        self._visited = room
        if room:
            room.show(session)
        self.refresh()
        if room:
            room.changed_here()

    def saves(self) -> list[Save]:
        """Of the games that are connected."""
        slots = (room.stored.slot for room in self._rooms.values() if room.is_connected)
        return [save for save in map(self._device.library.get, slots) if isinstance(save, Save)]

    def refresh(self) -> None:
        """Connects the rooms in which something may happen, and no others."""
        live = list(filter(self._settle, self._unfinished()))
        wanted = [*filter(None, [self._visited]), *live][:MOST_CONNECTED]
        for room in list(self._rooms.values()):
            if room in wanted and not room.is_connected:
                room.connect()
            elif room not in wanted and room.is_connected:
                room.disconnect()

    def wake(self) -> None:
        """A connection may have died without a word. Rooms share them, so all let go first."""
        connected = [room for room in self._rooms.values() if room.is_connected]
        for room in connected:
            room.disconnect()
        for room in connected:
            room.connect()

    def stored_elsewhere(self, key: str) -> None:
        for room in list(self._rooms.values()):
            if key in (ROOM_PREFIX + room.id, GAME_PREFIX + room.stored.slot):
                room.changed_elsewhere()

    def forget_deleted(self) -> None:
        """A room's secrets follow its game. Not at once, since deleting can be taken back."""
        oldest = (self._network.time() - LIFETIME) * 1000
        for key, text in self._store.items(ROOM_PREFIX).items():
            slot = read_object(text).get("slot")
            is_old = (edited_at(text) or 0) < oldest
            if slot and is_old and self._device.library.text(str(slot)) is None:
                self._remove(key.removeprefix(ROOM_PREFIX))

    def _unfinished(self) -> list[Room]:
        """Newest first."""
        rooms = filter(None, map(self.get, live_rooms(self._store, self._network.time())))
        return sorted(rooms, key=lambda room: -room.stored.edited)

    def _is_live(self, room: Room) -> bool:
        stored = room.stored
        if not stored.slot:
            return stored.name is not None or room.delivery is not Delivery.DELIVERED
        save = self._device.library.get(stored.slot)
        if not isinstance(save, Save) or room.seat is None:
            return False
        return not save.over or room.delivery is not Delivery.DELIVERED

    def _changed(self, id: str) -> None:
        room = self._rooms.get(id)
        if room and not self._settle(room) and room is not self._visited:
            room.disconnect()
        self._on_change()

    def _settle(self, room: Room) -> bool:
        """Notes whether the room is live, so that a later page knows without loading all this."""
        live = self._is_live(room)
        if not (live or room.stored.slot or room is self._visited):
            self._remove(room.id)
        elif live != room.stored.live and self._store.get(ROOM_PREFIX + room.id):
            room.store(room.stored._replace(live=live))
        return live

    def _add(self, stored: StoredRoom) -> Room:
        id = stored.invitation.room(self._network)
        self._remove(id)
        room = self._rooms[id] = Room(self._device, stored, lambda: self._changed(id))
        room.store(stored)
        return room

    def _remove(self, id: str) -> None:
        if room := self._rooms.pop(id, None):
            room.disconnect()
        self._store.remove(ROOM_PREFIX + id)


def _next_table(room: Room, session: Session) -> Table:
    table, vouchers = room.stored.table, room.vouchers
    assert table is not None
    match, holders = session.match.copy(), list(table.holders)
    resigned = [v.position for v in vouchers.values() if v.leaves == RESIGNED]
    if len(resigned) >= len(holders) - 1:
        # The others may have played on before they heard of it.
        match.rewind(max(resigned))
    seats = list(match.header.seats)
    for seat, voucher in vouchers.items():
        later = match.steps[voucher.position :]
        has_played = any(step.before.mover == seat and step.before.turn for step in later)
        if voucher.leaves not in ("", RESIGNED) and has_played:
            # Someone who has gone must not hold up the next game.
            seats[seat], holders[seat] = Seat(seats[seat].name, voucher.leaves), ""
    start = seating.game_at(table).header
    match.relabel(start._replace(seats=tuple(seats)))
    game = rematch(match, session.participation, session.winners).match
    seed = int(game.header.id or "0", 36)
    game = Match(game.header._replace(seed=seed, sealed=False), game.events)
    following = (*holders[1:], holders[0])
    return Table(0, write_code(game), table.host, following, table.allows_aids, started=True)
