"""At most six messages a minute to a relay, from all of a device's tabs and games together."""

from collections import defaultdict
from collections.abc import Callable
from itertools import zip_longest

from app.clock import Clock
from app.saves import schema
from app.saves.store import Store, write_object

MOST_MESSAGES = 6
WINDOW = 61.0
"""A second over the minute, for messages that are held up on the way."""
# Not under the prefix of what goes into backups.
KEY = "wartable-sent"
_TIMES: schema.Read[dict[str, list[float]]] = schema.by_name(
    schema.each(schema.number(), list, MOST_MESSAGES)
)


class Allowance:
    def __init__(self, store: Store, clock: Clock, device_time: Callable[[], float]) -> None:
        self._store, self._clock, self._time = store, clock, device_time
        self._own: dict[str, list[float]] = defaultdict(list)
        """This page's messages on the steady clock, which setting the time of day cannot hurry."""

    def spent(self) -> dict[str, list[float]]:
        """By relay: for how many more seconds each recent message counts, the longest first."""
        stored, spent = self._stored(), defaultdict[str, list[float]](list)
        for relay in {*stored, *self._own}:
            shared = _remaining(stored.get(relay, []), self._time())
            own = _remaining(self._own[relay], self._clock.now())
            spent[relay] = [max(pair) for pair in zip_longest(shared, own, fillvalue=0.0)]
        return spent

    def spend(self, relay: str) -> None:
        stored = self._stored()
        stored[relay] = [*stored.get(relay, []), self._time()][-MOST_MESSAGES:]
        self._store.set(KEY, write_object(stored))
        self._own[relay] = [*self._own[relay], self._clock.now()][-MOST_MESSAGES:]

    def _stored(self) -> dict[str, list[float]]:
        now = self._time()
        stored = {
            relay: [time for time in times if time > now - WINDOW]
            for relay, times in (schema.parse(_TIMES, self._store.get(KEY)) or {}).items()
        }
        if any(time > now for times in stored.values() for time in times):
            # The clock has been set back. These count as just sent, and so last one more minute.
            stored = {relay: [min(time, now) for time in times] for relay, times in stored.items()}
            self._store.set(KEY, write_object(stored))
        return stored


def _remaining(times: list[float], now: float) -> list[float]:
    return sorted((time + WINDOW - now for time in times if time + WINDOW > now), reverse=True)


def wait_for_room(spent: list[float], spare: int) -> float:
    """Seconds until a message can go to a relay and leave room for `spare` more."""
    most = MOST_MESSAGES - spare
    return spent[most - 1] if len(spent) >= most else 0.0
