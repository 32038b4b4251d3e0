"""This device's part in a game: what a record does not say."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from app.saves import schema
from pygame_core import Header
from pygame_core.header import AIDS


class Role(Enum):
    OWNER = "owner"
    """This device's player."""
    GUEST = "guest"
    """Another person at this screen."""
    BOT = "bot"
    FRIEND = "friend"
    """A person at another device."""


class Origin(Enum):
    OWN = "own"
    """Set up here."""
    INVITED = "invited"
    """Set up by a friend, with a seat for this device."""
    DAILY = "daily"
    PRACTICE = "practice"
    """A daily battle whose dice this device had seen."""
    FORK = "fork"
    """Played on from the middle of another game."""
    IMPORTED = "imported"
    """Someone's record or link."""
    NOTES = "notes"
    """A copy that holds the notes written on a link or a side line."""


# A record has only names, so there a name that the site made up is known by its wording.
_DEFAULT_NAMES = {
    "novice": "Novice|Novis|Beginner",
    "soldier": "Soldier|Soldaa?t",
    "sergeant": "Sergeant",
    "veteran": "Veteraa?n",
    "captain": "Captain|Kapten|Kapitein",
    "master": "Master|Mästare|Meester",
}
_DEFAULT_PERSON = "Player|Spelare|Speler"


class Online(NamedTuple):
    """A save's part in an online game. It holds no secret."""

    game: str
    allows_aids: bool


class Participation(NamedTuple):
    origin: Origin
    roles: tuple[Role, ...]
    unnamed: frozenset[int]
    """The seats that nobody named. They are shown in the language of the day."""
    aids: frozenset[str] | None = None
    """Those that are switched on in this game; None leaves it to the settings."""
    online: Online | None = None

    @property
    def here(self) -> frozenset[int]:
        """The seats that are played at this screen."""
        return self.seats(Role.OWNER, Role.GUEST)

    @property
    def you(self) -> int | None:
        """The owner's seat, if nobody else plays at this screen."""
        return None if Role.GUEST in self.roles else min(self.seats(Role.OWNER), default=None)

    def seats(self, *roles: Role) -> frozenset[int]:
        return frozenset(seat for seat, role in enumerate(self.roles) if role in roles)

    def reordered(self, order: Sequence[int]) -> "Participation":
        """With the old seats in this order."""
        roles = tuple(self.roles[seat] for seat in order)
        return self._replace(roles=roles, unnamed=frozenset(map(order.index, self.unnamed)))

    def fits(self, bots: Sequence[str]) -> bool:
        """Whether it is of a table with these bots."""
        return [role is Role.BOT for role in self.roles] == list(map(bool, bots))


PARTICIPATION = schema.fields(
    Participation,
    origin=schema.member(Origin),
    roles=schema.each(schema.member(Role), tuple),
    unnamed=schema.or_else(schema.each(schema.whole(), frozenset), frozenset()),
    aids=schema.each(schema.one_of(AIDS), frozenset),
    online=schema.fields(Online, game=schema.text(), allows_aids=schema.flag),
)


def roles_at(bots: Sequence[str | None], mine: Iterable[int], apart: bool) -> tuple[Role, ...]:
    """The first of `mine` is the owner's seat. If the players are `apart`, the rest are friends."""
    others = Role.FRIEND if apart else Role.GUEST
    roles = [Role.BOT if bot else others for bot in bots]
    for place, seat in enumerate(seat for seat in mine if not bots[seat]):
        roles[seat] = Role.GUEST if place else Role.OWNER
    return tuple(roles)


def default_named(seats: Iterable[tuple[str, str | None]]) -> frozenset[int]:
    """Of (name, bot) pairs. A rank is a default name only for a bot of that rank."""
    return frozenset(
        seat
        for seat, (name, bot) in enumerate(seats)
        if re.fullmatch(f"({_DEFAULT_NAMES.get(bot or '', _DEFAULT_PERSON)})( [1-6])?", name)
    )


def taking_part(header: Header, origin: Origin, mine: Iterable[int]) -> Participation:
    """In a game that was set up elsewhere, of which only the header is known."""
    roles = roles_at([seat.bot for seat in header.seats], sorted(mine), header.by_link)
    return Participation(origin, roles, default_named(header.seats))
