"""What the Embed dialog needs of the browser."""

import json
from collections.abc import Callable

import js

from app.browser.callbacks import Report, callback
from app.browser.page import Element


def fetch_strings(code: str, take: Callable[[dict[str, str] | None], None]) -> None:
    """Of any language, while the page stays in its own."""
    js.wartable.fetchStrings(code).then(lambda text: take(json.loads(text)), lambda _: take(None))


class ScaledFrame:
    """Shows a frame whole in its holder, at the width and height that its attributes give."""

    def __init__(self, holder: Element, report: Report) -> None:
        self._holder = holder
        self._on_resize = callback(lambda *_: self.fit(), report)
        js.window.addEventListener("resize", self._on_resize)

    def fit(self) -> None:
        if frame := self._holder.querySelector("iframe"):
            room, width = self._holder.clientWidth, int(frame.width)
            scale = min(1, room / width)
            frame.style.cssText = f"scale:{scale};left:{(room - width * scale) / 2}px"
            self._holder.style.height = f"{int(frame.height) * scale}px"

    def close(self) -> None:
        js.window.removeEventListener("resize", self._on_resize)
        self._on_resize.destroy()
