"""At most six messages a minute to a relay, from all of a device's tabs and games together."""

from collections import defaultdict
from collections.abc import Callable

from app.clock import Clock
from app.saves.store import Store, read_object, write_object

MOST_MESSAGES = 6
WINDOW = 61.0
"""A second over the minute, for messages that are held up on the way."""
# Not under the prefix of what goes into backups.
KEY = "wartable-sent"


class Allowance:
    def __init__(self, store: Store, clock: Clock, time: Callable[[], float]) -> None:
        self._store, self._clock, self._time = store, clock, time
        self._own: dict[str, list[float]] = defaultdict(list)
        """This page's messages on the steady clock, which setting the time of day cannot hurry."""

    def wait(self, relay: str, spare: int = 0) -> float:
        """Seconds until a message can go and leave room for `spare` more."""
        most, waits = MOST_MESSAGES - spare, [0.0]
        stored = self._stored().get(relay, [])
        for times, now in ((stored, self._time()), (self._own[relay], self._clock.now())):
            if len(times) >= most:
                waits.append(sorted(times)[-most] + WINDOW - now)
        return max(waits)

    def spend(self, relay: str) -> None:
        stored = self._stored()
        stored[relay] = [*stored.get(relay, []), self._time()][-MOST_MESSAGES:]
        self._store.set(KEY, write_object(stored))
        self._own[relay] = [*self._own[relay], self._clock.now()][-MOST_MESSAGES:]

    def _stored(self) -> dict[str, list[float]]:
        now = self._time()
        stored = {
            relay: [float(time) for time in times if isinstance(time, float | int)]
            for relay, times in read_object(self._store.get(KEY)).items()
            if isinstance(times, list)
        }
        if any(time > now for times in stored.values() for time in times):
            # The clock has been set back. These count as just sent, and so last one more minute.
            stored = {relay: [min(time, now) for time in times] for relay, times in stored.items()}
            self._store.set(KEY, write_object(stored))
        return stored
