"""What all the clubs and games in one browser tab share."""

from collections.abc import Callable

from app.clock import Clock
from app.features.online.protocol.signing import Signatures
from app.features.online.transport.seam import Transport
from app.saves.library import Library

FOR_THE_OTHER_TAB = 5.0
"""Seconds in which the tab that made a change is left to send it."""
_LONGEST_TIMER = 86_400


class Tab:
    def __init__(
        self, library: Library, clock: Clock, transport: Transport, step: Callable[[], None]
    ) -> None:
        """`step` does all that has become due."""
        self.library, self.store = library, library.store
        self.clock, self.transport = clock, transport
        self.signatures = Signatures(transport.cryptography)
        self.met_newer_version = False
        self._step = step
        self._is_step_due = False
        self._quiet_until = self._wakes_at = 0.0

    def now(self) -> int:
        return int(self.transport.time())

    def changed(self) -> None:
        """Later, so that many changes make one message, and signing holds up no move."""
        if not self._is_step_due:
            self._is_step_due = True
            self.clock.call_later(0, self._take_step)

    def change_in(self, seconds: float) -> None:
        """Something becomes due then. The step that follows asks again for what is left."""
        seconds = min(max(seconds, 1), _LONGEST_TIMER)
        moment = self.clock.now() + seconds
        if not self.clock.now() < self._wakes_at <= moment:
            self._wakes_at = moment
            self.clock.call_later(seconds, self.changed)

    def _take_step(self) -> None:
        self._is_step_due = False
        self._step()

    def acted(self) -> None:
        """The player has done something in this tab."""
        self._quiet_until = 0.0
        self.changed()

    def other_tab_acted(self) -> None:
        if not self.is_quiet:
            self._quiet_until = self.clock.now() + FOR_THE_OTHER_TAB
            self.clock.call_later(FOR_THE_OTHER_TAB, self.acted)
        self.changed()

    @property
    def is_quiet(self) -> bool:
        return self._quiet_until > self.clock.now()
