"""What a device keeps of a room. It goes into backups, and into no link, record or report."""

import re
from typing import NamedTuple

from app.features.online.invitation import Invitation, read_invitation
from app.features.online.messages import BadMessage, Message, Statement, Table, read_parts
from app.features.online.seating import is_sound
from app.saves.store import read_object, write_object

VERSION = 1


class StoredRoom(NamedTuple):
    invitation: Invitation
    key: str
    """This device's private key for the table."""
    relays: tuple[str, ...]
    """Those that the player has agreed to."""
    name: str | None = None
    """Under which the player asks for a seat; None for someone who only watches."""
    slot: str = ""
    """Of the saved game, once it has started."""
    table: Table | None = None
    statements: tuple[Statement, ...] = ()
    delivered: str = ""
    """The last thing of this device's that a relay has said OK to."""
    live: bool = True
    """Whether there is anything to hear or send while the game is not on screen."""
    edited: int = 0
    """Milliseconds since 1970."""

    def text(self) -> str:
        parts = Message(self.table, "", self.statements).as_json()
        own = {"version": VERSION, "invitation": self.invitation.fragment()}
        return write_object(self._asdict() | parts | own)


def read_room(text: str | None) -> StoredRoom | None:
    """None if it is damaged, or from a newer version."""
    fields = read_object(text)
    try:
        invitation = read_invitation(str(fields["invitation"]))
        table, _, statements = read_parts(fields)
        key, relays, name = str(fields["key"]), tuple(map(str, fields["relays"])), fields["name"]
        slot, delivered, edited = str(fields["slot"]), str(fields["delivered"]), fields["edited"]
    except (KeyError, TypeError, BadMessage):
        return None
    if (
        fields.get("version") != VERSION
        or invitation is None
        or not re.fullmatch("(?!0{64}|f{31})[0-9a-f]{64}", key)
        or not isinstance(name, str | None)
        or not isinstance(edited, int)
        or (table and not is_sound(table, invitation.game))
    ):
        return None
    live = fields.get("live") is True
    return StoredRoom(
        invitation, key, relays, name, slot, table, statements, delivered, live, edited
    )
