"""A clock that the caller turns."""

import heapq
from collections.abc import Callable
from itertools import count

EPOCH = 1_800_000_000


class TurnedClock:
    def __init__(self) -> None:
        self._time = 0.0
        self._numbers = count()
        self._due: list[tuple[float, int]] = []
        self._calls: dict[int, Callable[[], None]] = {}

    def now(self) -> float:
        return self._time

    def time(self) -> float:
        """Seconds since 1970."""
        return EPOCH + self._time

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        number = next(self._numbers)
        self._calls[number] = callback
        # As in a browser, a timer takes a moment.
        heapq.heappush(self._due, (self._time + max(seconds, 0.001), number))

        def cancel() -> None:
            self._calls.pop(number, None)

        return cancel

    def advance(self, seconds: float) -> None:
        end = self._time + seconds
        while self._due and self._due[0][0] <= end:
            self._time, number = heapq.heappop(self._due)
            if callback := self._calls.pop(number, None):
                callback()
        self._time = end
