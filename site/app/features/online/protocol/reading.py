"""The shapes and limits of what arrives. Whether it is signed is asked elsewhere."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from app.features.online.protocol import games, histories, leagues, memberships, roster, tables
from app.features.online.protocol.codes import LONGEST_CODE
from app.features.online.protocol.links import CLUB_ID_DIGITS, NAME
from app.features.online.protocol.messages import (
    MOST_CLUBS_SHARED,
    MOST_RUNNING,
    VERSION,
    Holdings,
    Message,
)
from app.features.online.protocol.new_secrets import NewSecret
from app.features.online.protocol.pages import DIGEST_DIGITS, MOST_PAGES
from app.features.online.protocol.phrases import PHRASES, Phrase
from app.features.online.protocol.signing import KEY, SECRET
from app.features.online.transport.seam import LONGEST_MESSAGE
from app.saves.schema import Misfit, Read, each, fields, flag, nullable, one_of, then, where, whole
from app.saves.store import read_object
from pygame_core import GAMES
from pygame_core.header import AIDS

T = TypeVar("T")
MOST_SEATS = 6
MOST_GAMES_IN_A_MESSAGE = 100
MOST_PHRASES = MOST_SEATS


class BadMessage(ValueError):
    pass


class NewerMessage(BadMessage):
    """From a later version of the site."""


def like(pattern: str) -> Read[str]:
    return where(str, re.compile(pattern).fullmatch)


def several(read: Read[T], most: int) -> Read[tuple[T, ...]]:
    return each(read, tuple, most)


def row(kind: Callable[..., T], *parts: Read[Any]) -> Read[T]:
    """A list, as a `NamedTuple`. A club's results would be a fifth longer with the names."""
    return then(
        where(list, lambda values: len(values) == len(parts)),
        lambda values: kind(*[part(value) for part, value in zip(parts, values, strict=True)]),
    )


def _digits(count: int) -> Read[str]:
    return like(f"[0-9a-f]{{{count}}}")


TIME = whole(0, 1 << 36)
SEAT = whole(0, MOST_SEATS - 1)
PUBLIC_KEY = like(KEY)
A_SECRET = like(SECRET)
CODE = like(f"g[12]-[0-9A-Za-z-]{{1,{LONGEST_CODE - 3}}}")
PAGE_DIGESTS = several(_digits(DIGEST_DIGITS), MOST_PAGES)
RELAYS = several(like("wss?://[!-~]{1,200}"), 32)
_KEY_OR_NONE, _SIGNATURE, _NAME = like(f"({KEY})?"), _digits(128), like(NAME)
_CLUB, _GAME_ID, _GAME = _digits(CLUB_ID_DIGITS), _digits(tables.GAME_ID_DIGITS), one_of(GAMES)
_POSITION, _GENERATION = whole(0, 1 << 20), whole(0, 999_999)
_LIMIT = where(int, tables.LIMITS.__contains__)

_DAILY = row(
    roster.DailyResult,
    like("[0-9]{4}-[0-9]{2}-[0-9]{2}"),
    _GAME,
    one_of(("battle", "puzzle")),
    like("[a-z_]{0,16}"),
    whole(-1_000_000, 1_000_000),
)
_DAYS = several(_DAILY, roster.MOST_DAILY_RESULTS)
_ENTRANTS = several(_digits(leagues.SHORT_KEY_DIGITS), roster.MOST_MEMBERS)
ROSTER = row(
    roster.Roster,
    nullable(row(roster.Charter, TIME, PUBLIC_KEY, _NAME, _SIGNATURE)),
    several(
        row(roster.Card, TIME, PUBLIC_KEY, PUBLIC_KEY, TIME, _NAME, flag, flag, _DAYS, _SIGNATURE),
        roster.MOST_CARDS,
    ),
    several(
        row(roster.Confirmation, PUBLIC_KEY, PUBLIC_KEY, PUBLIC_KEY, flag, _SIGNATURE),
        roster.MOST_CONFIRMATIONS,
    ),
    several(
        row(leagues.League, TIME, PUBLIC_KEY, _GAME, _LIMIT, _ENTRANTS, _SIGNATURE),
        leagues.MOST_LEAGUES,
    ),
)

_TERMS = row(
    tables.Terms,
    *(TIME, _CLUB, _GAME, CODE, several(_KEY_OR_NONE, MOST_SEATS), SEAT),
    *(_LIMIT, flag, like("[0-9a-z ]{0,40}"), A_SECRET),
)
_ANSWER = row(
    tables.Answer,
    *(TIME, PUBLIC_KEY, PUBLIC_KEY, like(f"({SECRET})?")),
    *(whole(tables.ANY_SEAT, MOST_SEATS - 1), _SIGNATURE),
)
_HELP = several(one_of(AIDS), len(AIDS))
_MARK = row(histories.Mark, _POSITION, SEAT, _KEY_OR_NONE, TIME, _POSITION, _HELP, _SIGNATURE)
_VOTE = row(histories.Vote, _POSITION, SEAT, _KEY_OR_NONE, TIME, _SIGNATURE)
_HISTORY = row(
    histories.History,
    several(like(f"({KEY}|{tables.DROPPED})?"), MOST_SEATS),
    CODE,
    several(_MARK, histories.MOST_MARKS),
    several(_VOTE, histories.MOST_VOTES),
    several(_ANSWER, MOST_SEATS),
)
SIGNED_GAME = row(
    games.SignedGame, _TERMS, several(_ANSWER, games.MOST_ANSWERS), nullable(_HISTORY)
)

NEW_SECRET = row(
    NewSecret,
    *(_GENERATION, PUBLIC_KEY, several(like("[ -~]{1,400}"), roster.MOST_CARDS)),
    *(like("[ -~]{1,20000}"), _SIGNATURE),
)
MEMBERSHIP = row(
    memberships.Membership,
    _CLUB,
    # Neither 0 nor a number beyond the curve's order is a key.
    like(f"(?!0{{64}}|f{{31}}){KEY}"),
    *(A_SECRET, _GENERATION, RELAYS, TIME, TIME, flag),
    several(row(memberships.Retired, _GENERATION, A_SECRET), memberships.MOST_RETIRED),
    several(PUBLIC_KEY, memberships.MOST_REMOVED),
    *(_NAME, like(f"([0-9a-f]{{{tables.GAME_ID_DIGITS}}})?")),
)

_MESSAGE = fields(
    Message,
    roster=ROSTER,
    games=several(SIGNED_GAME, MOST_GAMES_IN_A_MESSAGE),
    running=several(_GAME_ID, MOST_RUNNING),
    holdings=row(Holdings, PUBLIC_KEY, PAGE_DIGESTS, whole(0, 1 << 20)),
    new_secret=NEW_SECRET,
    unsigned=_HISTORY,
    phrases=several(row(Phrase, TIME, SEAT, PUBLIC_KEY, one_of(PHRASES), _SIGNATURE), MOST_PHRASES),
    memberships=several(MEMBERSHIP, MOST_CLUBS_SHARED),
)


def read_message(text: str) -> Message:
    """Raises `BadMessage`."""
    said = read_object(text) if len(text) <= LONGEST_MESSAGE else {}
    version = said.get("version")
    if type(version) is not int or version < VERSION:
        raise BadMessage("no message of this protocol")
    if version > VERSION:
        raise NewerMessage(f"version {version}")
    try:
        return _MESSAGE(said)
    except Misfit:
        raise BadMessage("a part has the wrong shape, or is too long") from None
