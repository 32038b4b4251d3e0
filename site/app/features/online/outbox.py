"""When a room's message goes to which relay, and whether it has arrived."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from app.clock import Clock
from app.features.online.allowance import Allowance
from app.features.online.messages import Message
from app.features.online.relay_connection import MOST_REFILLS, Mark, RelayConnection

# How many of the minute's messages each kind leaves for the ends of turns.
SPARE_WITHIN_A_TURN = 4
SPARE_FOR_WHAT_CAN_WAIT = 2
_TRIES_ONCE_DELIVERED = 2


class Delivery(Enum):
    DELIVERED = "a relay has said OK to all that this device has to say"
    CONNECTING = "no relay has answered yet"
    SENDING = "it is on its way"
    QUEUED = "it waits for the allowance"
    FAILED = "no relay answers, or none takes it"


class Outgoing(NamedTuple):
    mark: Mark
    write: Callable[[], Message]
    key: str
    is_urgent: bool
    is_delivered: bool


class Outbox:
    def __init__(
        self,
        lines: list[RelayConnection],
        allowance: Allowance,
        clock: Clock,
        again: Callable[[], None],
    ) -> None:
        """`again` is called when something that had to wait may go."""
        self.lines, self._allowance, self._clock, self._again = lines, allowance, clock, again
        self._cancel: Callable[[], None] | None = None

    @property
    def open_lines(self) -> list[RelayConnection]:
        return [line for line in self.lines if line.is_open]

    @property
    def is_cut_off(self) -> bool:
        return all(not line.is_open and line.failures for line in self.lines)

    def has_plenty(self) -> bool:
        waits = (self._allowance.wait(line.relay, SPARE_WITHIN_A_TURN) for line in self.open_lines)
        return not any(waits)

    def send(self, letter: Outgoing, not_before: float) -> None:
        self.stop()
        waits, message, now = [], None, self._clock.now()
        for line in self.open_lines:
            if line.is_sending or not self._is_wanted(line, letter):
                continue
            spare = 0 if letter.is_urgent and line.lacks(letter.mark) else SPARE_FOR_WHAT_CAN_WAIT
            wait = max(
                self._allowance.wait(line.relay, spare), line.rests_until - now, not_before - now
            )
            if wait > 0:
                waits.append(wait)
            else:
                message = message or letter.write()
                self._allowance.spend(line.relay)
                line.send(message, letter.mark, letter.key)
        if waits:
            self._cancel = self._clock.call_later(min(waits), self._wake)

    @staticmethod
    def _is_wanted(line: RelayConnection, letter: Outgoing) -> bool:
        if letter.is_delivered and line.refusals >= _TRIES_ONCE_DELIVERED:
            # It gets one try at each new message, when that is not delivered yet.
            return False
        return line.lacks(letter.mark) or (line.has_forgotten and line.refills < MOST_REFILLS)

    def _wake(self) -> None:
        self._cancel = None
        self._again()

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def progress(self) -> Delivery:
        """Of a message that no relay has taken yet."""
        willing = [line for line in self.open_lines if not line.is_unwilling]
        if willing:
            waits = (
                not line.is_sending and (line.refusals or self._allowance.wait(line.relay))
                for line in willing
            )
            return Delivery.QUEUED if all(waits) else Delivery.SENDING
        untried = any(not line.is_open and not line.failures for line in self.lines)
        return Delivery.CONNECTING if untried else Delivery.FAILED
