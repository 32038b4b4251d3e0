"""What the lists and backups know of stored rooms."""

from app.saves import schema
from app.saves.kinds import StoredKind, latest_edit
from app.saves.store import PREFIX, Store, read_object, write_object
from pygame_core import GAMES

ROOM_PREFIX = PREFIX + "room."
LIFETIME = 30 * 86_400
"""Seconds for which a relay is asked to keep a message, and a silent room is listened to."""
_LATEST_TIME = 1 << 47


def edited_at(text: str) -> int | None:
    edited = read_object(text).get("edited")
    return edited if isinstance(edited, int) and 0 <= edited < _LATEST_TIME else None


ROOMS = StoredKind(ROOM_PREFIX, "online", latest_edit(edited_at))


def live_rooms(store: Store, now: float) -> list[str]:
    """The ids of those in which something may happen. `now` is in seconds since 1970."""
    return [
        key.removeprefix(ROOM_PREFIX)
        for key, text in store.items(ROOM_PREFIX).items()
        if read_object(text).get("live") and (edited_at(text) or 0) / 1000 > now - LIFETIME
    ]


def open_tables(store: Store) -> dict[str, str]:
    """The game of each room, by id, in which this device's player waits for the start."""
    tables = {}
    for key, text in store.items(ROOM_PREFIX).items():
        fields = read_object(text)
        game = str(fields.get("invitation")).removeprefix("join-").rpartition("-")[0]
        if game in GAMES and not fields.get("slot") and fields.get("name") is not None:
            tables[key.removeprefix(ROOM_PREFIX)] = game
    return tables


CLUB_PREFIX = PREFIX + "club."
CLUB_GAME_PREFIX = PREFIX + "club-game."
# Kept out of backups: whoever restored a friend's would tell that friend all their keys.
DEVICES_KEY = "wartable-own-devices"
VERSION = 1
MOST_RESTORED = 8


def has_clubs(store: Store) -> bool:
    """Whether the page should fetch the feature, which connects to what was agreed to."""
    return bool(store.items(CLUB_PREFIX) or store.get(DEVICES_KEY))


def restored_in(stored: dict[str, object]) -> tuple[str, ...]:
    return _WAITING(stored.get("restored"))


def _with_restored(mine: str | None, theirs: str) -> str | None:
    """Merging takes signatures to be checked, so the copy waits for the feature's download."""
    own, other = read_object(mine), read_object(theirs)
    if mine in (None, theirs) or (other and not own):
        return theirs
    if (own.get("version"), other.get("version")) != (VERSION, VERSION):
        return None
    copies = [*restored_in(own), *restored_in(other)]
    own, other = ({k: v for k, v in each.items() if k != "restored"} for each in (own, other))
    waiting = sorted({*copies, write_object(other)} - {write_object(own)})[:MOST_RESTORED]
    return write_object(own | {"restored": waiting}) if waiting else mine


_WAITING: schema.Read[tuple[str, ...]] = schema.or_else(schema.each(schema.text(), tuple), ())
STORED_KINDS = (
    StoredKind(CLUB_PREFIX, "online", _with_restored),
    StoredKind(CLUB_GAME_PREFIX, "", _with_restored),
)
