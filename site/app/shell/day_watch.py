"""Draws the page again when the date changes under it."""

from app.browser import device
from app.saves.streak import local_time
from app.ui.component import App

_LONGEST_WAIT = 60
"""In seconds. A timer stands still while the device sleeps, and knows nothing of time zones."""


class DayWatch:
    def __init__(self, app: App) -> None:
        self._app, self._date = app, device.today()
        self._tick()

    def look(self) -> None:
        date, self._date = self._date, device.today()
        if date != self._date:
            self._app.redraw()

    def _tick(self) -> None:
        self._app.clock.call_later(min(local_time().seconds_left, _LONGEST_WAIT), self._tick)
        self.look()
