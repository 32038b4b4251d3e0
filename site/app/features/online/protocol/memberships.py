"""What lets a device into a club. It goes to the person's other devices, and into backups."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_RETIRED = 8
MOST_REMOVED = 128


def all_removed(*lists: Iterable[str]) -> tuple[str, ...]:
    """Only the secret keeps them out. The list keeps old copies from passing their cards on."""
    return tuple(sorted(set().union(*lists)))[:MOST_REMOVED]


class Retired(NamedTuple):
    generation: int
    secret: str


class Membership(NamedTuple):
    club: str
    key: str
    """The member's private key, for this club alone."""
    secret: str
    generation: int
    """How many secrets the club has had before this."""
    relays: tuple[str, ...]
    """Those that the player has agreed to."""
    agreed: int
    """When they did."""
    ended: int = 0
    """When they left, or were shut out."""
    is_shut_out: bool = False
    retired: tuple[Retired, ...] = ()
    """Earlier secrets, under which those who were away are told of the new one."""
    removed: tuple[str, ...] = ()
    name: str = ""
    """The club's, as the invitation had it."""
    table: str = ""
    """The game at which the invitation offered a seat."""

    @property
    def has_ended(self) -> bool:
        return self.ended >= self.agreed

    def with_secret(self, secret: str, generation: int, *also: Retired) -> "Membership":
        all_known = {*self.retired, *also, Retired(self.generation, self.secret)}
        retired = sorted(each for each in all_known if each.secret != secret)[-MOST_RETIRED:]
        return self._replace(secret=secret, generation=generation, retired=tuple(retired))

    def merged(self, other: "Membership") -> "Membership":
        """With the same key. Where the generations are level, this one's secret stays."""
        agreed = max(self, other, key=lambda each: (each.agreed, each.relays, each.table))
        ended = max(self, other, key=lambda each: (each.ended, each.is_shut_out))
        newer, older = sorted((self, other), key=lambda each: -each.generation)
        return older.with_secret(newer.secret, newer.generation, *newer.retired)._replace(
            relays=agreed.relays,
            agreed=agreed.agreed,
            table=agreed.table,
            name=max(self.name, other.name),
            ended=ended.ended,
            is_shut_out=ended.is_shut_out,
            removed=all_removed(self.removed, other.removed),
        )
