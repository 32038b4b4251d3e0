"""localStorage, which may be full, or denied altogether."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import js
from pyodide.ffi import JsException

from app.saves.store import StorageError


@contextmanager
def _refusable() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:
        raise StorageError from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _refusable():
            value = js.localStorage.getItem(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with _refusable():
            js.localStorage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _refusable():
            js.localStorage.removeItem(key)

    def items(self) -> Mapping[str, str]:
        # One call for all the keys: crossing into JavaScript is what costs.
        with _refusable():
            return dict(json.loads(js.JSON.stringify(js.Object.entries(js.localStorage))))


async def ask_to_persist() -> None:
    """Some browsers erase the storage of a site that is not visited, unless it asks."""
    with suppress(JsException, AttributeError):
        await js.navigator.storage.persist()
