"""What games and clubs may ask of the transport.

A topic is named by a secret. Whoever has the secret hears the topic and can write to it. Each
device has one message in a topic, which its next one replaces.
"""

from collections.abc import Callable
from enum import Enum, IntEnum
from typing import NamedTuple, Protocol

LONGEST_MESSAGE = 40_000
"""In bytes of UTF-8. Padded, encrypted and in base64, it stays under the usual 64 kB of a relay."""


class Urgency(IntEnum):
    """The queue sends the most urgent first, and among equals the oldest."""

    TURN = 0
    """Someone waits for it in order to play. It may use the whole allowance."""
    NEWS = 1
    """Someone will want to know soon. It leaves a little for turns."""
    SPARE = 2
    """It goes when there is plenty of allowance."""


class Delivery(Enum):
    DELIVERED = "a relay has sent it back, or there is nothing to send"
    CONNECTING = "no relay has answered yet"
    SENDING = "it is on its way"
    QUEUED = "it waits for the allowance"
    FAILED = "no relay answers, or none keeps it"


class Heard(NamedTuple):
    text: str
    """Untrusted, and at most `LONGEST_MESSAGE` long."""
    sender: str
    """The same for all of one device's messages in this topic. It says nothing of who that is."""
    sent_at: int
    """Seconds since 1970, in the sender's word."""
    is_own: bool
    """From this device: another tab, or an earlier page."""


class Listener(Protocol):
    def heard(self, message: Heard) -> None:
        """Messages come in any order, and may come again."""

    def changed(self) -> None:
        """`delivery` or `is_caught_up` of the topic has changed, or `is_cut_off`."""


class Cryptography(Protocol):
    """Keys and digests are 64 hexadecimal digits, and a signature is 128."""

    def digest(self, text: str) -> str: ...
    def public_key(self, key: str) -> str: ...
    def sign(self, text: str, key: str) -> str: ...

    def verify(self, text: str, signature: str, public_key: str) -> bool:
        """False also for what is no signature or no key."""

    def shared_secret(self, key: str, public_key: str) -> str | None:
        """The same for the holders of both keys, and nobody else. None for what is no key."""

    def encrypt(self, text: str, secret: str) -> str:
        """`text` is not empty. The result differs each time."""

    def decrypt(self, sealed: str, secret: str) -> str | None: ...


class Transport(Protocol):
    """It connects while it follows a topic. It never calls back from within one of its methods."""

    @property
    def relays(self) -> tuple[str, ...]: ...

    @property
    def cryptography(self) -> Cryptography: ...

    @property
    def is_cut_off(self) -> bool:
        """Whether every relay has been tried, and none answers."""

    def time(self) -> float:
        """Seconds since 1970, corrected by the site's host. It may jump either way."""

    def follow(self, topic: str, listener: Listener) -> None:
        """Hears what the relays have, and all that comes. It replaces an earlier listener."""

    def unfollow(self, topic: str) -> None:
        """Also withdraws its message."""

    def post(self, topic: str, text: str, urgency: Urgency) -> None:
        """Makes `text` this device's message in a topic that it follows.

        A relay is heard before it is sent anything, and gets the message only if it lacks it. So
        post on every page load: it costs nothing, and refills a relay that has forgotten. A
        message that replaces an undelivered one keeps that one's urgency and place, if better.
        """

    def withdraw(self, topic: str) -> None:
        """Sends the topic's message no further. A relay that has it keeps it."""

    def delivery(self, topic: str) -> Delivery:
        """Of the last message posted. That it was delivered is remembered between pages."""

    def is_caught_up(self, topic: str) -> bool:
        """Whether the relays that answer, at least one, have handed over what they had."""

    def confirm(self, answer: Callable[[bool], None]) -> None:
        """Asks the relays now. True: all that they had a moment ago has been heard."""
