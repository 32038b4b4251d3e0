"""What a room needs from outside: relays, the time of day and cryptography."""

from collections.abc import Callable
from typing import Protocol


class Listener(Protocol):
    def heard(self, author: str, stamp: int, text: str) -> None:
        """A message that `author` signed and the room's key opened. `stamp` is its `created_at`."""

    def caught_up(self) -> None:
        """The relay has handed over all that it had stored."""

    def lost(self) -> None:
        """The channel has failed, and is closed."""


class Channel(Protocol):
    """One room at one relay. After `close`, nothing is heard or answered."""

    def send(
        self, text: str, key: str, stamp: int, expires: int, answer: Callable[[str | None], None]
    ) -> None:
        """`answer` gets the reason for a refusal, or None for OK. A silent relay is `lost`."""

    def close(self) -> None: ...


class Cryptography(Protocol):
    """Keys and digests are 64 hexadecimal digits, and a signature is 128."""

    def digest(self, text: str) -> str: ...
    def public_key(self, key: str) -> str: ...
    def sign(self, text: str, key: str) -> str: ...
    def verify(self, text: str, signature: str, public_key: str) -> bool: ...


class Network(Cryptography, Protocol):
    @property
    def relays(self) -> tuple[str, ...]: ...

    def time(self) -> float:
        """Seconds since 1970, as far as this device knows. It may jump either way."""

    def listen(self, relay: str, secret: str, listener: Listener) -> Channel:
        """The room's tag and its encryption key both derive from `secret`."""
