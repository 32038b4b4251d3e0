"""A relay in memory, and the sockets to it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from app.features.online.transport.wire import Cancel, Event, Query
from wartable.online.turned_clock import TurnedClock

DELAY = 0.05
"""One way."""
TOLERATED_FUTURE = 900


class Offered(NamedTuple):
    at: float
    device: str
    event: Event


class SimulatedRelay:
    def __init__(self, url: str, clock: TurnedClock, random: Random) -> None:
        self.url, self.clock, self._random = url, clock, random
        self.sockets: list[SimulatedSocket] = []
        self._stored: dict[str, dict[str, tuple[Event, int]]] = {}
        self.offered: list[Offered] = []
        self.queries: list[tuple[float, str, Query]] = []
        self._is_down = False
        self.keeps_nothing = False
        """It says OK all the same."""
        self.echoes = True
        """Whether an event also goes to the socket that it came from."""
        self.refusal = ""
        self.most_in_a_reply = 500
        self.loss = 0.0
        """The chance that a socket dies without a word, just as an event should go through it."""

    @property
    def is_down(self) -> bool:
        return self._is_down

    @is_down.setter
    def is_down(self, is_down: bool) -> None:
        self._is_down = is_down
        if is_down:
            self.cut()

    def cut(self, device: str | None = None) -> None:
        for socket in self._sockets_of(device):
            socket.cut()

    def go_silent(self, device: str | None = None) -> None:
        """The present sockets die without a word."""
        for socket in self._sockets_of(device):
            self.sockets.remove(socket)

    def forget(self) -> None:
        """As after a restart."""
        self._stored.clear()
        self.cut()

    def stored(self, query: Query) -> list[Event]:
        now = self.clock.time()
        events = [
            event
            for tag in query.tags
            for event, expires in self._stored.get(tag, {}).values()
            if expires > now and _is_in_time(event, query)
        ]
        events.sort(key=lambda event: (-event.stamp, event.sender))
        return events[: min(query.limit, self.most_in_a_reply)]

    def offer(
        self, event: Event, expires: int, source: "SimulatedSocket | None" = None
    ) -> str | None:
        """Returns the reason for a refusal."""
        self.offered.append(Offered(self.clock.now(), source.device if source else "", event))
        now, stored = self.clock.time(), self._stored.setdefault(event.tag, {})
        if self.refusal:
            return self.refusal
        if expires <= now or event.stamp > now + TOLERATED_FUTURE:
            return "invalid: created_at"
        if event.sender in stored and stored[event.sender][0].stamp >= event.stamp:
            return "replaced: have newer event"
        if not self.keeps_nothing:
            stored[event.sender] = event, expires
            for socket in list(self.sockets):
                if self.loss and self._random.random() < self.loss:
                    self.sockets.remove(socket)
                elif self.echoes or socket is not source:
                    socket.pass_on(event)
        return None

    def _sockets_of(self, device: str | None) -> list["SimulatedSocket"]:
        return [socket for socket in self.sockets if device in (None, socket.device)]


def _is_in_time(event: Event, query: Query) -> bool:
    return query.until is None or event.stamp <= query.until


class _Subscription:
    def __init__(self, query: Query, on_event: Callable[[Event], None]) -> None:
        self.query, self.tags, self.on_event = query, set(query.tags), on_event
        self.is_ended = False


class SimulatedSocket:
    def __init__(self, relay: SimulatedRelay, device: str, on_lost: Callable[[], None]) -> None:
        self._relay, self.device, self._on_lost = relay, device, on_lost
        self.subscriptions: list[_Subscription] = []
        self.is_closed = False

    def open(self, on_open: Callable[[], None]) -> None:
        self._relay.sockets.append(self)
        self._down(on_open)

    def cut(self) -> None:
        def lose() -> None:
            self.close()
            self._on_lost()

        self._leave_relay()
        self._down(lose)

    def close(self) -> None:
        self.is_closed = True
        self._leave_relay()

    def subscribe(
        self, query: Query, on_event: Callable[[Event], None], on_stored: Callable[[], None]
    ) -> Cancel:
        subscription = _Subscription(query, on_event)

        def arrive() -> None:
            self._relay.queries.append((self._relay.clock.now(), self.device, query))
            if not subscription.is_ended:
                self.subscriptions.append(subscription)
                for event in self._relay.stored(query):
                    self._hand(subscription, event)
                self._down(lambda: None if subscription.is_ended else on_stored())

        def end() -> None:
            subscription.is_ended = True
            self.subscriptions = [s for s in self.subscriptions if s is not subscription]

        self._up(arrive)
        return end

    def publish(
        self, event: Event, key: str, expires: int, answer: Callable[[str | None], None]
    ) -> None:
        def arrive() -> None:
            refusal = self._relay.offer(event, expires, self)
            self._down(lambda: answer(refusal) if self in self._relay.sockets else None)

        self._up(arrive)

    def pass_on(self, event: Event) -> None:
        for subscription in self.subscriptions:
            if event.tag in subscription.tags and _is_in_time(event, subscription.query):
                self._hand(subscription, event)

    def _hand(self, subscription: _Subscription, event: Event) -> None:
        self._down(lambda: None if subscription.is_ended else subscription.on_event(event))

    def _up(self, call: Callable[[], None]) -> None:
        self._relay.clock.call_later(DELAY, lambda: call() if self in self._relay.sockets else None)

    def _down(self, call: Callable[[], None]) -> None:
        self._relay.clock.call_later(DELAY, lambda: None if self.is_closed else call())

    def _leave_relay(self) -> None:
        if self in self._relay.sockets:
            self._relay.sockets.remove(self)
