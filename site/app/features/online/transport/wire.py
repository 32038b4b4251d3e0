"""What the transport needs from a browser, or from a simulation of one. It decides nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from app.features.online.transport.seam import Cryptography

Cancel = Callable[[], None]


class Event(NamedTuple):
    """A Nostr event whose signature has been checked."""

    tag: str
    sender: str
    stamp: int
    content: str


class Query(NamedTuple):
    tags: Sequence[str]
    limit: int
    """Of stored events, the newest first. Those that come later have no limit."""
    until: int | None = None


class Socket(Protocol):
    """To one relay. Nothing is called back after `close`, or after it is lost."""

    def subscribe(
        self, query: Query, on_event: Callable[[Event], None], on_stored: Callable[[], None]
    ) -> Cancel:
        """`on_stored` follows the last stored event. If the relay ends it, the socket is lost."""

    def publish(
        self, event: Event, key: str, expires: int, answer: Callable[[str | None], None]
    ) -> None:
        """`answer` gets the reason for a refusal, or None for OK."""

    def close(self) -> None: ...


class HostDate(NamedTuple):
    """The `Date` and `Age` headers of a response, in seconds."""

    date: float
    age: float


class Wire(Protocol):
    """No method calls back before it has returned."""

    @property
    def relays(self) -> tuple[str, ...]: ...

    @property
    def cryptography(self) -> Cryptography: ...

    @property
    def is_visible(self) -> bool: ...

    def device_time(self) -> float:
        """Seconds since 1970 by the device's own clock, which may be wrong, and may jump."""

    def new_key(self) -> str: ...

    def connect(
        self, relay: str, on_open: Callable[[], None], on_lost: Callable[[], None]
    ) -> Socket: ...

    def ask_host(self, answer: Callable[[HostDate | None], None]) -> None:
        """Answers within a few seconds, with None if the site's host has not."""

    def exclusively(self, work: Callable[[], None]) -> None:
        """Runs `work` while no other tab of the site runs its own."""
