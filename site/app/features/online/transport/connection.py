"""One relay: staying connected, hearing all topics on one subscription, and fetching the past."""

from collections.abc import Callable, Iterable
from typing import Protocol

from app.clock import Clock
from app.features.online.transport.wire import Cancel, Event, Query, Socket, Wire

PATIENCE = 10
SILENCE_BEFORE_A_TEST = 60
PAGE = 500
MOST_PAGES = 40
_SURELY_ALL = 20
"""Relays cut replies short at limits of their own, but not below this."""
_PATIENCE_ON_WAKING = 3
_JUST_HEARD = 5
_BEFORE_RECONNECTING = (1, 2, 5, 10, 30, 60)
_TO_COUNT_AS_STEADY = 60


class Owner(Protocol):
    def receive(self, connection: "Connection", event: Event) -> None: ...
    def opened(self, connection: "Connection") -> None: ...
    def lost(self, connection: "Connection") -> None: ...
    def progressed(self) -> None: ...


def pause_after(failures: int, pauses: tuple[int, ...]) -> int:
    return pauses[min(failures, len(pauses)) - 1]


class Timer:
    """Holds one call at a time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cancel: Cancel | None = None

    def set(self, seconds: float, callback: Callable[[], None]) -> None:
        self.stop()
        self._cancel = self._clock.call_later(seconds, callback)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None


class Connection:
    def __init__(self, relay: str, wire: Wire, clock: Clock, owner: Owner) -> None:
        self.relay, self._wire, self._clock, self._owner = relay, wire, clock, owner
        self._timer = Timer(clock)
        """The next attempt, the end of patience with a request, or the next test."""
        self._socket: Socket | None = None
        self._end_subscription: Cancel | None = None
        self._tags: set[str] = set()
        self._subscribed: set[str] = set()
        self._fetching: set[str] = set()
        self._unfetched: set[str] = set()
        self._is_open = self._is_asking = False
        self._opened_at = self._heard_at = 0.0
        self._failures = 0
        self.fetched_at: dict[str, float] = {}
        """The tags that this socket is up to date with, and since when."""
        self.has_failed = False
        """Whether the last attempt failed, and no later one has got an answer."""

    def add(self, tag: str) -> None:
        self._tags.add(tag)
        self._unfetched.add(tag)

    def remove(self, tag: str) -> None:
        for tags in (self._tags, self._fetching, self._unfetched):
            tags.discard(tag)
        self.fetched_at.pop(tag, None)

    def fetch_again(self, tags: Iterable[str]) -> None:
        self._unfetched |= self._tags.intersection(tags)

    def is_fetching(self, tag: str) -> bool:
        return tag in self._unfetched or tag in self._fetching

    def proceed(self) -> None:
        """Does the next thing that the tags call for. One request is under way at a time."""
        if not self._tags:
            self._close()
            self._failures, self.has_failed = 0, False
        elif self._socket is None:
            if not self.has_failed:
                self._connect()
        elif self._is_open and not self._is_asking:
            if self._subscribed != self._tags:
                self._subscribe(PATIENCE)
            elif self._unfetched:
                self._fetching, self._unfetched = self._unfetched, set()
                self._fetch(None, MOST_PAGES)

    def wake(self) -> None:
        """The page or its network is back. The socket may have died meanwhile, without a word."""
        if self._socket is None:
            if self._tags:
                self._connect()
        elif self._is_open and not self._is_asking and self._silence() > _JUST_HEARD:
            self._subscribe(_PATIENCE_ON_WAKING)

    def publish(
        self, event: Event, key: str, expires: int, answer: Callable[[str | None], None]
    ) -> None:
        assert self._socket, "Only a connection that has fetched a tag is sent anything"
        self._socket.publish(event, key, expires, answer)

    def lose(self) -> None:
        if self._is_open and self._clock.now() - self._opened_at > _TO_COUNT_AS_STEADY:
            self._failures = 0
        self._close()
        self._failures += 1
        self.has_failed = True
        self._timer.set(pause_after(self._failures, _BEFORE_RECONNECTING), self._connect)
        self._owner.lost(self)

    def _connect(self) -> None:
        self._socket = self._wire.connect(self.relay, self._opened, self.lose)
        self._timer.set(PATIENCE, self.lose)

    def _opened(self) -> None:
        self._is_open, self._opened_at = True, self._clock.now()
        self._owner.opened(self)
        self.proceed()

    def _close(self) -> None:
        self._timer.stop()
        if self._socket:
            self._socket.close()
        self._socket = self._end_subscription = None
        self._is_open = self._is_asking = False
        self._subscribed, self._fetching, self._unfetched = set(), set(), set(self._tags)
        self.fetched_at = {}

    def _subscribe(self, patience: float) -> None:
        """The old subscription lasts until the new one stands, so nothing falls between them."""
        assert self._socket
        end_old, self._subscribed = self._end_subscription, set(self._tags)

        def stands() -> None:
            if end_old:
                end_old()
            self._answered()

        # The past is fetched apart, so that a new topic or a test does not bring all of it again.
        query = Query(sorted(self._tags), limit=1)
        self._ask(patience)
        self._end_subscription = self._socket.subscribe(query, self._receive, stands)

    def _fetch(self, until: int | None, pages_left: int) -> None:
        """Anyone can publish under a tag, and a reply has only the newest. So it pages back."""
        assert self._socket
        stamps: list[int] = []

        def receive(event: Event) -> None:
            stamps.append(event.stamp)
            self._ask(PATIENCE)
            self._receive(event)

        def ended() -> None:
            end()
            if len(stamps) >= _SURELY_ALL and pages_left > 1 and self._fetching and min(stamps) > 0:
                # The oldest second may have more, unless it has filled this page by itself.
                oldest = min(stamps)
                self._fetch(oldest - 1 if oldest == until else oldest, pages_left - 1)
                return
            self.fetched_at = dict.fromkeys(self._fetching, self._clock.now()) | self.fetched_at
            self._fetching, self.has_failed = set(), False
            self._answered()

        self._ask(PATIENCE)
        end = self._socket.subscribe(Query(sorted(self._fetching), PAGE, until), receive, ended)

    def _receive(self, event: Event) -> None:
        self._heard_at = self._clock.now()
        self._owner.receive(self, event)

    def _ask(self, patience: float) -> None:
        self._is_asking = True
        self._timer.set(patience, self.lose)

    def _answered(self) -> None:
        self._is_asking, self._heard_at = False, self._clock.now()
        self._timer.set(SILENCE_BEFORE_A_TEST, self._test)
        self.proceed()
        self._owner.progressed()

    def _silence(self) -> float:
        return self._clock.now() - self._heard_at

    def _test(self) -> None:
        """Browsers hide a relay's pings, so only a request shows that the socket lives."""
        left = SILENCE_BEFORE_A_TEST - self._silence()
        if left > 0:
            self._timer.set(left, self._test)
        elif self._wire.is_visible:
            self._subscribe(PATIENCE)
