"""A game before its start: the host's terms, the answers to them, and who gets which seat."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.features.online.protocol.codes import match_of
from app.features.online.protocol.signing import digest
from pygame_core import Header, Match, Option, Refusal, Seat
from pygame_core.match import Chance

FIVE_MINUTES, WEEK = LIMITS = (300, 7 * 86_400)
"""Seconds for a turn."""
TABLE_LIFETIME = 30 * 86_400
GAME_ID_DIGITS = 24
ANY_SEAT = -1
DROPPED = "-"
"""In place of a holder: the game began without that seat."""


class Terms(NamedTuple):
    """A challenge. It never changes, and its digest is the game's id."""

    time: int
    club: str
    game: str
    setup: str
    """The code of the game from which play begins."""
    seats: tuple[str, ...]
    """The member that each is kept for; empty for whoever comes, and for a bot's."""
    host_seat: int
    limit: int
    allows_aids: bool
    occasion: str
    """The same in all challenges for one rematch, or for one fixture."""
    seal: str
    """The host's, which so is fixed before any guest's."""

    @property
    def id(self) -> str:
        return _id_of(self)

    @property
    def host(self) -> str:
        return self.seats[self.host_seat]

    def dice_secret(self, private_key: str) -> str:
        """A player's for this game alone, which their other devices can work out too."""
        return digest("dice", private_key, *self[:-1])


@lru_cache(maxsize=256)
def _id_of(terms: Terms) -> str:
    return digest("game", *terms)[:GAME_ID_DIGITS]


class Answer(NamedTuple):
    """A member's word on a challenge. The host's yes makes it, and the host's no calls it off."""

    time: int
    member: str
    key: str
    seal: str
    """Empty for no."""
    seat: int = ANY_SEAT
    """The open seat that is asked for."""
    signature: str = ""


def goes_on(setup: Match) -> bool:
    """Whether the game began by link. Then its seats and names are fixed."""
    return any(step.is_aside or step.before.turn for step in setup.steps)


def people_in(setup: Match) -> list[int]:
    """The seats that someone can hold."""
    seats, out = setup.header.seats, setup.seating.out
    return [seat for seat in range(len(seats)) if not seats[seat].bot and seat not in out]


def is_playable(terms: Terms) -> bool:
    try:
        setup = match_of(terms.setup)
    except Refusal:
        return False
    header, kept = setup.header, {seat for seat, member in enumerate(terms.seats) if member}
    return (
        (header.game, len(header.seats)) == (terms.game, len(terms.seats))
        and header.by_link
        and header.id is not None
        and not setup.over
        and (setup.seals.sound if setup.seals else goes_on(setup) and setup.chance is Chance.SEED)
        and terms.host_seat in kept
        and kept <= set(people_in(setup))
        and len({terms.seats[seat] for seat in kept}) == len(kept)
    )


def seated(terms: Terms, answers: Iterable[Answer]) -> dict[int, Answer]:
    """An open seat goes to the first who asks for that one, or else to the first who asks.

    In a game that began by link, whoever names a seat gets no other.
    """
    setup = match_of(terms.setup)
    waiting = [answer for answer in sorted(answers) if answer.seal]
    places = {terms.seats.index(a.member): a for a in waiting if a.member in terms.seats}
    free = [seat for seat in people_in(setup) if not terms.seats[seat]]
    for answer in waiting:
        if answer.member not in terms.seats and answer.seat in free:
            free.remove(answer.seat)
            places[answer.seat] = answer
    rest = [answer for answer in waiting if answer not in places.values()]
    if goes_on(setup):
        rest = [answer for answer in rest if answer.seat == ANY_SEAT]
    return places | dict(zip(free, rest, strict=False))


def needs_seals(setup: Match) -> bool:
    """A game that was sealed by link keeps its values."""
    return not (setup.seals and any(setup.seals.values))


def sit_down(match: Match, seals: Mapping[int, str], host: int) -> None:
    """The host's seal was made first, and so comes first."""
    match.sit_down({host: seals[host]})
    match.sit_down({seat: seal for seat, seal in seals.items() if seat != host})


def opening(setup: Match, places: Sequence[str], seats: Sequence[Seat]) -> Match:
    """The set-up with these names and bots in the seats that are not dropped. Raises `Refusal`."""
    kept = [number for number, place in enumerate(places, 1) if place != DROPPED]
    header = setup.header._replace(seats=tuple(seats))
    if len(kept) < len(places):
        header = _with_only(header, {0: 0} | {old: new for new, old in enumerate(kept, 1)})
    match = Match(header)
    if len(kept) == len(places):
        match.steps = list(setup.steps)
    return match


def _with_only(header: Header, numbers: Mapping[int, int]) -> Header:
    """Fewer players begin a series of their own."""
    options = (Option(key, numbers[n], value) for key, n, value in header.options if n in numbers)
    return header._replace(options=tuple(options), series=None, fair=None, colours=(), side=None)
