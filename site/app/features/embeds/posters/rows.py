"""Pictures as a poster holds them: the painter's rows, rounded, and in both themes at once."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from app.bidi import isolated
from app.drawing.palette import DARK, LIGHT
from app.drawing.scene import Item, Picture
from app.drawing.shapes import Group, Shape, Text
from app.text import language_key

Row = tuple[Any, ...]
"""A kind of shape and its fields. A `Theme` holds the rows for the light and for the dark one."""
_LONG_NUMBER = re.compile(r"\d+\.\d{3,}(?:e-\d+)?|\d+e-1")


def placed(shown: Item) -> Row:
    picture = _picture(shown.picture, language_key())
    return "Group", (picture,), rounded(shown.rect.x), rounded(shown.rect.y), 1, 1, 0, ""


@lru_cache(maxsize=512)
def _picture(picture: Picture, language: str) -> Row:
    light, dark = (_rows(picture.shapes(palette)) for palette in (LIGHT, DARK))
    return "Group", _merged(light, dark), 0, 0, 1, 1, 0, ""


def _merged(light: tuple[Row, ...], dark: tuple[Row, ...]) -> tuple[Row, ...]:
    if len(light) != len(dark):
        return (("Theme", light, dark),)
    rows = []
    for one, other in zip(light, dark, strict=True):
        if one == other:
            rows.append(one)
        elif one[0] == other[0] == "Group" and one[2:] == other[2:]:
            rows.append(("Group", _merged(one[1], other[1]), *one[2:]))
        else:
            rows.append(("Theme", (one,), (other,)))
    return tuple(rows)


def _rows(shapes: Sequence[Shape]) -> tuple[Row, ...]:
    return tuple([_row(shape) for shape in shapes])


def _row(shape: Shape) -> Row:
    if type(shape) is not Group:
        return _leaf(type(shape).__name__, shape)
    shapes, x, y, scale_x, scale_y, angle, clip = shape
    place = rounded(x), rounded(y), rounded(scale_x, 3), rounded(scale_y, 3)
    return "Group", _rows(shapes), *place, rounded(angle, 3), _outline(clip)


@lru_cache(maxsize=4096, typed=True)
def _leaf(kind: str, shape: Row) -> Row:
    first = isolated(shape[0]) if type(shape) is Text else _outline(shape[0])
    return kind, first, *map(_field, shape[1:])


def _field(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_field, value))
    return rounded(value) if isinstance(value, float) else value


@lru_cache(maxsize=1024)
def _outline(data: str) -> str:
    return _LONG_NUMBER.sub(lambda found: str(rounded(float(found[0]), 2)), data)


def rounded(value: float, digits: int = 1) -> float:
    """A whole number is written without its point."""
    near = round(value, digits)
    return int(near) if near == int(near) else near
