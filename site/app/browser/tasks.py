"""Work that goes on between events, without ever stalling the page."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

from app.browser.callbacks import Report
from pygame_core import Thinking

T = TypeVar("T")
SLICE = 0.008


class Tasks:
    """Coroutines that end together. One that raises is reported."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._running: set[asyncio.Future[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def cancel(self) -> None:
        for task in list(self._running):
            task.cancel()

    def _finished(self, task: "asyncio.Future[None]") -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._report(error)


async def think(thinking: Thinking[T]) -> T:
    """Run in slices, between which the browser draws and listens."""
    try:
        while True:
            pause_at = time.perf_counter() + SLICE
            while time.perf_counter() < pause_at:
                next(thinking)
            await asyncio.sleep(0)
    except StopIteration as stop:
        result: T = stop.value
        return result


class Pause:
    """A wait that can be cut short."""

    def __init__(self) -> None:
        self._cut = asyncio.Event()

    def reset(self) -> None:
        self._cut = asyncio.Event()

    def cut(self) -> None:
        self._cut.set()

    async def wait(self, seconds: float) -> None:
        """Returns at once if there has been a `cut` since the last `reset`."""
        cut = self._cut
        if seconds <= 0 or cut.is_set():
            await asyncio.sleep(0)
            return
        try:
            async with asyncio.timeout(seconds):
                await cut.wait()
        except TimeoutError:
            return
