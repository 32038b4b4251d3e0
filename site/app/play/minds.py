"""A game's bots and adviser, with any data that they need fetched first."""

from collections.abc import Callable
from contextlib import suppress
from math import inf

from app.clock import Clock, Routine, Runner
from pygame_core import Match
from pygame_core.mind import Mind

Fetch = Callable[[str, Callable[[bytes | None], None]], None]
"""Downloads a data file by name, and hands over its bytes, or None if it could not."""

# Seconds from the start of a download. Advice then goes by estimates and says so; a bot asks.
WHILE_PLAY_WAITS = 0.8
WHILE_ADVICE_WAITS = 8.0
_RETRY_SECONDS = 5.0
_POLL_SECONDS = 0.05
# The other levels look nothing up, so their games need not wait for a download.
_LEVEL_WITH_DATA = "master"


class _Download:
    def __init__(self, clock: Clock, fetch: Fetch, mind: Mind, name: str) -> None:
        self._clock, self._fetch, self._mind, self._name = clock, fetch, mind, name
        self.began = clock.now()
        self.unpacking = False
        self.failed_at: float | None = None
        fetch(name, self._arrived)

    def retry_if_due(self) -> None:
        if self.failed_at is not None and self._clock.now() - self.failed_at >= _RETRY_SECONDS:
            self.failed_at = None
            self._fetch(self._name, self._arrived)

    def _arrived(self, data: bytes | None) -> None:
        if data is None:
            self.failed_at = self._clock.now()
        else:
            self.unpacking = True
            Runner(self._clock).start(self._unpack(data))

    def _unpack(self, data: bytes) -> Routine[None]:
        with suppress(ValueError):
            yield from self._mind.load(self._name, data)
            return
        self.unpacking, self.failed_at = False, self._clock.now()


class Minds:
    def __init__(self, clock: Clock, fetch: Fetch) -> None:
        self._clock, self._fetch = clock, fetch
        self._downloads: dict[str, _Download] = {}
        self._offered: Match | None = None
        self._excused: Match | None = None

    def prepare(self, match: Match) -> _Download | None:
        """Sees to it that what this game lacks is on its way."""
        mind = match.game.mind()
        name = mind.missing_data(match.start)
        if name is None:
            return None
        if name not in self._downloads:
            self._downloads[name] = _Download(self._clock, self._fetch, mind, name)
        self._downloads[name].retry_if_due()
        return self._downloads[name]

    def for_bot(
        self, match: Match, level: str, exact: bool, overdue: Callable[[], None] = lambda: None
    ) -> Routine[Mind]:
        """The master waits for its data, and calls `overdue` once, until told to `go_without`.

        That is never offered if `exact`, where others have agreed to that rank.
        """
        if level == _LEVEL_WITH_DATA:
            is_free = not exact and match.header.daily is None
            self._offered = match if is_free else None
            yield from self._wait(
                match, WHILE_PLAY_WAITS, overdue, lambda: is_free and self._excused is match
            )
        return match.game.mind()

    def may_go_without(self, match: Match) -> bool:
        return self._offered is match

    def go_without(self, match: Match) -> None:
        """The master plays this game by estimates until its data comes."""
        self._excused = match

    def ready(
        self, match: Match, patience: float, overdue: Callable[[], None] = lambda: None
    ) -> Routine[Mind]:
        """A daily battle must be the same everywhere, so it waits on, and calls `overdue` once."""
        yield from self._wait(match, patience, overdue, lambda: match.header.daily is None)
        return match.game.mind()

    def _wait(
        self,
        match: Match,
        patience: float,
        overdue: Callable[[], None],
        may_give_up: Callable[[], bool],
    ) -> Routine[None]:
        # The first time, importing the bots is as much as one slice should do.
        match.game.mind()
        yield None
        is_told = False
        while (download := self.prepare(match)) is not None:
            late = download.failed_at is not None or self._clock.now() - download.began >= patience
            if late and not download.unpacking and patience < inf:
                if may_give_up():
                    return
                if not is_told:
                    is_told = True
                    overdue()
            yield _POLL_SECONDS
