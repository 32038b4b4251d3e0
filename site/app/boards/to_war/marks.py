"""The ground, and what is drawn over the cards: routes, forecasts and warnings."""

from math import atan2, hypot

from app.boards.emblems import banner
from app.boards.geometry import Point, Rect
from app.boards.palette import GOLD, INK, LIT, PAPER, VERMILION, Palette, mix
from app.boards.scene import Item, item
from app.boards.shapes import Group, Icon, Path, Shape, Text, box

ROUTE_MARGIN = 14


def ground(
    p: Palette,
    w: float,
    h: float,
    cells: tuple[Rect, ...],
    camps: tuple[Rect, ...],
    names: tuple[str, ...],
) -> list[Shape]:
    """The field between two camps of tents, with its rows and columns named."""
    shapes: list[Shape] = [Path(box(0, 0, w, h, 8), "#241a16" if p.dark else "#e0d0a8", p.rule)]
    tents: list[Shape] = []
    for seat, camp in enumerate(camps):
        tents.append(Path(box(*camp), mix(banner(seat), INK, 0.2)))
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


def route(id: str, points: list[Point], style: str) -> Item:
    """An arrow between two points: `chosen`, `forced` or `last`."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    frame = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-ROUTE_MARGIN)
    inner = tuple((round(x - frame.x), round(y - frame.y)) for x, y in points)
    return item(id, frame, _route, inner, style)


def _route(p: Palette, w: float, h: float, points: tuple[Point, ...], style: str) -> list[Shape]:
    (x, y), (far_x, far_y) = points
    length = hypot(far_x - x, far_y - y)
    fill, edge = {"last": (PAPER, INK), "chosen": (LIT, INK), "forced": (LIT, INK)}[style]
    half = {"last": 2.5, "chosen": 4.5, "forced": 3}[style]
    head = half * 2.6
    if style == "forced":
        tail = f"M0 0H{length - head * 1.6:.0f}"
        arrow = [Path(tail, "", edge, 7.5, 8), Path(tail, "", fill, 5, 8)]
        arrow.append(Path(f"M{length:.0f} 0l{-head * 1.4} {-head}v{2 * head}z", fill, edge, 1.4))
    else:
        neck = length - head * 1.3
        outline = f"M0 {-half}H{neck:.0f}V{-head}L{length:.0f} 0L{neck:.0f} {head}V{half}H0z"
        arrow = [Path(outline, fill, edge, 1.4)]
    return [Group(arrow, x, y, angle=atan2(far_y - y, far_x - x))]


def forecast(p: Palette, w: float, h: float, text: str, fill: str) -> list[Shape]:
    ink = INK if fill == LIT else PAPER
    return [
        Path(box(0, 1.5, w, h, h / 2), "#00000050"),
        Path(box(0, 0, w, h, h / 2), fill, ink, 1.3),
        Text(text, w / 2, h / 2, h * 0.66, ink, w - 9, "serif"),
    ]


def warning(p: Palette, w: float, h: float, text: str) -> list[Shape]:
    """A swallow-tailed pennant."""
    return [
        Path(f"M0 0H{w}l{-h * 0.35} {h / 2}L{w} {h}H0l{h * 0.35} {-h / 2}z", VERMILION, GOLD, 1.6),
        Text(text, w / 2, h / 2, h * 0.68, PAPER, w - h * 0.8, "serif"),
    ]


def veil(p: Palette, w: float, h: float) -> list[Shape]:
    return [Path(box(0, 0, w, h, 8), "#16100eb0")]
