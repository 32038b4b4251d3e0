"""Keeps the screen from going dark, where the browser can."""

from typing import Any

import js

from app.browser.callbacks import Report, callback
from app.browser.device import is_allowed


class WakeLock:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._listener: Any = None
        """There is one for as long as the lock is wanted."""
        self._lock: Any = None
        self._is_asking = False

    def hold(self, is_wanted: bool) -> None:
        if is_wanted and self._listener is None:
            # A browser takes the lock away from a page that is hidden.
            self._listener = callback(lambda _: self._ask(), self._report)
            js.document.addEventListener("visibilitychange", self._listener)
        elif not is_wanted and self._listener is not None:
            js.document.removeEventListener("visibilitychange", self._listener)
            self._listener.destroy()
            self._listener = None
            self._release()
        if is_wanted:
            self._ask()

    def _ask(self) -> None:
        is_held = self._lock is not None and not self._lock.released
        if is_held or self._is_asking or js.document.hidden:
            return
        if getattr(js.navigator, "wakeLock", None) and is_allowed("screen-wake-lock"):
            self._is_asking = True
            # A refusal, as to save the battery, leaves the screen as it always was.
            js.navigator.wakeLock.request("screen").then(self._take, lambda _: self._take(None))

    def _take(self, lock: Any) -> None:
        self._lock, self._is_asking = lock, False
        if self._listener is None:
            self._release()

    def _release(self) -> None:
        if self._lock is not None:
            self._lock.release()
        self._lock = None
