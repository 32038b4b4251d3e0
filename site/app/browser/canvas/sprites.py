"""Pictures painted once, at the screen's own resolution, and kept while they are in use."""

from collections.abc import Iterable
from itertools import count
from math import prod
from typing import Any

from app.browser.canvas.painter import canvas_size, painting
from app.drawing.palette import Palette
from app.drawing.scene import Picture
from pygame_core import Thinking

# Beyond those on the stage. The area, in a scene's pixels, holds a phone's 14 large castles.
SPARE_SPRITES = 250
SPARE_AREA = 1_400_000
MOST_SPARE_PIXELS = 12_000_000


class Sprites:
    """Decides which sprites site/boot/animator.js holds, which knows each by a number."""

    def __init__(self, animator: Any, palette: Palette, ratio: float) -> None:
        self._add, self._remove = animator.addSprite, animator.removeSprite
        self._palette = palette
        self._ratio = ratio
        self._numbers = count()
        self._in_use: dict[Picture, int] = {}
        self._spare: dict[Picture, int] = {}
        """The least recently used first."""
        self._spare_pixels = 0
        self._room = min(SPARE_AREA * ratio**2, MOST_SPARE_PIXELS)

    def prepare(self, pictures: Iterable[Picture]) -> list[int]:
        """The sprites of these pictures. Those of earlier calls may be released."""
        old, self._in_use = self._in_use, {}
        numbers = []
        for picture in pictures:
            number = old.pop(picture, None) or self._in_use.get(picture) or self._take(picture)
            self._in_use[picture] = number
            numbers.append(number)
        for picture, number in old.items():
            self._put_by(picture, number)
        while len(self._spare) > SPARE_SPRITES or self._spare_pixels > self._room:
            self._remove(self._take(next(iter(self._spare))))
        return numbers

    def expect(self, picture: Picture) -> Thinking[None]:
        """Paints a picture before it is needed, and then lets a tap be handled."""
        if picture not in self._in_use:
            is_new = picture not in self._spare
            self._put_by(picture, self._take(picture, ahead=True))
            if is_new:
                yield

    def _take(self, picture: Picture, ahead: bool = False) -> int:
        """From the spare ones, or else newly painted. No sprite is number 0."""
        if number := self._spare.pop(picture, None):
            self._spare_pixels -= prod(canvas_size(picture, self._ratio))
            return number
        number = next(self._numbers) + 1
        self._add(number, painting(picture, self._palette, self._ratio), ahead)
        return number

    def _put_by(self, picture: Picture, number: int) -> None:
        self._spare[picture] = number
        self._spare_pixels += prod(canvas_size(picture, self._ratio))
