"""What the boot script offers as `window.wartable`."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

import js
import sitecustomize
from pyodide.ffi import JsException

_scripts: dict[str, Any] = {}


class Unavailable(Exception):
    """Something could not be downloaded or made."""


async def _result(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        raise Unavailable(str(error)) from error


def version() -> str:
    return str(js.wartable.version)


def licences_address() -> str:
    return str(js.wartable.licences)


def icon_path(name: str) -> str:
    return str(getattr(js.wartable.icons, name))


def language() -> str:
    return str(js.wartable.language)


def languages() -> dict[str, str]:
    """Their names by code."""
    return dict(json.loads(js.wartable.languagesJson))


def strings() -> dict[str, str]:
    return dict(json.loads(js.wartable.stringsJson))


async def set_language(code: str) -> None:
    await _result(js.wartable.setLanguage(code))


def fetch_data(name: str, take: Callable[[bytes | None], None]) -> None:
    js.wartable.fetchData(name).then(lambda data: take(data.to_bytes()), lambda _: take(None))


async def data(name: str) -> bytes:
    return bytes((await _result(js.wartable.fetchData(name))).to_bytes())


async def qr_code(text: str) -> str:
    """As SVG."""
    return str(await _result(js.wartable.qr(text)))


def relays() -> tuple[str, ...]:
    """Empty in a site without online play."""
    return tuple(js.wartable.relays)


def has_feature(name: str) -> bool:
    return bool(js.wartable.hasFeature(name))


def _install(packs: Any) -> list[str]:
    for pack in packs:
        if pack.name not in _scripts:
            _scripts[pack.name], archive = pack.script, f"/lib/{pack.name}.zip"
            with open(archive, "wb") as file:
                file.write(pack.zip.to_bytes())
            sitecustomize.ARCHIVES.add(archive)
    return [pack.name for pack in packs]


async def load_feature(name: str) -> list[str]:
    """Makes it importable, with the screens and the features that it needs. Returns their names."""
    return _install(await _result(js.wartable.loadFeature(name)))


def load_first_code() -> list[str]:
    """What came for the first address: one game, or the same as `load_screens` brings."""
    return _install(js.wartable.firstCode)


async def load_screens() -> list[str]:
    """With every game, since most may show any."""
    return _install(await _result(js.wartable.loadCodeFor("")))


def script_of(feature: str) -> Any:
    """The module that its scripts/index.js is, once it has been loaded."""
    return _scripts[feature]


def is_left_alone() -> bool:
    return bool(js.wartable.isLeftAlone())


def update_is_ready() -> bool:
    return bool(js.wartable.updateReady)


def apply_update() -> None:
    js.wartable.applyUpdate()
