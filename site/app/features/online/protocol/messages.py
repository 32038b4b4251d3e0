"""A message is a heap of signed parts, so anyone may pass them on, in any order and any number."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeVar

from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.histories import History
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.new_secrets import NewSecret
from app.features.online.protocol.phrases import Phrase
from app.features.online.protocol.roster import Roster
from app.features.online.protocol.signing import compact

VERSION = 2
MOST_RUNNING = 200
MOST_CLUBS_SHARED = 24
Part = TypeVar("Part")


class Holdings(NamedTuple):
    """Which results the sender has."""

    member: str
    pages: tuple[str, ...]
    """The digest of each."""
    results: int
    """How many: digests do not tell which of two devices lacks something."""


class Message(NamedTuple):
    roster: Roster = Roster()
    games: tuple[SignedGame, ...] = ()
    running: tuple[str, ...] = ()
    """The ids of games whose own topics are worth following."""
    holdings: Holdings | None = None
    new_secret: NewSecret | None = None
    unsigned: History | None = None
    """The sender's part of a history that waits for signatures of turns that went by link."""
    phrases: tuple[Phrase, ...] = ()
    memberships: tuple[Membership, ...] = ()

    def text(self) -> str:
        said = {k: v for k, v in self._asdict().items() if v != self._field_defaults[k]}
        return compact({"version": VERSION, **said})

    def parts(self) -> frozenset[Hashable]:
        """A message need not be sent if the relays hold each of these, from whomever."""
        charter, *others = self.roster
        parts: set[Hashable] = {charter, self.new_secret, self.unsigned, *self.running}
        parts.update(*others, self.phrases, self.memberships)
        for terms, answers, history in self.games:
            parts.update((terms, history, *answers))
        return frozenset(parts - {None})


class Budget:
    """What is left of a message's length."""

    def __init__(self, length: int) -> None:
        self._left = length

    def fitting(self, parts: Iterable[Part]) -> tuple[Part, ...]:
        kept = []
        for part in parts:
            if (size := len(compact(part)) + 1) <= self._left:
                self._left -= size
                kept.append(part)
        return tuple(kept)
