"""A `TextCache` in the browser's cache storage, which takes nothing of localStorage's quota."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from app.browser import boot, page
from app.browser.callbacks import Report
from app.browser.tasks import Tasks

MOST_TEXTS = 50


class ReviewCache:
    """Where storage is denied or full, it holds nothing."""

    def __init__(self, report: Report) -> None:
        self._tasks = Tasks(report)

    def get(self, name: str, take: Callable[[str | None], None]) -> None:
        self._tasks.start(self._get(name, take))

    def put(self, name: str, text: str) -> None:
        self._tasks.start(self._put(name, text))

    async def _get(self, name: str, take: Callable[[str | None], None]) -> None:
        text = None
        with suppress(JsException, AttributeError):
            if response := await (await _cache()).match(_address(name)):
                text = await response.text()
        take(text)

    async def _put(self, name: str, text: str) -> None:
        with suppress(JsException, AttributeError):
            cache = await _cache()
            await cache.put(_address(name), js.Response.new(text))
            # The least recently written come first.
            for request in list(await cache.keys())[:-MOST_TEXTS]:
                await cache.delete(request)


async def _cache() -> Any:
    return await js.caches.open(f"wartable-reviews {page.own_address()}")


def _address(name: str) -> str:
    return f"reviews/{name}?{boot.version()}"
