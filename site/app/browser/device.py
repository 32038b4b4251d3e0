"""The clipboard, the share sheet, the screen, files and the calendar."""

from collections.abc import Awaitable, Sequence
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from app.browser import boot
from app.browser.page import Element, matches, root

_DAY = 86_400_000


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def is_allowed(feature: str) -> bool:
    """Most frames are denied most features. Only some browsers say so beforehand."""
    policy = getattr(js.document, "featurePolicy", None)
    return not policy or bool(policy.allowsFeature(feature))


def has_been_used() -> bool:
    activation = getattr(js.navigator, "userActivation", None)
    return bool(activation and activation.hasBeenActive)


def vibrate(milliseconds: Sequence[int]) -> None:
    """On and off by turns, where the device can. Browsers allow it only after a gesture."""
    if hasattr(js.navigator, "vibrate") and has_been_used():
        js.navigator.vibrate(to_js(list(milliseconds)))


def clipboard() -> Any:
    """None where this page may not write to it."""
    return getattr(js.navigator, "clipboard", None) if is_allowed("clipboard-write") else None


def copy(text: str) -> Awaitable[bool]:
    """Not a coroutine: WebKit allows this, and `share`, only within the tap itself."""
    writable = clipboard()
    return succeeds(writable.writeText(text) if writable else None)


def can_share() -> bool:
    return hasattr(js.navigator, "share")


def share(text: str) -> Awaitable[bool]:
    """Whether the sheet opened; closing it again is no failure."""
    field = "text" if " " in text else "url"
    return succeeds(js.navigator.share(js_object(**{field: text})))


async def succeeds(promise: Awaitable[object] | None) -> bool:
    if promise is None:
        return False
    try:
        await promise
    except JsException as error:
        return bool(error.name == "AbortError")
    return True


def is_touch_only() -> bool:
    """No browser says whether there is a keyboard; a mouse or a touchpad is the best sign."""
    return matches("(pointer: coarse)") and not matches("(any-pointer: fine)")


def can_fill_screen() -> bool:
    """Not on an iPhone, nor in a frame that does not allow it."""
    return bool(getattr(js.document, "fullscreenEnabled", False))


def fills_screen() -> bool:
    return bool(getattr(js.document, "fullscreenElement", None))


def toggle_full_screen() -> None:
    asked = js.document.exitFullscreen() if fills_screen() else root().requestFullscreen()
    # A refusal leaves the page as it is, which needs no message.
    asked.catch(lambda _: None)


def download(name: str, text: str) -> None:
    blob = js.Blob.new(to_js([text]), js_object(type="application/octet-stream"))
    anchor = js.document.createElement("a")
    anchor.href = js.URL.createObjectURL(blob)
    anchor.download = name
    anchor.click()
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, anchor.href), 60_000)


async def chosen_files(field: Element, limit: int) -> list[tuple[str, bytes]]:
    """Names and contents. A file is read to one byte past the limit, which shows it too large."""
    files = list(field.files)
    field.value = ""
    return [(f.name, (await f.slice(0, limit + 1).arrayBuffer()).to_bytes()) for f in files]


def today(days_ahead: int = 0) -> str:
    """The local date, as YYYY-MM-DD."""
    now = js.Date.new(js.Date.now() + days_ahead * _DAY)
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"


def is_date(text: str) -> bool:
    written = js.Date.new(text).toJSON()
    return bool(written) and written[:10] == text


@cache
def _date_format(language: str) -> Any:
    tags = [tag for tag in js.navigator.languages if tag.startswith(language)]
    try:
        return js.Intl.DateTimeFormat.new(to_js([*tags, language]), js_object(dateStyle="medium"))
    except JsException:
        return js.Intl.DateTimeFormat.new(language, js_object(dateStyle="medium"))


def written_date(milliseconds: int) -> str:
    return str(_date_format(boot.language()).format(float(milliseconds)))


def written_day(date: str) -> str:
    """Of YYYY-MM-DD. What is no date stays as it is."""
    return written_date(js.Date.parse(f"{date}T12:00")) if is_date(date) else date
