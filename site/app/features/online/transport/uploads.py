"""This device's messages at one relay: which it holds, and what became of those sent to it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from app.clock import Clock
from app.features.online.transport.connection import PATIENCE, Connection, pause_after
from app.features.online.transport.topics import Topic

LIFETIME = 30 * 24 * 3600
"""After which a relay is asked to drop a message."""
ECHO_TIME = 1.0
"""Within which a relay in good health sends a message back."""
_AFTER_RATE_LIMITS = (10, 20, 30, 60)
_AFTER_REFUSALS = (20, 30, 60, 120, 300, 600)


@dataclass
class _Flight:
    text: str
    sent_at: float
    is_accepted: bool = False
    is_asked_for: bool = False


@dataclass
class _Refusals:
    count: int = 0
    rests_until: float = 0.0

    def add(self, now: float, pauses: tuple[int, ...]) -> None:
        self.count += 1
        self.rests_until = now + pause_after(self.count, pauses)


class Uploads:
    def __init__(self, connection: Connection, clock: Clock, on_answer: Callable[[], None]) -> None:
        self.connection, self._clock, self._on_answer = connection, clock, on_answer
        self._held: dict[str, tuple[int, str]] = {}
        self._stamps: dict[str, int] = {}
        """The highest `created_at` that has been sent and not refused."""
        self._flights: dict[str, _Flight] = {}
        self._refusals: dict[str, _Refusals] = {}
        """By tag, since a relay may refuse one message for its size and take the others."""
        self._rate_limits = _Refusals()
        self.shared_tags: set[str] = set()
        """The tags under which another device has been heard here."""

    def holds(self, tag: str, text: str) -> bool:
        return tag in self._held and self._held[tag][1] == text

    def refusals(self, tag: str) -> int:
        return self._refusals[tag].count if tag in self._refusals else 0

    def sent_at(self, tag: str, text: str) -> float | None:
        """If it is on its way."""
        flight = self._flights.get(tag)
        return flight.sent_at if flight and flight.text == text else None

    @property
    def is_doubtful(self) -> bool:
        late = self._clock.now() - ECHO_TIME
        return bool(self._refusals) or any(f.sent_at <= late for f in self._flights.values())

    def rest(self, tag: str) -> float:
        """Seconds until the relay may be offered this tag. Infinite while it has to speak first."""
        if tag not in self.connection.fetched_at or tag in self._flights:
            return inf
        until = max(self._rate_limits.rests_until, self._refusals.get(tag, _Refusals()).rests_until)
        return max(0.0, until - self._clock.now())

    def send(self, topic: Topic, text: str, time: float) -> None:
        tag = topic.tag
        before = max(self._stamps.get(tag, 0), self._held.get(tag, (0, ""))[0])
        # A relay keeps the message with the highest `created_at`, whatever the clock says now.
        stamp = self._stamps[tag] = max(int(time), before + 1)
        flight = self._flights[tag] = _Flight(text, self._clock.now())

        def answered(refusal: str | None) -> None:
            if self._flights.get(tag) is not flight:
                return
            if refusal is None:
                flight.is_accepted = True
            else:
                # It may have been refused for its time, which must not outlast the wrong clock.
                self._stamps[tag] = before
                self._refuse(tag, is_rate_limit=refusal.startswith("rate-limited:"))
            self._on_answer()

        self.connection.publish(topic.seal(text, stamp), topic.key, stamp + LIFETIME, answered)

    def heard_own(self, tag: str, stamp: int, text: str) -> None:
        if stamp >= self._held.get(tag, (0, ""))[0]:
            self._held[tag] = stamp, text
        if self.sent_at(tag, text) is not None:
            del self._flights[tag]
            self._refusals.pop(tag, None)
            self._rate_limits.count = 0

    def chase(self) -> float:
        """Looks after messages that have not come back. Returns the seconds until it must again."""
        now, wait = self._clock.now(), inf
        for tag, flight in list(self._flights.items()):
            if flight.is_asked_for:
                if not self.connection.is_fetching(tag):
                    self._refuse(tag)  # It said OK, and kept nothing.
                continue
            left = flight.sent_at + (ECHO_TIME if flight.is_accepted else PATIENCE) - now
            if left > 0:
                wait = min(wait, left)
            elif flight.is_accepted:
                # Not every relay sends a message back to the socket that it came from.
                flight.is_asked_for = True
                self.connection.fetch_again([tag])
            else:
                self.connection.lose()
                return inf
        return wait

    def reset(self) -> None:
        """The socket is gone, and the relay may come back with less."""
        self._held, self._flights = {}, {}

    def renew(self, tag: str) -> None:
        """A new message gets a try at once."""
        if tag in self._refusals:
            self._refusals[tag].rests_until = 0.0

    def forget(self, tag: str) -> None:
        for by_tag in (self._held, self._flights, self._refusals):
            by_tag.pop(tag, None)
        self.shared_tags.discard(tag)

    def _refuse(self, tag: str, is_rate_limit: bool = False) -> None:
        del self._flights[tag]
        if is_rate_limit:
            self._rate_limits.add(self._clock.now(), _AFTER_RATE_LIMITS)
        else:
            self._refusals.setdefault(tag, _Refusals()).add(self._clock.now(), _AFTER_REFUSALS)
