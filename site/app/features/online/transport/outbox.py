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
from app.features.online.transport.mailbox import ECHO_TIME, LIFETIME, Mailbox
from app.features.online.transport.receipts import Receipt, Receipts
from app.features.online.transport.seam import Delivery, Urgency
from app.features.online.transport.topics import Topic
from app.saves.store import Store

# How many of a relay's six messages each kind leaves for turns.
_SPARE = {Urgency.TURN: 0, Urgency.NEWS: 1, Urgency.SPARE: 3}
_SPARE_WHILE_PLAYING = MOST_MESSAGES - 1
PAUSE_IN_PLAY = 10
MOST_COPIES = 3
"""Of one message to one relay, so that a relay that keeps nothing is left alone."""


@dataclass
class _Letter:
    topic: Topic
    text: str
    receipt: Receipt
    sent_here_at: float = 0.0
    copies: Counter[str] = field(default_factory=Counter)


class _Offer(NamedTuple):
    wait: float
    letter: _Letter
    mailbox: Mailbox


def _place(letter: _Letter) -> tuple[bool, Urgency, float]:
    return letter.receipt.is_delivered, letter.receipt.urgency, letter.receipt.posted_at


class Outbox:
    def __init__(
        self, mailboxes: list[Mailbox], store: Store, clock: Clock, device_time: Callable[[], float]
    ) -> None:
        self._mailboxes, self._clock, self._device_time = mailboxes, clock, device_time
        self._allowance = Allowance(store, clock, device_time)
        self._receipts = Receipts(store)
        self._receipts.forget_before(device_time() - 2 * LIFETIME)
        self._letters: dict[str, _Letter] = {}
        self._played_at = -inf
        self._last_place = 0.0

    def post(self, topic: Topic, text: str, urgency: Urgency) -> None:
        tag, digest = topic.tag, topic.cryptography.digest(text)
        letter = self._letters.get(tag)
        earlier = self._receipts.get(tag) or (letter.receipt if letter else None)
        if earlier and earlier.digest == digest:
            receipt = earlier._replace(urgency=min(urgency, earlier.urgency))
        elif earlier and not earlier.is_delivered and earlier.urgency <= urgency:
            receipt = Receipt(digest, earlier.urgency, earlier.posted_at)
        else:
            # Rising, also within one tick of a coarse clock and when it is set back.
            self._last_place = max(self._device_time(), self._last_place + 0.001)
            receipt = Receipt(digest, urgency, self._last_place)
        if letter is None or letter.text != text:
            letter = self._letters[tag] = _Letter(topic, text, receipt)
            for mailbox in self._mailboxes:
                mailbox.renew(tag)
        self._note(letter, receipt)
        self.notice_delivery(tag)

    def withdraw(self, tag: str) -> None:
        self._letters.pop(tag, None)

    def notice_delivery(self, tag: str) -> None:
        letter = self._letters.get(tag)
        is_held = letter and any(mailbox.holds(tag, letter.text) for mailbox in self._mailboxes)
        if letter and is_held and self._is_current(letter):
            self._note(letter, letter.receipt._replace(is_delivered=True))

    def reconnected(self, relay: str) -> None:
        for letter in self._letters.values():
            del letter.copies[relay]

    def wait(self) -> float:
        """Seconds until there is something to send."""
        return min((offer.wait for offer in self._offers()), default=inf)

    def send_due(self, time: float) -> None:
        while offer := next((offer for offer in self._offers() if offer.wait <= 0), None):
            _, letter, mailbox = offer
            relay = mailbox.connection.relay
            if letter.receipt.is_delivered:
                letter.copies[relay] += 1
            elif letter.receipt.urgency is not Urgency.SPARE:
                self._played_at = self._clock.now()
            self._allowance.spend(relay)
            letter.sent_here_at = self._device_time()
            self._note(letter, letter.receipt._replace(sent_at=letter.sent_here_at))
            mailbox.send(letter.topic, letter.text, time)

    def delivery(self, tag: str) -> Delivery:
        letter = self._letters.get(tag)
        if letter is None or letter.receipt.is_delivered:
            return Delivery.DELIVERED
        receipt = self._receipts.get(tag) or letter.receipt
        if receipt.is_delivered:
            return Delivery.DELIVERED
        willing = [box for box in self._mailboxes if not box.refusals(tag)]
        ready = [box for box in willing if tag in box.connection.fetched_at]
        if not ready:
            is_trying = any(not box.connection.has_failed for box in willing)
            return Delivery.CONNECTING if is_trying else Delivery.FAILED
        spent, spare = self._allowance.spent(), _SPARE[receipt.urgency]
        can_go = (
            box.rest(tag) == inf
            or not (box.rest(tag) or wait_for_room(spent[box.connection.relay], spare))
            for box in ready
        )
        return Delivery.SENDING if any(can_go) else Delivery.QUEUED

    def _note(self, letter: _Letter, receipt: Receipt) -> None:
        letter.receipt = receipt
        if self._receipts.get(letter.topic.tag) != receipt:
            self._receipts.set(letter.topic.tag, receipt)

    def _is_current(self, letter: _Letter) -> bool:
        """Takes in what other tabs have done. False if one has posted another message since."""
        receipt = self._receipts.get(letter.topic.tag) or letter.receipt
        if receipt.digest == letter.receipt.digest:
            letter.receipt = receipt
        return receipt.digest == letter.receipt.digest

    def _offers(self) -> Iterator[_Offer]:
        """Every way in which a message may go, the best first."""
        lacking = [
            letter
            for tag, letter in self._letters.items()
            if not all(box.holds(tag, letter.text) for box in self._mailboxes)
            and self._is_current(letter)
        ]
        if not lacking:
            return
        lacking.sort(key=_place)
        spent = self._allowance.spent()
        for letter in lacking:
            tag, not_before = letter.topic.tag, self._wait_for_echo(letter)
            for box in self._by_promise(letter, spent):
                room = self._wait_for_room(letter, spent[box.connection.relay])
                yield _Offer(max(not_before, box.rest(tag), room), letter, box)

    def _by_promise(self, letter: _Letter, spent: dict[str, list[float]]) -> list[Mailbox]:
        """Those that lack the letter. One where the others were heard is one that they reach."""
        tag = letter.topic.tag
        boxes = [box for box in self._mailboxes if not box.holds(tag, letter.text)]
        if letter.receipt.is_delivered:
            boxes = [box for box in boxes if letter.copies[box.connection.relay] < MOST_COPIES]
        return sorted(
            boxes,
            key=lambda b: (b.is_doubtful, tag not in b.company, len(spent[b.connection.relay])),
        )

    def _wait_for_echo(self, letter: _Letter) -> float:
        """A message on its way, from this tab or another, has a moment before the next is tried."""
        waits = [0.0]
        if letter.receipt.sent_at != letter.sent_here_at:
            since = self._device_time() - letter.receipt.sent_at
            waits.append(ECHO_TIME - since if since >= 0 else 0.0)
        if not letter.receipt.is_delivered:
            times = (box.sent_at(letter.topic.tag, letter.text) for box in self._mailboxes)
            waits += [time + ECHO_TIME - self._clock.now() for time in times if time is not None]
        return max(waits)

    def _wait_for_room(self, letter: _Letter, spent: list[float]) -> float:
        if not letter.receipt.is_delivered:
            return wait_for_room(spent, _SPARE[letter.receipt.urgency])
        # In a pause a copy may take more, but leaves room for one turn in each game.
        games = sum(other.receipt.urgency is Urgency.TURN for other in self._letters.values())
        spare = max(_SPARE[Urgency.SPARE], ceil(games / len(self._mailboxes)))
        until_pause = self._played_at + PAUSE_IN_PLAY - self._clock.now()
        in_a_pause = max(until_pause, wait_for_room(spent, min(spare, _SPARE_WHILE_PLAYING)))
        return min(in_a_pause, wait_for_room(spent, _SPARE_WHILE_PLAYING))
