"""Dice, and the symbols on them."""

from app.drawing.palette import GOLD, GREEN, INDIGO, INK, LIT, PAPER, Palette
from app.drawing.shapes import Fade, Group, Icon, Path, Shape, Text, box

SYMBOLS = {
    "A": ("high-shot", GREEN),
    "C": ("horse-head", INDIGO),
    "D": ("samurai-helmet", "#a82f1b"),
}
# A sword that lies under a number, 100 long. Upright, it would read as a 1.
_SWORD = "M-22-4Q18-2 52-12Q44 2 20 4Q0 6-22 5zM-29-11h6v23h-6zM-50-6l19 2v9l-20-2z"
# Smaller than this, a symbol gets heavier strokes and a number goes without its sword.
SMALL = 25
IN_HAND = "?"
"""In place of a symbol: a die that the player is about to throw."""


def face(symbol: str, x: float, y: float, size: float, room: float, ink: str = "") -> list[Shape]:
    """A symbol or a number of infantry around a point, no wider than `room`."""
    if symbol == IN_HAND:
        return [Text(symbol, x, y, size * 0.8, "#b8a478", room, "serif")]
    if not symbol.isdigit():
        name, colour = SYMBOLS[symbol]
        weight = (ink or colour, 30 if size < SMALL else 14) if symbol == "A" else ("", 0)
        return [Icon(name, x, y, min(size, room), ink or colour, *weight)]
    if size < SMALL:
        return [Text(symbol, x, y, size * 1.1, ink or INK, room + 2, "serif")]
    scale = min(size * 1.05, room) / 100
    return [
        Text(symbol, x, y - size * 0.17, size * 0.94, ink or INK, room, "serif"),
        Group([Path(_SWORD, ink or "#6b5d50")], x, y + size * 0.42, scale, scale),
    ]


def die(p: Palette, w: float, h: float, symbol: str) -> list[Shape]:
    """Without a symbol, a die that waits to be rolled."""
    radius, side = w * 0.2, h * 0.09
    if not symbol:
        return [
            Path(box(1, 1, w - 2, h - 2, radius), "#00000045", GOLD + "b0", 1.2),
            Text("?", w / 2, h / 2, h * 0.5, GOLD, w, "serif"),
        ]
    return [
        Path(box(0.5, 3, w, h, radius), "#00000055"),
        Path(box(0, 0, w, h, radius), "#c9b68c", INK + "c0"),
        Path(box(0.6, 0.6, w - 1.2, h - side, radius), Fade("#fffef8", "#f3e8cc", 0, h)),
        *face(symbol, w / 2, (h - side) / 2 + 0.6, h * 0.68, w * 0.8),
    ]


def shade(p: Palette, w: float, h: float) -> list[Shape]:
    """Over a die that is of no use."""
    return [Path(box(-0.5, -0.5, w + 1, h + 1, w * 0.2), p.tray + "80")]


def notice(p: Palette, w: float, h: float, first: str, second: str) -> list[Shape]:
    """Two lines in a key's place, flat on the tray so that they do not look like one."""
    size = min(17, h * 0.34)
    return [
        Text(first, w / 2, h / 2 - size * 0.6, size, LIT, w),
        Text(second, w / 2, h / 2 + size * 0.6, size, PAPER, w),
    ]
