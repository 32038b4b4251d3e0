"""A picture as a PNG file, and the ways to hand it over."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from app.browser import device
from app.browser.boot import Unavailable
from app.browser.device import js_object, succeeds

_PNG = "image/png"


class PictureFile:
    """It is made ahead, since the share sheet and the clipboard will not wait after a tap."""

    def __init__(self, blob: Any, name: str) -> None:
        self._file = js.File.new(to_js([blob]), name, js_object(type=_PNG))
        self.address = str(js.URL.createObjectURL(self._file))
        """For an `<img>`, until `release`."""

    def release(self) -> None:
        js.URL.revokeObjectURL(self.address)

    def save(self) -> None:
        device.download(self._file.name, self._file)

    def share(self) -> Awaitable[bool]:
        """The file alone: given words too, some apps take those and drop the picture."""
        return succeeds(js.navigator.share(js_object(files=[self._file])))

    def copy(self) -> Awaitable[bool]:
        entry = js.ClipboardItem.new(js_object(**{_PNG: self._file}))
        return succeeds(device.clipboard().write(to_js([entry])))


def can_share() -> bool:
    sample = js.File.new(to_js([""]), "sample.png", js_object(type=_PNG))
    return hasattr(js.navigator, "canShare") and js.navigator.canShare(js_object(files=[sample]))


def can_copy() -> bool:
    return hasattr(js, "ClipboardItem") and bool(device.clipboard())


async def painted(painting: str, name: str) -> PictureFile:
    """`painting` is as canvas/painter.py writes it. Raises `Unavailable`."""
    for font in js.document.fonts:
        # Without it the picture is plainer, as the game then is.
        with suppress(JsException):
            await font.load()
    canvas = js.OffscreenCanvas.new(1, 1)
    try:
        js.wartable.canvas.paintInline(canvas, painting)
        return PictureFile(await canvas.convertToBlob(js_object(type=_PNG)), name)
    except JsException as error:
        raise Unavailable(str(error)) from error
    finally:
        # Safari frees a canvas's memory late unless it is shrunk.
        canvas.width = 0
