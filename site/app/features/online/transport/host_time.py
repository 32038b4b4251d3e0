"""The time of day. Relays refuse messages from the future, so the site's own host corrects it."""

from collections.abc import Callable

from app.clock import Clock
from app.features.online.transport.wire import HostDate, Wire

TOLERANCE = 60
_BETWEEN_LOOKS = 2
_LONGEST_LOOK = 10


class HostTime:
    def __init__(self, wire: Wire, clock: Clock, on_checked: Callable[[], None]) -> None:
        self._wire, self._clock, self._on_checked = wire, clock, on_checked
        self._error = 0.0
        self._checked_at_lead: float | None = None
        self._has_answer = False
        self.is_checking = False

    def now(self) -> float:
        return self._wire.device_time() - self._error

    def check(self) -> None:
        """Asks the host at first, and whenever the device's clock has been set or has slept."""
        lead, before = self._wire.device_time() - self._clock.now(), self._checked_at_lead
        if not self.is_checking and (before is None or abs(lead - before) > TOLERANCE):
            self._checked_at_lead, self.is_checking = lead, True
            self._wire.ask_host(self._first_look)

    def retry(self) -> None:
        """The network is back, so a host that did not answer may do so now."""
        if not (self._has_answer or self.is_checking):
            self._checked_at_lead = None

    def _first_look(self, first: HostDate | None) -> None:
        if first is None:
            self._finish(None)
        elif first.age <= TOLERANCE or abs(self._wire.device_time() - first.date) <= TOLERANCE:
            self._finish(first.date)
        else:
            # A cache keeps `Date` and counts `Age` from it. Netlify sends `Age` too, but its `Date`
            # is the present. A second look tells them apart.
            self._clock.call_later(
                _BETWEEN_LOOKS,
                lambda: self._wire.ask_host(lambda second: self._second_look(first, second)),
            )

    def _second_look(self, first: HostDate, second: HostDate | None) -> None:
        if second is None:
            self._finish(None)
        else:
            date_runs = 0 < second.date - first.date <= _LONGEST_LOOK
            self._finish(second.date if date_runs else second.date + second.age)

    def _finish(self, time: float | None) -> None:
        self.is_checking, self._has_answer = False, time is not None
        if time is not None:
            error = self._wire.device_time() - time
            self._error = error if abs(error) > TOLERANCE else 0.0
        self._on_checked()
