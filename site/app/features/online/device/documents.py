"""What is stored of a club, of each of its games, and of the person's other devices."""

from typing import Any, NamedTuple, TypeVar

from app.features.online.protocol import reading
from app.features.online.protocol.games import SignedGame, Summary
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.new_secrets import NewSecret
from app.features.online.protocol.reading import like, row, several
from app.features.online.protocol.roster import Roster
from app.features.online.protocol.signing import compact
from app.features.online.stored import MOST_RESTORED, VERSION, restored_in
from app.saves.save import SLOT
from app.saves.schema import (
    Misfit,
    Read,
    fields,
    flag,
    nullable,
    one_of,
    parse,
    text,
    versioned,
)
from app.saves.store import fingerprint, read_object
from pygame_core.seating import WAYS_OUT

T = TypeVar("T")
MOST_HOLDINGS = 48
MOST_DEVICE_SECRETS = 4


class HeardHoldings(NamedTuple):
    """Which results another device had, when it last said."""

    time: int
    sender: str
    member: str
    pages: tuple[str, ...]


class StoredClub(NamedTuple):
    membership: Membership
    roster: Roster = Roster()
    new_secret: NewSecret | None = None
    holdings: tuple[HeardHoldings, ...] = ()
    restored: tuple[str, ...] = ()
    """Copies from backups, until they are merged."""

    def text(self) -> str:
        return _text(self)


class StoredGame(NamedTuple):
    game: SignedGame
    summary: Summary | None = None
    slot: str = ""
    """Of the save, once one has been made."""
    unsent: str = ""
    """The code of the game with this player's turns that no relay has sent back yet."""
    unsent_at: int = 0
    """When the last of them ended."""
    restored: tuple[str, ...] = ()

    def checksum(self) -> str:
        """A stored game is not replayed before it is used, so this tells if it is damaged."""
        return fingerprint(compact([self.game, self.summary, self.unsent]))

    def text(self) -> str:
        return _text(self, checksum=self.checksum())


class StoredDevices(NamedTuple):
    secrets: tuple[str, ...] = ()
    relays: tuple[str, ...] = ()

    def text(self) -> str:
        return _text(self)


def _text(document: StoredClub | StoredGame | StoredDevices, **more: str) -> str:
    defaults = document._field_defaults
    said = {name: v for name, v in document._asdict().items() if v != defaults.get(name)}
    return compact({"version": VERSION, **said, **more})


_RESTORED = several(text(), MOST_RESTORED)
_HOLDINGS = row(HeardHoldings, reading.TIME, text(64), reading.PUBLIC_KEY, reading.PAGE_DIGESTS)
_CLUB = fields(
    StoredClub,
    membership=reading.MEMBERSHIP,
    roster=reading.ROSTER,
    new_secret=reading.NEW_SECRET,
    holdings=several(_HOLDINGS, MOST_HOLDINGS),
    restored=_RESTORED,
)
_WINNERS = several(reading.SEAT, reading.MOST_SEATS)
_GAME = fields(
    StoredGame,
    game=reading.SIGNED_GAME,
    summary=nullable(row(Summary, _WINNERS, one_of(("", *WAYS_OUT)), reading.SEAT, flag)),
    slot=like(SLOT.pattern),
    unsent=reading.CODE,
    unsent_at=reading.TIME,
    restored=_RESTORED,
)
_DEVICES = fields(
    StoredDevices, secrets=several(reading.A_SECRET, MOST_DEVICE_SECRETS), relays=reading.RELAYS
)


def _checked_game(stored: dict[str, Any]) -> StoredGame:
    game = _GAME(stored)
    if stored.get("checksum") != game.checksum():
        raise Misfit
    return game


def _read(read: Read[T], stored: str | None) -> T | None:
    """In place of a damaged one, a copy that a backup has brought."""
    document = parse(versioned(VERSION, read), stored)
    copies = () if document else restored_in(read_object(stored))
    return next(filter(None, (parse(versioned(VERSION, read), copy) for copy in copies)), document)


def read_club(stored: str | None) -> StoredClub | None:
    return _read(_CLUB, stored)


def read_game(stored: str | None) -> StoredGame | None:
    return _read(_checked_game, stored)


def read_devices(stored: str | None) -> StoredDevices:
    return parse(versioned(VERSION, _DEVICES), stored) or StoredDevices()
