"""What the start and backups know of stored clubs."""

from app.saves import schema
from app.saves.kinds import StoredKind
from app.saves.store import PREFIX, Store, read_object, write_object

CLUB_PREFIX = PREFIX + "club."
CLUB_GAME_PREFIX = PREFIX + "club-game."
# Kept out of backups: whoever restored a friend's would tell that friend all their keys.
DEVICES_KEY = "wartable-own-devices"
_UNSAVED_KEY = "wartable-unsaved-clubs"
VERSION = 1
MOST_RESTORED = 8


def has_clubs(store: Store, tab: Store) -> bool:
    """Whether the page should fetch the feature, which connects to what was agreed to."""
    return bool(store.items(CLUB_PREFIX) or store.get(DEVICES_KEY) or tab.get(_UNSAVED_KEY))


def keep_unsaved_clubs(store: Store, tab: Store) -> None:
    """A full disk must not cost a member's key at a reload. The relays have the games."""
    unsaved = {key: text for key, text in store.unsaved.items() if key.startswith(CLUB_PREFIX)}
    if not unsaved:
        tab.remove(_UNSAVED_KEY)
    elif (text := write_object(unsaved)) != tab.get(_UNSAVED_KEY):
        tab.set(_UNSAVED_KEY, text)


def take_unsaved_clubs(store: Store, tab: Store) -> None:
    """As from a backup, since another tab may have written them meanwhile."""
    for key, text in read_object(tab.get(_UNSAVED_KEY)).items():
        is_club = key.startswith(CLUB_PREFIX) and isinstance(text, str)
        if is_club and (both := _with_restored(store.get(key), text)):
            store.set(key, both)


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
    # Release 1.1.0's keys. Its saves go on without them.
    StoredKind(PREFIX + "room.", "", lambda mine, theirs: mine or theirs),
)
