"""One room at one relay: staying connected, and knowing what the relay has."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from app.clock import Clock
from app.features.online.messages import BadMessage, Message, NewerMessage, read_message
from app.features.online.network import Channel, Network
from app.features.online.stored import LIFETIME

MOST_REFILLS = 2
"""Of one message by one page, so that a relay that keeps nothing is left alone."""
_BEFORE_RECONNECTING = (1, 2, 5, 10, 30, 60)
_AFTER_REFUSALS = (20, 30, 60, 120, 300, 600)
_TO_COUNT_AS_STEADY = 60

Progress = dict[str, tuple[int, ...]]


class Mark(NamedTuple):
    """Tells a device's messages apart by what it has to say itself. A later one is greater."""

    revision: int
    progress: tuple[int, bool, bool]
    history: str


class Owner(Protocol):
    def mark_of(self, author: str, message: Message) -> Mark | None:
        """None unless the message is this device's own."""

    def known(self) -> Message: ...
    def is_unheard_in(self, message: Message) -> bool: ...
    def receive(self, author: str, message: Message) -> None: ...
    def meet_newer_version(self) -> None: ...
    def line_changed(self) -> None: ...


def _pause(pauses: tuple[int, ...], failures: int) -> int:
    return pauses[min(failures, len(pauses) - 1)]


class RelayConnection:
    def __init__(
        self, relay: str, secret: str, network: Network, clock: Clock, owner: Owner
    ) -> None:
        self.relay, self._secret = relay, secret
        self._network, self._clock, self._owner = network, clock, owner
        self._channel: Channel | None = None
        self._cancel_reconnection: Callable[[], None] | None = None
        self._connected_at = 0.0
        self._stamp = 0
        """The highest `created_at` of ours that the relay may have."""
        self._stamps: dict[str, int] = {}
        self._served: Progress = {}
        self._accepted: Mark | None = None
        self.is_open = self.is_sending = False
        self.failures = self.refusals = self.refills = 0
        self.rests_until = 0.0
        self.is_unwilling = False
        """Whether it refused the last message, for another reason than that it came too soon."""
        self.held: Mark | None = None
        """Our message at the relay."""
        self.has_forgotten = False
        """Whether it lacks something that this device knows."""

    def connect(self) -> None:
        self.close()
        self.held, self._served, self._stamps = None, {}, {}
        self._connected_at = self._clock.now()
        self._channel = self._network.listen(self.relay, self._secret, self)

    def close(self) -> None:
        if self._cancel_reconnection:
            self._cancel_reconnection()
        if self._channel:
            self._channel.close()
        self._channel = self._cancel_reconnection = None
        self.is_open = self.is_sending = False

    def heard(self, author: str, stamp: int, text: str) -> None:
        try:
            message = read_message(text)
        except NewerMessage:
            self._owner.meet_newer_version()
            return
        except BadMessage:
            return
        if stamp > self._stamps.get(author, -1):
            self._stamps[author] = stamp
            mark = self._owner.mark_of(author, message)
            if mark:
                self.held, self._stamp = mark, max(stamp, self._stamp)
            if not self.is_open:
                for part, progress in message.progress().items():
                    self._served[part] = max(progress, self._served.get(part, ()))
            elif mark is None and self.held and not self.is_sending:
                # Someone has come, and has not found our message here.
                self.has_forgotten |= self._owner.is_unheard_in(message)
        self._owner.receive(author, message)

    def caught_up(self) -> None:
        self.is_open = True
        known = self._owner.known().progress().items()
        self.has_forgotten = any(self._served.get(part, ()) < progress for part, progress in known)
        self._owner.line_changed()

    def lost(self) -> None:
        if self.is_open and self._clock.now() - self._connected_at > _TO_COUNT_AS_STEADY:
            self.failures = 0
        self.close()
        pause = _pause(_BEFORE_RECONNECTING, self.failures)
        self._cancel_reconnection = self._clock.call_later(pause, self._reconnect)
        self.failures += 1
        self._owner.line_changed()

    def _reconnect(self) -> None:
        self._cancel_reconnection = None
        self.connect()

    def lacks(self, mark: Mark) -> bool:
        """Whether the relay has yet to take this. Two devices with one key do not take turns."""
        if self._accepted == mark:
            return self.held is not None and self.held < mark
        return self.held != mark

    def send(self, message: Message, mark: Mark, key: str) -> None:
        if self._channel is None:
            return
        now = int(self._network.time())
        # A relay keeps the message with the highest `created_at`, whatever the clock says now.
        stamp, before = max(now, self._stamp + 1), self._stamp
        self._stamp, self.is_sending = stamp, True

        def answered(refusal: str | None) -> None:
            self.is_sending = False
            self.is_unwilling = refusal is not None and not refusal.startswith("rate-limited:")
            if refusal is None:
                self.refills = self.refills + 1 if self._accepted == mark else 0
                self.held = self._accepted = mark
                self.refusals, self.has_forgotten = 0, False
            else:
                # It may have been refused for its time, which must not outlast the wrong clock.
                self._stamp = before if self._stamp == stamp else self._stamp
                self.rests_until = self._clock.now() + _pause(_AFTER_REFUSALS, self.refusals)
                self.refusals += 1
            self._owner.line_changed()

        self._channel.send(message.text(), key, stamp, stamp + LIFETIME, answered)
