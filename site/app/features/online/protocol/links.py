"""The links that hold a secret: to a club, to one game, and to a person's other devices."""

import re
from typing import NamedTuple
from zlib import crc32

from app.features.online.protocol.signing import SECRET
from app.features.online.protocol.tables import FIVE_MINUTES, GAME_ID_DIGITS, WEEK
from pygame_core import GAMES
from pygame_core.header import LONGEST_NAME

CLUB_ID_DIGITS = 24
LONGEST_LINK = 2000
INVITE, LIVE, DEVICE, OLD_INVITE = "invite", "live", "device", "join"
NAME = f"[^\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029\\ud800-\\udfff]{{0,{LONGEST_NAME}}}"
_GAME_ID = f"[0-9a-f]{{{GAME_ID_DIGITS}}}"
_INVITATION_WORDS = f"([0-9]{{1,6}}) (0|{FIVE_MINUTES}|{WEEK})\n(.*)\n({NAME})\n({NAME})"
_RUN = 120
"""Digits between hyphens, since chat programs break longer words."""


class BadLink(ValueError):
    def __init__(self, code: str) -> None:
        """`old` for an invitation of the second release, else `damaged`."""
        super().__init__(code)
        self.code = code


class Invitation(NamedTuple):
    club: str
    secret: str
    generation: int
    """How many secrets the club has had before this."""
    inviter: str
    club_name: str = ""
    game: str = ""
    table: str = ""
    """The id of the game at which a seat is offered."""
    limit: int = 0
    """That table's seconds for a turn."""

    def fragment(self) -> str:
        words = f"{self.generation} {self.limit}\n{self.game}\n{self.inviter}\n{self.club_name}"
        digits = self.secret + self.club + (self.table or "0" * GAME_ID_DIGITS)
        return _fragment(INVITE, digits, words)


class WatchLink(NamedTuple):
    secret: str
    """Of the game's topic. The club's does not follow from it."""
    id: str
    game: str

    def fragment(self) -> str:
        return _fragment(LIVE, self.secret + self.id, self.game)


class DeviceLink(NamedTuple):
    secret: str

    def fragment(self) -> str:
        return _fragment(DEVICE, self.secret, "")


def _fragment(word: str, digits: str, words: str) -> str:
    body = digits + words.encode().hex()
    body += _checksum(word, body)
    return "-".join([word, *(body[start : start + _RUN] for start in range(0, len(body), _RUN))])


def _checksum(word: str, body: str) -> str:
    return f"{crc32(f'{word}{body}'.encode()):08x}"


def read_link(fragment: str) -> Invitation | WatchLink | DeviceLink:
    """Letter case, spacing and punctuation make no difference. Raises `BadLink`."""
    word, _, rest = fragment[:LONGEST_LINK].lower().partition("-")
    if word == OLD_INVITE:
        raise BadLink("old")
    digits = re.sub("[^0-9a-z]", "", rest)
    body, checksum = digits[:-8], digits[-8:]
    if not re.fullmatch("(?:[0-9a-f]{2})+", body) or checksum != _checksum(word.strip(), body):
        raise BadLink("damaged")
    if word == DEVICE and re.fullmatch(SECRET, body):
        return DeviceLink(body)
    live = re.fullmatch(f"({SECRET})({_GAME_ID})(.*)", body)
    if word == LIVE and live and _words(live[3]) in GAMES:
        return WatchLink(live[1], live[2], _words(live[3]))
    ids = re.fullmatch(f"({SECRET})(.{{{CLUB_ID_DIGITS}}})({_GAME_ID})(.*)", body)
    said = ids and re.fullmatch(_INVITATION_WORDS, _words(ids[4]))
    if word == INVITE and ids and said and said[3] in ("", *GAMES):
        table = (said[3], ids[3], int(said[2])) if said[3] else ()
        return Invitation(ids[2], ids[1], int(said[1]), said[4], said[5], *table)
    raise BadLink("damaged")


def _words(digits: str) -> str:
    return bytes.fromhex(digits).decode(errors="replace")


def clean_name(typed: str) -> str:
    """As a card or a link can hold it."""
    kept = (letter for letter in typed if letter.isspace() or re.fullmatch(NAME, letter))
    return " ".join("".join(kept).split())[:LONGEST_NAME].strip()
