"""The ground, and what is drawn over the cards: routes, forecasts and warnings."""

from math import atan2, hypot
from typing import Literal

from app.drawing.emblems import banner
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import HINT, INK, LIT, PAPER, VERMILION, Palette, mix
from app.drawing.scene import Item, item
from app.drawing.shapes import Group, Icon, Path, Shape, Text, box

Style = Literal["last", "chosen", "offered", "forced", "hint"]

_NARROWEST_LETTER = 4.5
# Pointing right, 100 long, around the origin.
_CHEVRONS, _DOTS = "M-24-20l20 20-20 20M4-20l20 20-20 20", "M-50 0H5"
_SOLID = "M-50-16H0V-40L50 0L0 40V16H-50z"
_ARROWS: dict[Style, list[Shape]] = {
    "last": [Path(_CHEVRONS, "", INK, 18), Path(_CHEVRONS, "", PAPER, 10)],
    "chosen": [Path(_SOLID, INK, LIT, 7)],
    "offered": [Path(_SOLID, LIT, INK, 6)],
    "hint": [Path(_SOLID, HINT, INK, 7)],
    "forced": [
        Path(_DOTS, "", INK, 26, 36),
        Path(_DOTS, "", LIT, 17, 36),
        Path("M50 0L8-32V32z", LIT, INK, 6),
    ],
}


def ground(
    p: Palette,
    w: float,
    h: float,
    cells: tuple[Rect, ...],
    camps: tuple[Rect, ...],
    names: tuple[str, ...],
    colours: tuple[int, ...],
) -> list[Shape]:
    """The field between two camps of tents, with its rows and columns named."""
    shapes: list[Shape] = [Path(box(0, 0, w, h, 8), "#241a16" if p.dark else "#e0d0a8", p.rule)]
    tents: list[Shape] = []
    for colour, camp in zip(colours, camps, strict=True):
        tents.append(Path(box(*camp), mix(banner(colour), INK, 0.2)))
        y, size = camp.centre[1], camp.h * 0.78
        for column, cell in enumerate(cells[:3]):
            x = cell.centre[0]
            tents.append(Text(names[column][0], x, y - 1, camp.h * 0.7, PAPER, cell.w, "serif"))
            for offset in (-0.36, -0.2, 0.2, 0.36):
                tents.append(Icon("barracks-tent", x + offset * cell.w, y, size, PAPER + "70"))
    shapes.append(Group(tents, clip=box(0, 0, w, h, 8)))
    for cell in cells:
        shapes.append(Path(box(*cell.inset(1), 6), p.well if p.dark else "#d5c398", p.rule))
    for cell, name in zip(cells[::3], names[::3], strict=True):
        shapes.append(Text(name[1], 7.5, cell.centre[1], 13, p.soft, 12, "serif"))
    return shapes


def step_arrow(id: str, origin: Rect, cell: Rect, style: Style) -> Item:
    """An arrow that just enters a cell, clear of the card's name, numbers and own arrows."""
    x, y = cell.centre
    across = (origin.right < cell.x) - (origin.x > cell.right)
    down = (origin.bottom < cell.y + 2) - (origin.y > cell.bottom - 2)
    length = clamp(cell.h * 0.28, 18, 38) * (1.25 if style == "last" else 1)
    reach = length * 0.3 if across else 0.5
    tip_x = x - across * (cell.w / 2 - reach) if across else x - down * cell.w * 0.2
    tip_y = y - down * (cell.h / 2 - reach) if down else y + cell.h * 0.02
    length = min(length, origin.h + (12 if style == "last" else 6)) / hypot(across, down)
    frame = Rect(tip_x, tip_y, 0, 0).moved(-across * length / 2, -down * length / 2)
    size = round(length * hypot(across, down))
    return item(id, frame.middle(size, size), _arrow, atan2(down, across), style)


def _arrow(p: Palette, length: float, _: float, angle: float, style: Style) -> list[Shape]:
    return [Group(_ARROWS[style], length / 2, length / 2, length / 100, length / 100, angle)]


def hint_of(cell: Rect, up: bool) -> Rect:
    """At a card's front edge, which has neither numbers nor words."""
    size = clamp(cell.h * 0.28, 16, 30)
    y = cell.y - 3 if up else cell.bottom + 3 - size
    return Rect(cell.x + cell.w * 0.25 - size / 2, y, size, size)


def pennant_of(cell: Rect, camp: Rect) -> Rect:
    """In the camp in danger, beside the unit's own arrow and away from where marches enter."""
    w, h = min(cell.w / 2 - clamp(cell.h * 0.1, 5, 12) + 3, 110), min(camp.h, 26)
    x = cell.right + 3 - w if camp.y < cell.y else cell.x - 3
    return Rect(x, camp.centre[1] - h / 2, w, h)


def forecast(p: Palette, w: float, h: float, text: str, short: str, fill: str) -> list[Shape]:
    return [
        Path(box(0.5, 0.5, w - 1, h - 1, min(h / 2, 10)), fill, PAPER, 1.2),
        Text(_fitting(text, short, w - 5), w / 2, h / 2, max(13, h * 0.68), PAPER, w - 5),
    ]


def warning(p: Palette, w: float, h: float, text: str) -> list[Shape]:
    """A swallow-tailed pennant."""
    return [
        Path(f"M0 0H{w}l{-h * 0.2} {h / 2}L{w} {h}H0l{h * 0.2} {-h / 2}z", LIT, INK, 1.2),
        Text(_fitting(text, "!", w - h * 0.4), w / 2, h / 2, h * 0.8, "#8a1c0c", w - h * 0.4),
    ]


def _fitting(text: str, short: str, room: float) -> str:
    return text if len(text) * _NARROWEST_LETTER <= room else short


def alarm(p: Palette, w: float, h: float) -> list[Shape]:
    """Under a unit that threatens to break through."""
    return [Path(box(0, 0, w, h, 8), "#ff6a3c" if p.dark else VERMILION)]


def lift(p: Palette, w: float, h: float, held: Rect) -> list[Shape]:
    """Between a card and another that is held above it."""
    return [Path(box(-1, -1, w + 2, h + 2, 6), INK + "50"), Path(box(*held.inset(-2), 8), PAPER)]


def cloth(p: Palette, w: float, h: float) -> list[Shape]:
    return [Path(box(-1, -1, w + 2, h + 4, 8), p.tray)]
