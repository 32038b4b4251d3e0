"""The streak: days in a row on which I solved a puzzle or finished a game."""

import re
import time
from typing import NamedTuple

from app.saves.progress_logs import DAYS
from app.saves.save import Save, read_save
from app.saves.store import Store

DAY = 86_400
_SITTING = 2 * 3600
"""In seconds."""
_FLIGHT_EAST = 180
"""In minutes. More than summer time moves a clock."""
_FACT = re.compile("([0-9]{1,7}) (-?[0-9]{1,4})")


class LocalTime(NamedTuple):
    seconds: int
    """Since 1970, in UTC."""
    offset: int
    """How many minutes the local clock is ahead of UTC."""

    @property
    def day(self) -> int:
        """The local date, in days since 1970."""
        return (self.seconds + self.offset * 60) // DAY

    @property
    def seconds_left(self) -> int:
        """Until the next local midnight."""
        return DAY - (self.seconds + self.offset * 60) % DAY

    def sitting_from(self, since: int | None) -> "LocalTime | None":
        """When what was opened at those seconds began, if this is still the same sitting."""
        is_same = since is not None and 0 <= self.seconds - since <= _SITTING
        return LocalTime(since or 0, self.offset) if is_same else None


def local_time() -> LocalTime:
    seconds = int(time.time())
    return LocalTime(seconds, time.localtime(seconds).tm_gmtoff // 60)


def note_day(store: Store, now: LocalTime, since: int | None = None) -> None:
    """A sitting that runs past midnight counts for the day before, unless that counts already."""
    began = now.sitting_from(since) or now
    day = began.day if began.day != now.day and began.day not in days_played(store) else now.day
    DAYS.add(store, f"{day:05} {now.offset}")


def note_finish(store: Store, saved_before: str | None, since: int | None = None) -> None:
    """Of a finished game that is being saved. It counts only on the day that it ends here."""
    before = read_save("", saved_before or "")
    if isinstance(before, Save) and not before.over:
        note_day(store, local_time(), since)


class Streak(NamedTuple):
    days: int
    """It lasts through today, even if today does not count yet."""
    longest: int
    has_today: bool

    @property
    def earned(self) -> int:
        """Nothing until today counts, so that a failed puzzle does not seem to have kept it."""
        return self.days if self.has_today else 0


def days_played(store: Store) -> dict[int, list[int]]:
    """Each with the offsets that the clock had."""
    days: dict[int, list[int]] = {}
    for fact in filter(None, map(_FACT.fullmatch, DAYS.read(store))):
        days.setdefault(int(fact[1]), []).append(int(fact[2]))
    return days


def streak(store: Store, now: LocalTime) -> Streak:
    days = days_played(store)

    def reaches(day: int, later: int, offsets: list[int]) -> bool:
        """A flight east can swallow a date."""
        gap = later - day
        return gap <= 1 or (gap == 2 and max(offsets) - min(days[day]) >= _FLIGHT_EAST)

    runs: list[list[int]] = []
    for day in sorted(days):
        if not (runs and reaches(runs[-1][-1], day, days[day])):
            runs.append([])
        runs[-1].append(day)
    # After a flight west, the last day that counts may be tomorrow.
    alive = (r for r in runs if r[0] <= now.day + 1 and reaches(r[-1], now.day, [now.offset]))
    return Streak(max(map(len, alive), default=0), max(map(len, runs), default=0), now.day in days)
