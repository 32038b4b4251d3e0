"""Battle lines, each on a plaque of its own."""

from typing import Literal

from app.drawing.palette import GREEN, INK, PAPER, VERMILION, Palette
from app.drawing.shapes import Group, Path, Shape, Text, box, disc
from app.games.age_of_war.board.dice import face

Light = Literal["off", "faint", "full"]
_ON_LACQUER = {"A": "#94cf9f", "C": "#a3bff0", "D": "#f29a86"}
_OXBLOOD = "#5a130d"
_LIT_EDGE = "#7a3a0c"


def _outline(w: float, h: float) -> str:
    return box(0, 0, w, h, min(7, h * 0.24))


def _symbols(line: str, w: float, h: float, ink: str, inks: dict[str, str]) -> list[Shape]:
    symbols = [line] if line.isdigit() else list(line)
    size = min(
        h * (0.98 if h < 20 else 0.86 if h < 32 else 0.72), (w - 2 - w // 40 * 2) / len(symbols)
    )
    pitch = min((w - 2) / len(symbols), size * 1.06)
    shapes: list[Shape] = []
    for n, symbol in enumerate(symbols):
        x = w / 2 + (n - (len(symbols) - 1) / 2) * pitch
        room = w - 2 if line.isdigit() else pitch
        shapes += face(symbol, x, h / 2, size, room, inks.get(symbol, ink))
    return shapes


def plaque(
    p: Palette, w: float, h: float, line: str, red: bool, light: Light, odds: str = ""
) -> list[Shape]:
    """A line, which is lit if the roll fills it. `red` is the extra daimyo of a held castle."""
    outline = _outline(w, h)
    if light == "off":
        if red:
            return [Path(outline, _OXBLOOD, "#e58a72"), *_symbols(line, w, h, "#f7c3b0", {})]
        if p.dark:
            return [Path(outline, "#17100e", "#7d6a4c"), *_symbols(line, w, h, p.text, _ON_LACQUER)]
        return [Path(outline, "#f1ebdf", "#8f8472"), *_symbols(line, w, h, "", {})]
    full = light == "full"
    edge = (2.2 if h >= 30 else 1.6) if full else 1.2
    fill = "#ffcb3d" if full else "#e2cd96" if p.dark else "#ffeba0"
    shapes: list[Shape] = [Path(outline, fill, _LIT_EDGE, edge)]
    if odds:
        size = max(12, h * 0.27)
        shapes.append(Text(odds, w / 2, h - size / 2 - 2, size, INK, w - 3, "serif"))
        h -= size
    if not red:
        return shapes + _symbols(line, w, h, "", {})
    radius = min(w, h) * 0.47
    shapes.append(Path(disc(w / 2, h / 2, radius), VERMILION))
    return shapes + face(line, w / 2, h / 2, radius * 1.5, w, PAPER)


def tick(w: float) -> list[Shape]:
    mark = f"M{w * 0.27} {w * 0.53}l{w * 0.16} {w * 0.17}l{w * 0.3} {-w * 0.36}"
    return [Path(mark, "", PAPER, w * 0.14)]


def filled(p: Palette, w: float, h: float, ticked: bool) -> list[Shape]:
    """Covers a line that holds its dice."""
    size = min(w, h)
    mark = [Group(tick(size), (w - size) / 2, (h - size) / 2)] if ticked else []
    return [Path(_outline(w, h), GREEN, "#9fd0a8" if p.dark else "#173c26", 1.4), *mark]
