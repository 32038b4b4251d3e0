"""A round robin: its fixtures follow from its members, and its standings from the results."""

from collections.abc import Iterable
from typing import NamedTuple

from app.features.online.protocol.signing import digest

MOST_LEAGUES = 100
SHORT_KEY_DIGITS = 16
"""A league names its members by how their keys begin, to fit many leagues in a message."""


class League(NamedTuple):
    time: int
    author: str
    game: str
    limit: int
    entrants: tuple[str, ...]
    signature: str = ""

    @property
    def id(self) -> str:
        return digest("league", *self[:-1])[:16]

    def occasion(self, number: int) -> str:
        """What a challenge says to be that fixture's."""
        return f"league {self.id} {number}"


class Pairing(NamedTuple):
    round: int
    first: int
    """The entrant who begins."""
    second: int


class Played(NamedTuple):
    """A fixture's result."""

    players: tuple[str, ...]
    winners: tuple[str, ...]
    is_forfeit: bool


class Standing(NamedTuple):
    member: str
    won: int = 0
    drawn: int = 0
    lost: int = 0
    forfeits: int = 0
    """How many of the losses."""

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2


def short_key(member: str) -> str:
    return member[:SHORT_KEY_DIGITS]


def pairings(count: int) -> list[Pairing]:
    """By the circle method. Everyone begins half of their games, to within one."""
    circle = count - 1 + count % 2
    made = []
    for round in range(circle):
        if count % 2 == 0:
            made.append(Pairing(round + 1, *((round, circle) if round % 2 else (circle, round))))
        for step in range(1, circle // 2 + 1):
            pair = (round + step) % circle, (round - step) % circle
            made.append(Pairing(round + 1, *(pair if step % 2 else pair[::-1])))
    return made


def standings(members: Iterable[str], results: Iterable[Played]) -> list[Standing]:
    """By points, then by points among those who are level, by wins, and by the order of entry."""
    results = list(results)
    rows = [_standing(member, results) for member in members]

    def rank(row: Standing) -> tuple[float, float, int]:
        level = {other.member for other in rows if other.points == row.points}
        among = [result for result in results if level.issuperset(result.players)]
        return row.points, _standing(row.member, among).points, row.won

    return sorted(rows, key=rank, reverse=True)


def _standing(member: str, results: list[Played]) -> Standing:
    own = [result for result in results if member in result.players]
    lost = [result for result in own if member not in result.winners]
    won = sum(result.winners == (member,) for result in own)
    forfeits = sum(result.is_forfeit for result in lost)
    return Standing(member, won, len(own) - won - len(lost), len(lost), forfeits)
