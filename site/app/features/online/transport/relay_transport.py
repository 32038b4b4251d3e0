"""The transport itself: topics, the connections to all relays, and the outbox, kept in step."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

from app.clock import Clock
from app.features.online.transport.connection import Connection, Timer
from app.features.online.transport.host_time import HostTime
from app.features.online.transport.outbox import Outbox
from app.features.online.transport.seam import (
    LONGEST_MESSAGE,
    Cryptography,
    Delivery,
    Heard,
    Listener,
    Urgency,
)
from app.features.online.transport.topics import Topic, derive_topic, device_key, fits
from app.features.online.transport.uploads import Uploads
from app.features.online.transport.wire import Event, Wire
from app.saves.store import Store

GRACE = 2.0
"""How long after the first relay's answer a slower one is waited for."""


@dataclass
class _Followed:
    topic: Topic
    listener: Listener
    last_texts: dict[str, str] = field(default_factory=dict)
    """By sender, since each relay brings the same."""
    told: tuple[Delivery, bool, bool] = (Delivery.DELIVERED, False, False)


@dataclass
class _Question:
    answer: Callable[[bool], None]
    unanswered: list[Connection]
    is_confirmed: bool = False


class RelayTransport:
    def __init__(self, wire: Wire, store: Store, clock: Clock) -> None:
        self._wire, self._store, self._clock = wire, store, clock
        self._time = HostTime(wire, clock, self.progressed)
        self._connections = [Connection(relay, wire, clock, self) for relay in wire.relays]
        self._uploads = {c: Uploads(c, clock, self.progressed) for c in self._connections}
        self._outbox = Outbox(list(self._uploads.values()), store, clock, wire.device_time)
        self._tags: dict[str, str] = {}
        self._followed: dict[str, _Followed] = {}
        self._questions: list[_Question] = []
        self._timer = Timer(clock)
        self._is_step_due = self._awaits_other_tabs = False

    @property
    def relays(self) -> tuple[str, ...]:
        return self._wire.relays

    @property
    def cryptography(self) -> Cryptography:
        return self._wire.cryptography

    @property
    def is_cut_off(self) -> bool:
        return all(connection.has_failed for connection in self._connections)

    def time(self) -> float:
        return self._time.now()

    def follow(self, topic: str, listener: Listener) -> None:
        if topic in self._tags:
            followed = self._followed[self._tags[topic]]
            if followed.listener == listener:
                return
            derived = followed.topic
        else:
            derived = derive_topic(topic, device_key(self._store, self._wire), self.cryptography)
        self._tags[topic] = derived.tag
        self._followed[derived.tag] = _Followed(derived, listener)
        for connection in self._connections:
            connection.add(derived.tag)
        self.progressed()

    def unfollow(self, topic: str) -> None:
        if tag := self._tags.pop(topic, None):
            del self._followed[tag]
            self._outbox.withdraw(tag)
            for connection, uploads in self._uploads.items():
                connection.remove(tag)
                uploads.forget(tag)
            self.progressed()

    def post(self, topic: str, text: str, urgency: Urgency) -> None:
        if not text or not fits(text):
            raise ValueError(f"A message must have from 1 to {LONGEST_MESSAGE:,} bytes")
        self._outbox.post(self._followed[self._tags[topic]].topic, text, urgency)
        self.progressed()

    def withdraw(self, topic: str) -> None:
        self._outbox.withdraw(self._tags.get(topic, ""))
        self.progressed()

    def delivery(self, topic: str) -> Delivery:
        return self._outbox.delivery(self._tags.get(topic, ""))

    def is_caught_up(self, topic: str) -> bool:
        return self._until_caught_up(self._tags.get(topic, "")) <= 0

    def confirm(self, answer: Callable[[bool], None]) -> None:
        for connection in self._connections:
            connection.fetch_again(self._followed)
        working = [connection for connection in self._connections if not connection.has_failed]
        self._questions.append(_Question(answer, working or list(self._connections)))
        self.wake()

    def wake(self) -> None:
        """For when the page is shown or focused again, or the network is back."""
        for connection in self._connections:
            connection.wake()
        self.progressed()

    # What the connections report

    def receive(self, connection: Connection, event: Event) -> None:
        followed = self._followed.get(event.tag)
        text = followed.topic.open(event) if followed else None
        if followed is None or text is None:
            return
        is_own, uploads = event.sender == followed.topic.sender, self._uploads[connection]
        if is_own:
            uploads.heard_own(event.tag, event.stamp, text)
            self._outbox.notice_delivery(event.tag)
            self.progressed()
        else:
            uploads.shared_tags.add(event.tag)
        if followed.last_texts.get(event.sender) != text:
            followed.last_texts[event.sender] = text
            followed.listener.heard(Heard(text, event.sender, event.stamp, is_own))

    def opened(self, connection: Connection) -> None:
        self._time.retry()
        self._outbox.reconnected(connection.relay)

    def lost(self, connection: Connection) -> None:
        self._uploads[connection].reset()
        for question in self._questions:
            question.unanswered = [c for c in question.unanswered if c is not connection]
        self.progressed()

    def progressed(self) -> None:
        if not self._is_step_due:
            self._is_step_due = True
            self._timer.set(0, self._step)

    # One step does all that has become possible

    def _step(self) -> None:
        self._is_step_due = False
        if self._followed:
            self._time.check()
        waits = [uploads.chase() for uploads in self._uploads.values()]
        for connection in self._connections:
            connection.proceed()
        if not (self._time.is_checking or self._awaits_other_tabs):
            waits.append(self._outbox.wait())
            if waits[-1] <= 0:
                self._awaits_other_tabs = True
                self._wire.exclusively(self._send)
        waits += map(self._until_caught_up, self._followed)
        wait = min((wait for wait in waits if wait > 0), default=inf)
        if wait < inf and not self._is_step_due:
            self._timer.set(wait, self._step)
        self._tell_listeners()
        self._answer_questions()

    def _send(self) -> None:
        self._awaits_other_tabs = False
        self.progressed()
        self._outbox.send_due(self.time())

    def _until_caught_up(self, tag: str) -> float:
        times = [c.fetched_at[tag] for c in self._connections if tag in c.fetched_at]
        if not times or self._time.is_checking:
            return inf
        if all(tag in c.fetched_at or c.has_failed for c in self._connections):
            return 0.0
        return min(times) + GRACE - self._clock.now()

    def _tell_listeners(self) -> None:
        is_cut_off = self.is_cut_off
        for tag, followed in list(self._followed.items()):
            state = self._outbox.delivery(tag), self._until_caught_up(tag) <= 0, is_cut_off
            if state != followed.told and self._followed.get(tag) is followed:
                followed.told = state
                followed.listener.changed()

    def _answer_questions(self) -> None:
        """Every working relay must answer or fail, since a turn may so far be at one alone."""
        for question in list(self._questions):
            waiting = [c for c in question.unanswered if any(map(c.is_fetching, self._followed))]
            question.is_confirmed |= bool(self._followed) and waiting != question.unanswered
            question.unanswered = waiting
            if not (waiting or self._time.is_checking):
                self._questions.remove(question)
                question.answer(question.is_confirmed)
