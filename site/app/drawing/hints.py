"""How both boards point out a move. Its colour is used for nothing else."""

from app.drawing.geometry import Rect
from app.drawing.palette import HINT, INK, Palette
from app.drawing.scene import Item, item
from app.drawing.shapes import Icon, Path, Shape, box, disc


def ring(p: Palette, w: float, h: float, radius: float, width: float) -> list[Shape]:
    outline = box(0, 0, w, h, radius)
    return [Path(outline, "", INK, width + 2.5), Path(outline, "", HINT, width)]


def ring_around(id: str, rect: Rect, radius: float, width: float = 3, gap: float = 1) -> Item:
    """`gap` is from the rectangle out to the middle of the ring's line."""
    return item(f"hint-{id}", rect.inset(-gap), ring, radius, width)


def _bulb(p: Palette, w: float, h: float) -> list[Shape]:
    return [
        Path(disc(w / 2, h / 2, w / 2), INK, HINT, 2),
        Icon("light-bulb", w / 2, h / 2, w * 0.72, HINT),
    ]


def bulb(rect: Rect) -> Item:
    return item("hint", rect, _bulb)
