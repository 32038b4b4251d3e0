"""Relays in memory, on a clock that the caller turns. They fail in the ways that real ones can."""

import heapq
from collections.abc import Callable
from hashlib import sha256, sha512
from itertools import count
from typing import NamedTuple

from app.features.online.network import Channel, Listener

EPOCH = 1_800_000_000
DELAY = 0.05
_TOLERATED_FUTURE = 900


class TurnedClock:
    def __init__(self) -> None:
        self._time = 0.0
        self._numbers = count()
        self._due: list[tuple[float, int]] = []
        self._calls: dict[int, Callable[[], None]] = {}

    def now(self) -> float:
        return self._time

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        number = next(self._numbers)
        self._calls[number] = callback
        # As in a browser, a timer takes a moment.
        heapq.heappush(self._due, (self._time + max(seconds, 0.001), number))

        def cancel() -> None:
            self._calls.pop(number, None)

        return cancel

    def advance(self, seconds: float) -> None:
        end = self._time + seconds
        while self._due and self._due[0][0] <= end:
            self._time, number = heapq.heappop(self._due)
            if callback := self._calls.pop(number, None):
                callback()
        self._time = end


class Posted(NamedTuple):
    secret: str
    author: str
    stamp: int
    text: str


class SimulatedRelay:
    def __init__(self, clock: TurnedClock) -> None:
        self.clock = clock
        self.stored: dict[tuple[str, str], Posted] = {}
        self.offered: list[tuple[float, str, Posted]] = []
        """Every message that has come: when, from which device, and what."""
        self.channels: list[SimulatedChannel] = []
        self.is_down = self.keeps_nothing = self.is_mute = False
        self.refusal = ""

    def cut(self, device: str | None = None) -> None:
        for channel in list(self.channels):
            if device in (None, channel.device):
                channel.fail()

    def offer(self, device: str, posted: Posted, expires: int) -> str | None:
        self.offered.append((self.clock.now(), device, posted))
        now, earlier = EPOCH + self.clock.now(), self.stored.get(posted[:2])
        timely = expires > now and posted.stamp < now + _TOLERATED_FUTURE
        if self.refusal:
            return self.refusal
        if not timely or (earlier and earlier.stamp >= posted.stamp):
            return "invalid: created_at"
        if not self.keeps_nothing:
            self.stored[posted[:2]] = posted
        if not self.is_mute:
            self.broadcast(posted)
        return None

    def broadcast(self, posted: Posted) -> None:
        for channel in self.channels:
            channel.hear(posted)


class SimulatedChannel:
    def __init__(
        self, network: "SimulatedNetwork", relay: SimulatedRelay, secret: str, listener: Listener
    ) -> None:
        self.device = network.device
        self.network, self._relay, self._secret, self._listener = network, relay, secret, listener
        self._is_closed = False
        if relay.is_down or network.is_offline:
            self.fail()
            return
        relay.channels.append(self)
        for posted in relay.stored.values():
            self.hear(posted)
        self._soon(listener.caught_up)

    def _soon(self, call: Callable[[], None]) -> None:
        self._relay.clock.call_later(DELAY, lambda: None if self._is_closed else call())

    def hear(self, posted: Posted) -> None:
        if posted.secret == self._secret:
            self._soon(lambda: self._listener.heard(posted.author, posted.stamp, posted.text))

    def fail(self) -> None:
        self._soon(self._listener.lost)

    def send(
        self, text: str, key: str, stamp: int, expires: int, answer: Callable[[str | None], None]
    ) -> None:
        if self._relay.is_down or self.network.is_offline:
            self.fail()
            return
        posted = Posted(self._secret, self.network.public_key(key), stamp, text)
        refusal = self._relay.offer(self.device, posted, expires)
        self._soon(lambda: answer(refusal))

    def close(self) -> None:
        self._is_closed = True
        if self in self._relay.channels:
            self._relay.channels.remove(self)


class SimulatedNetwork:
    """Its signatures have the real ones' size and tell keys and texts apart, but can be forged."""

    def __init__(self, device: str, clock: TurnedClock, relays: dict[str, SimulatedRelay]) -> None:
        self.device, self._clock, self._relays = device, clock, relays
        self.relays = tuple(relays)
        self.is_offline = False
        self.clock_error = 0.0

    def time(self) -> float:
        return EPOCH + self._clock.now() + self.clock_error

    def digest(self, text: str) -> str:
        return sha256(text.encode(errors="replace")).hexdigest()

    def public_key(self, key: str) -> str:
        return self.digest(key)

    def sign(self, text: str, key: str) -> str:
        return sha512((self.public_key(key) + text).encode()).hexdigest()

    def verify(self, text: str, signature: str, public_key: str) -> bool:
        return signature == sha512((public_key + text).encode()).hexdigest()

    def listen(self, relay: str, secret: str, listener: Listener) -> Channel:
        return SimulatedChannel(self, self._relays[relay], secret, listener)
