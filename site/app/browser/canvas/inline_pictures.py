"""A board's pictures among HTML, each on a small canvas."""

from typing import Any

import js

from app.browser.canvas.painter import canvas_size, painting
from app.drawing.palette import DARK, LIGHT
from app.drawing.scene import Picture
from app.markup import Markup, h


class InlinePictures:
    def __init__(self) -> None:
        self._numbers: dict[Picture, int] = {}

    def place(self, picture: Picture) -> Markup:
        number = self._numbers.setdefault(picture, len(self._numbers))
        return h("canvas", data_picture=number, aria_hidden=True)

    def paint(self, node: Any) -> None:
        """Call once the places stand inside the node."""
        palette = DARK if js.document.documentElement.dataset.theme == "dark" else LIGHT
        ratio, pictures = max(2, js.devicePixelRatio), list(self._numbers)
        for canvas in node.querySelectorAll("[data-picture]"):
            picture = pictures[int(canvas.dataset.picture)]
            canvas.style.width = f"{canvas_size(picture, ratio)[0] / ratio}px"
            js.wartable.canvas.paintInline(canvas, painting(picture, palette, ratio))
