"""One queue for all topics: which message goes to which relay, and when.

Everyone listens to all relays, so a message is first sent to one alone, and four relays carry 24
turns a minute. The others get copies out of what allowance the next turns are unlikely to need.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import ceil, inf
from typing import NamedTuple

from app.clock import Clock
from app.features.online.transport.allowance import MOST_MESSAGES, Allowance, wait_for_room
from app.features.online.transport.receipts import Receipt, Receipts
from app.features.online.transport.seam import Delivery, Urgency
from app.features.online.transport.topics import Topic
from app.features.online.transport.uploads import ECHO_TIME, LIFETIME, Uploads
from app.saves.store import Store

# How many of a relay's six messages each kind leaves for turns.
_SPARE = {Urgency.TURN: 0, Urgency.NEWS: 1, Urgency.SPARE: 3}
_SPARE_WHILE_PLAYING = MOST_MESSAGES - 1
PAUSE_IN_PLAY = 10
MOST_COPIES = 3
"""Of one message to one relay, so that a relay that keeps nothing is left alone."""


@dataclass
class _Outgoing:
    topic: Topic
    text: str
    receipt: Receipt
    sent_here_at: float = 0.0
    copies: Counter[str] = field(default_factory=Counter)


class _Offer(NamedTuple):
    wait: float
    message: _Outgoing
    uploads: Uploads


def _place(message: _Outgoing) -> tuple[bool, Urgency, float]:
    return message.receipt.is_delivered, message.receipt.urgency, message.receipt.posted_at


class Outbox:
    def __init__(
        self, uploads: list[Uploads], store: Store, clock: Clock, device_time: Callable[[], float]
    ) -> None:
        self._uploads, self._clock, self._device_time = uploads, clock, device_time
        self._allowance = Allowance(store, clock, device_time)
        self._receipts = Receipts(store)
        self._receipts.forget_before(device_time() - 2 * LIFETIME)
        self._messages: dict[str, _Outgoing] = {}
        self._played_at = -inf
        self._last_place = 0.0

    def post(self, topic: Topic, text: str, urgency: Urgency) -> None:
        tag, digest = topic.tag, topic.cryptography.digest(text)
        message = self._messages.get(tag)
        earlier = self._receipts.get(tag) or (message.receipt if message else None)
        if earlier and earlier.digest == digest:
            receipt = earlier._replace(urgency=min(urgency, earlier.urgency))
        elif earlier and not earlier.is_delivered and earlier.urgency <= urgency:
            receipt = Receipt(digest, earlier.urgency, earlier.posted_at)
        else:
            # Rising, also within one tick of a coarse clock and when it is set back.
            self._last_place = max(self._device_time(), self._last_place + 0.001)
            receipt = Receipt(digest, urgency, self._last_place)
        if message is None or message.text != text:
            message = self._messages[tag] = _Outgoing(topic, text, receipt)
            for uploads in self._uploads:
                uploads.renew(tag)
        self._note(message, receipt)
        self.notice_delivery(tag)

    def withdraw(self, tag: str) -> None:
        self._messages.pop(tag, None)

    def notice_delivery(self, tag: str) -> None:
        message = self._messages.get(tag)
        is_held = message and any(uploads.holds(tag, message.text) for uploads in self._uploads)
        if message and is_held and self._is_current(message):
            self._note(message, message.receipt._replace(is_delivered=True))

    def reconnected(self, relay: str) -> None:
        for message in self._messages.values():
            del message.copies[relay]

    def wait(self) -> float:
        """Seconds until there is something to send."""
        return min((offer.wait for offer in self._offers()), default=inf)

    def send_due(self, time: float) -> None:
        while offer := next((offer for offer in self._offers() if offer.wait <= 0), None):
            _, message, uploads = offer
            relay = uploads.connection.relay
            if message.receipt.is_delivered:
                message.copies[relay] += 1
            elif message.receipt.urgency is not Urgency.SPARE:
                self._played_at = self._clock.now()
            self._allowance.spend(relay)
            message.sent_here_at = self._device_time()
            self._note(message, message.receipt._replace(sent_at=message.sent_here_at))
            uploads.send(message.topic, message.text, time)

    def delivery(self, tag: str) -> Delivery:
        message = self._messages.get(tag)
        if message is None or message.receipt.is_delivered:
            return Delivery.DELIVERED
        receipt = self._receipts.get(tag) or message.receipt
        if receipt.is_delivered:
            return Delivery.DELIVERED
        willing = [each for each in self._uploads if not each.refusals(tag)]
        ready = [each for each in willing if tag in each.connection.fetched_at]
        if not ready:
            is_trying = any(not each.connection.has_failed for each in willing)
            return Delivery.CONNECTING if is_trying else Delivery.FAILED
        spent, spare = self._allowance.spent(), _SPARE[receipt.urgency]
        can_go = (
            each.rest(tag) == inf
            or not (each.rest(tag) or wait_for_room(spent[each.connection.relay], spare))
            for each in ready
        )
        return Delivery.SENDING if any(can_go) else Delivery.QUEUED

    def _note(self, message: _Outgoing, receipt: Receipt) -> None:
        message.receipt = receipt
        if self._receipts.get(message.topic.tag) != receipt:
            self._receipts.set(message.topic.tag, receipt)

    def _is_current(self, message: _Outgoing) -> bool:
        """Takes in what other tabs have done. False if one has posted another message since."""
        receipt = self._receipts.get(message.topic.tag) or message.receipt
        if receipt.digest == message.receipt.digest:
            message.receipt = receipt
        return receipt.digest == message.receipt.digest

    def _offers(self) -> Iterator[_Offer]:
        """Every way in which a message may go, the best first."""
        lacking = [
            message
            for tag, message in self._messages.items()
            if not all(each.holds(tag, message.text) for each in self._uploads)
            and self._is_current(message)
        ]
        if not lacking:
            return
        lacking.sort(key=_place)
        spent = self._allowance.spent()
        for message in lacking:
            tag, not_before = message.topic.tag, self._wait_for_echo(message)
            for each in self._by_promise(message, spent):
                room = self._wait_for_room(message, spent[each.connection.relay])
                yield _Offer(max(not_before, each.rest(tag), room), message, each)

    def _by_promise(self, message: _Outgoing, spent: dict[str, list[float]]) -> list[Uploads]:
        """Those that lack the message. One where the others were heard is one that they reach."""
        tag = message.topic.tag
        lacking = [each for each in self._uploads if not each.holds(tag, message.text)]
        if message.receipt.is_delivered:
            lacking = [
                each for each in lacking if message.copies[each.connection.relay] < MOST_COPIES
            ]
        return sorted(
            lacking,
            key=lambda b: (b.is_doubtful, tag not in b.shared_tags, len(spent[b.connection.relay])),
        )

    def _wait_for_echo(self, message: _Outgoing) -> float:
        """A message on its way, from this tab or another, has a moment before the next is tried."""
        waits = [0.0]
        if message.receipt.sent_at != message.sent_here_at:
            since = self._device_time() - message.receipt.sent_at
            waits.append(ECHO_TIME - since if since >= 0 else 0.0)
        if not message.receipt.is_delivered:
            times = (each.sent_at(message.topic.tag, message.text) for each in self._uploads)
            waits += [time + ECHO_TIME - self._clock.now() for time in times if time is not None]
        return max(waits)

    def _wait_for_room(self, message: _Outgoing, spent: list[float]) -> float:
        if not message.receipt.is_delivered:
            return wait_for_room(spent, _SPARE[message.receipt.urgency])
        # In a pause a copy may take more, but leaves room for one turn in each game.
        games = sum(other.receipt.urgency is Urgency.TURN for other in self._messages.values())
        spare = max(_SPARE[Urgency.SPARE], ceil(games / len(self._uploads)))
        until_pause = self._played_at + PAUSE_IN_PLAY - self._clock.now()
        in_a_pause = max(until_pause, wait_for_room(spent, min(spare, _SPARE_WHILE_PLAYING)))
        return min(in_a_pause, wait_for_room(spent, _SPARE_WHILE_PLAYING))
