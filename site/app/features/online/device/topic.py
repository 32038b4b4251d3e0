"""One topic as this tab has heard it, and the one rule for whether to send in it."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from app.features.online.device.tab import Tab
from app.features.online.protocol.messages import Message
from app.features.online.protocol.reading import BadMessage, NewerMessage, read_message
from app.features.online.transport.seam import LONGEST_MESSAGE, Delivery, Heard, Urgency

MOST_SENDERS = 64
RELIED_ON_FOR = 20 * 86_400
"""Seconds. An older message will soon be dropped by the relays."""


class Kept(NamedTuple):
    heard: Heard
    message: Message
    parts: frozenset[Hashable]


class Topic:
    def __init__(self, tab: Tab, secret: str, take: Callable[[Message, Heard], None]) -> None:
        self._tab, self._transport, self.secret, self._take = tab, tab.transport, secret, take
        self.latest: dict[str, Kept] = {}
        """By sender."""
        self.is_held = False
        """Whether the relays hold all that was last offered."""
        self._posted: tuple[Message | str, Urgency] | None = None
        self._transport.follow(secret, self)

    def close(self) -> None:
        self._transport.unfollow(self.secret)

    @property
    def is_caught_up(self) -> bool:
        return self._transport.is_caught_up(self.secret)

    @property
    def delivery(self) -> Delivery:
        """Of something that is not held yet."""
        if self._transport.is_cut_off:
            return Delivery.FAILED
        if not self.is_caught_up:
            return Delivery.CONNECTING
        delivery = self._transport.delivery(self.secret)
        return Delivery.SENDING if delivery is Delivery.DELIVERED else delivery

    def heard(self, message: Heard) -> None:
        try:
            read = read_message(message.text)
        except BadMessage as refusal:
            self._tab.met_newer_version |= isinstance(refusal, NewerMessage)
            self.latest.pop(message.sender, None)
        else:
            earlier = self.latest.get(message.sender)
            if earlier is None or earlier.heard.sent_at <= message.sent_at:
                self.latest[message.sender] = Kept(message, read, read.parts())
            if len(self.latest) > MOST_SENDERS:
                del self.latest[min(self.latest, key=self._worth)]
            self._take(read, message)
        self._tab.changed()

    def _worth(self, sender: str) -> tuple[bool, int]:
        heard = self.latest[sender].heard
        return heard.is_own, heard.sent_at

    def changed(self) -> None:
        self._tab.changed()

    def hear_again(self) -> None:
        """What could not be believed before may be now."""
        for kept in list(self.latest.values()):
            self._take(kept.message, kept.heard)

    def held_by_others(self) -> frozenset[Hashable]:
        oldest = self._tab.now() - RELIED_ON_FOR
        others = (k for k in self.latest.values() if not k.heard.is_own)
        return frozenset().union(*(k.parts for k in others if k.heard.sent_at > oldest))

    def offer(
        self, message: Message, urgency: Urgency, elsewhere: frozenset[Hashable] = frozenset()
    ) -> None:
        """Sends it if the relays lack any part of it. They are always heard first."""
        own = next((kept for kept in self.latest.values() if kept.heard.is_own), None)
        lacking = message.parts() - self.held_by_others() - elsewhere
        if not lacking and message.holdings is None:
            self.is_held = True
            self._post(None)
        elif own and lacking <= own.parts and message.holdings in (None, own.message.holdings):
            self.is_held = True
            # Posting it again costs nothing, and fills the relays that lack it.
            self._post((own.heard.text, Urgency.SPARE))
        else:
            self.is_held = False
            self._post((message, urgency) if self.is_caught_up and not self._tab.is_quiet else None)

    def hold_back(self) -> None:
        self.is_held = False
        self._post(None)

    def _post(self, post: tuple[Message | str, Urgency] | None) -> None:
        if post == self._posted:
            return
        self._posted = post
        what, urgency = post or ("", Urgency.SPARE)
        text = what if isinstance(what, str) else what.text()
        if 0 < len(text) <= LONGEST_MESSAGE:
            self._transport.post(self.secret, text, urgency)
        else:
            self._transport.withdraw(self.secret)
