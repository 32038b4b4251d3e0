"""Sealed dice, which nobody can see or choose before their turn (docs/reference/formats.md).

Links and saves depend on these functions: they must never change.
"""

import re
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from pygame_core.errors import Illegal, Unreadable

SEAL, REVEAL = VERBS = ("seal", "reveal")
VALUE_BYTES = 16
CHAIN_LENGTH = 2048
"""The turns that one secret lasts for. Readers do not depend on it."""
_EVENT = re.compile("(seal|reveal) ?([0-9]{1,3}) ([0-9a-f ]+)")


def hashed(value: str) -> str:
    """The next value of a chain, which is published one turn earlier."""
    return sha256(bytes.fromhex(value)).digest()[:VALUE_BYTES].hex()


@lru_cache(maxsize=4)
def _chain(secret: str) -> tuple[str, ...]:
    values = [sha256(secret.encode()).digest()[:VALUE_BYTES].hex()]
    for _ in range(CHAIN_LENGTH):
        values.append(hashed(values[-1]))
    return tuple(values)


def seal_of(secret: str) -> str:
    """The value to publish on sitting down."""
    return _chain(secret)[-1]


def value_before(secret: str, latest: str) -> str | None:
    """The value to reveal next. None if `latest` is of another chain, or this one is used up."""
    chain = _chain(secret)
    return chain[chain.index(latest) - 1] if latest in chain[1:] else None


class Seals(NamedTuple):
    """What the values that are published so far say."""

    values: tuple[str, ...]
    """Each seat's latest; empty if it has sealed none."""
    origin: str = ""
    """The hash that the latest turn's dice came from; before the first, what founds them all."""
    newcomer: int | None = None
    """A seat that has picked its chain knowing all else, so that its values cannot count yet."""
    is_open: bool = False
    """Whether `origin` is that of the turn in progress."""
    has_begun: bool = False
    """Whether any turn has been open. Until then, people are sitting down."""
    has_moved: bool = False
    """Whether the latest seal took the place of an earlier chain, whose secret was elsewhere."""
    sound: bool = True
    """Whether every roll and draw has followed from the values."""

    def seed(self, roller: int) -> int | None:
        """For this turn's dice; None until the roller has revealed or sealed."""
        seals = self.ready(roller)
        return int(seals.origin[:16], 16) if seals.is_open else None

    def ready(self, roller: int) -> "Seals":
        """A newcomer's turn opens by itself."""
        return self._opened() if not self.is_open and self.newcomer == roller else self

    def _opened(self) -> "Seals":
        counted = (value for seat, value in enumerate(self.values) if seat != self.newcomer)
        origin = sha256(" ".join([self.origin, *filter(None, counted)]).encode()).hexdigest()
        return self._replace(origin=origin, is_open=True, has_begun=True)

    def after_turn(self, mover: int | None) -> "Seals":
        """`mover` is None for the deal, which is nobody's turn."""
        newcomer = None if self.newcomer == mover else self.newcomer
        return self._replace(is_open=False, newcomer=newcomer)

    def after(self, event: str, roller: int, chance_due: bool) -> "Seals":
        """Given an event as `spell_event` spells it. Raises `Illegal`."""
        verb, number, value = event.split(" ")
        seat = int(number) - 1
        latest = self.values[seat]
        if seat == roller:
            is_due = not self.is_open and (chance_due or (verb == SEAL and not self.has_begun))
        else:
            is_due = not self.has_begun and (verb == REVEAL or not latest)
        if not is_due or (verb == REVEAL and seat == self.newcomer):
            raise Illegal("out_of_place", event=f"{verb} {number}")
        values = (*self.values[:seat], value, *self.values[seat + 1 :])
        if verb == SEAL:
            origin = self.origin or value
            return self._replace(
                values=values, origin=origin, newcomer=seat, has_moved=bool(latest)
            )
        if hashed(value) != latest:
            raise Illegal("not_the_sealed_value", seat=number)
        seals = self._replace(values=values, newcomer=None)
        return seals._opened() if seat == roller else seals


def spell_event(text: str, players: int) -> str:
    """The standard spelling of plain words that begin with one of `VERBS`. Raises `Refusal`."""
    parts = _EVENT.fullmatch(text)
    value = parts[3].replace(" ", "") if parts else ""
    if not parts or len(value) != 2 * VALUE_BYTES:
        legal = [f"{verb} N with {2 * VALUE_BYTES} × 0 … f" for verb in VERBS]
        raise Unreadable("unknown_event", legal, event=text)
    if not 1 <= int(parts[2]) <= players:
        legal = [f"{parts[1]} {number}" for number in range(1, players + 1)]
        raise Illegal("no_such_seat", legal, key=f"{parts[1]} {parts[2]}")
    return f"{parts[1]} {int(parts[2])} {value}"
