"""Paints shapes. Nothing else draws on a canvas, except to copy what was painted here."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import js
from pyodide.ffi import to_js

from app.boards.shapes import SMALLEST_TEXT, Fade, Group, Icon, Path, Shape, Text

ICON_BOX = 512
FONTS = {
    "serif": '700 {}px "Shippori Mincho", Georgia, serif',
    "bold": '700 {}px "Alegreya Sans", system-ui, sans-serif',
    "plain": '400 {}px "Alegreya Sans", system-ui, sans-serif',
}
# From the middle of a line down to its baseline, in ems.
BASELINE = {"serif": 0.36, "bold": 0.3, "plain": 0.3}
LINE_HEIGHT = 1.1
# Text that is too wide at its smallest size may be condensed this far before it is cut.
NARROWEST = 0.84
MEASURED_AT = 100
# The serif's own ellipsis is the wide Japanese one, in the middle of the line.
ELLIPSIS = "..."

_new_path = js.Path2D.new


def paint(context: Any, shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        if type(shape) is Path:
            _path(context, shape)
        elif type(shape) is Text:
            _text(context, shape)
        elif type(shape) is Icon:
            _icon(context, shape)
        elif type(shape) is Group:
            _group(context, shape)


def _path(context: Any, shape: Path) -> None:
    data, fill, stroke, width, dash = shape
    path = _outline(data)
    if fill:
        context.fillStyle = _gradient(context, fill) if isinstance(fill, Fade) else fill
        context.fill(path)
    if stroke:
        context.strokeStyle = stroke
        context.lineWidth = width
        if dash:
            context.setLineDash(to_js([0.01, dash]))
        context.stroke(path)
        if dash:
            context.setLineDash(to_js([]))


@lru_cache(maxsize=256)
def _outline(data: str) -> Any:
    return _new_path(data)


def _gradient(context: Any, fade: Fade) -> Any:
    gradient = context.createLinearGradient(0, fade.start, 0, fade.end)
    gradient.addColorStop(0, fade.top)
    gradient.addColorStop(1, fade.bottom)
    return gradient


@cache
def _icon_outline(name: str) -> Any:
    return _new_path(getattr(js.wartable.icons, name))


def _icon(context: Any, icon: Icon) -> None:
    name, x, y, size, fill, halo, halo_width = icon
    path, scale = _icon_outline(name), size / ICON_BOX
    context.save()
    context.transform(scale, 0, 0, scale, x - size / 2, y - size / 2)
    if halo:
        context.strokeStyle = halo
        context.lineWidth = halo_width
        context.stroke(path)
    context.fillStyle = fill
    context.fill(path)
    context.restore()


def _group(context: Any, group: Group) -> None:
    shapes, x, y, scale_x, scale_y, angle, clip = group
    context.save()
    context.transform(scale_x, 0, 0, scale_y, x, y)
    if angle:
        context.rotate(angle)
    if clip:
        context.clip(_outline(clip))
    paint(context, shapes)
    context.restore()


def _text(context: Any, shape: Text) -> None:
    text, x, y, size, fill, width, font, align, most_lines = shape
    size, lines = _fitted(text, font, max(SMALLEST_TEXT, round(size)), width, most_lines)
    context.font = FONTS[font].format(size)
    context.fillStyle = fill
    context.textAlign = align
    y += size * (BASELINE[font] - LINE_HEIGHT * (len(lines) - 1) / 2)
    for line in lines:
        context.fillText(line, x, y, width)
        y += size * LINE_HEIGHT


@cache
def _ruler(font: str) -> Any:
    context = js.document.createElement("canvas").getContext("2d")
    context.font = FONTS[font].format(MEASURED_AT)
    return context


@lru_cache(maxsize=512)
def _ems(text: str, font: str) -> float:
    return float(_ruler(font).measureText(text).width) / MEASURED_AT


def _fitted(text: str, font: str, size: int, width: float, most: int) -> tuple[int, list[str]]:
    """The size and the lines at which a text fits."""
    while True:
        lines = _wrapped(text, font, width / size, most)
        if max(_ems(line, font) for line in lines) * size <= width:
            return size, lines
        if size == SMALLEST_TEXT:
            room = width / size / NARROWEST
            return size, [_cut(line, font, room) for line in _wrapped(text, font, room, most)]
        size -= 1


def _wrapped(text: str, font: str, room: float, most: int) -> list[str]:
    if most == 1 or _ems(text, font) <= room:
        return [text]
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if len(lines) < most and _ems(f"{lines[-1]} {word}", font) > room:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return lines


def _cut(line: str, font: str, room: float) -> str:
    if _ems(line, font) <= room:
        return line
    kept = int(len(line) * room / _ems(line, font))
    while kept > 1 and _ems(line[:kept] + ELLIPSIS, font) > room * NARROWEST:
        kept -= 1
    return line[:kept].rstrip() + ELLIPSIS
