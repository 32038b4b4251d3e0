"""Fetches what is no part of the start, when it is first asked for."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from app import text
from app.browser import boot
from app.browser.callbacks import Report
from app.browser.tasks import Tasks

T = TypeVar("T")
SCREENS = "screens"
Action = Callable[[], None]


class Loader:
    """The player waits for one thing at a time. Asking for another, or moving on, ends the wait."""

    def __init__(self, report: Report) -> None:
        self._tasks = Tasks(report)
        self._loaded = set(boot.load_first_code())
        """The features, the games and `SCREENS`, once their code is here."""
        self._awaited: Awaitable[object] | None = None
        self._afterwards: list[Action] = []

    def has(self, download: str) -> bool:
        return download in self._loaded

    async def feature(self, name: str) -> None:
        """Raises `Unavailable`."""
        if not self.has(name):
            self._loaded.update(await boot.load_feature(name))
            text.use(boot.strings())

    def with_feature(self, name: str, action: Action, failed: Action) -> None:
        """At once if its download is here."""
        if self.has(name):
            action()
        else:
            self.wait_for(self.feature(name), lambda _: action(), failed)

    def fetch_screens(self) -> None:
        """Ahead of need. After a failure, whoever needs them asks again."""

        async def fetch() -> None:
            with suppress(boot.Unavailable):
                await self.screens()

        self._tasks.start(fetch())

    async def screens(self) -> None:
        """Raises `Unavailable`."""
        self._loaded.update(await boot.load_screens())

    def wait_for(self, download: Awaitable[T], then: Callable[[T], None], failed: Action) -> None:
        self._awaited = download
        self._tasks.start(self._wait(download, then, failed))

    def stop_waiting(self) -> None:
        self._awaited = None

    def when_nothing_is_awaited(self, then: Action) -> None:
        if self._awaited:
            self._afterwards.append(then)
        else:
            then()

    async def _wait(
        self, download: Awaitable[T], then: Callable[[T], None], failed: Action
    ) -> None:
        try:
            outcome = partial(then, await download)
        except boot.Unavailable:
            outcome = partial(failed)
        try:
            if self._awaited is download:
                self._awaited = None
                outcome()
        finally:
            while self._afterwards and not self._awaited:
                self._afterwards.pop()()
