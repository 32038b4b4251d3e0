"""Pictures as the data that site/boot/painter.js paints."""

import json
from collections.abc import Sequence
from math import ceil

from app.bidi import isolated
from app.drawing.palette import Palette
from app.drawing.scene import BLEED, Picture
from app.drawing.shapes import Group, Shape, Text


def canvas_size(picture: Picture, ratio: float) -> tuple[int, int]:
    """In device pixels, of which a scene's pixel takes `ratio`."""
    margins = 2 * ceil(BLEED * ratio)
    return round(picture.w * ratio) + margins, round(picture.h * ratio) + margins


def painting(picture: Picture, palette: Palette, ratio: float) -> str:
    """JSON: the canvas's width and height, the ratio, the margin and the shapes."""
    shapes = _with_kinds(picture.shapes(palette))
    data = *canvas_size(picture, ratio), ratio, ceil(BLEED * ratio), shapes
    return json.dumps(data, check_circular=False)


def _with_kinds(shapes: Sequence[Shape]) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    for shape in shapes:
        if type(shape) is Group:
            rows.append(("Group", _with_kinds(shape.shapes), *shape[1:]))
        elif type(shape) is Text:
            rows.append(("Text", isolated(shape.text), *shape[1:]))
        else:
            rows.append((type(shape).__name__, *shape))
    return rows
