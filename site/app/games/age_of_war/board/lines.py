"""Battle lines, each on a plaque of its own, and the gauge of what filling one would do."""

from typing import Literal

from app.drawing.palette import GOLD, GREEN, INK, LIT, PAPER, VERMILION, Palette
from app.drawing.shapes import Group, Path, Shape, Text, box, disc
from app.games.age_of_war.board.dice import face
from app.games.age_of_war.board.forecast import Forecast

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


def sheen(p: Palette, w: float, h: float) -> list[Shape]:
    """A faint light over a line. Its symbols show through, so one picture serves every line."""
    if p.dark:
        return [Path(_outline(w, h), LIT + "26", LIT, 1.6)]
    inner = box(1.2, 1.2, w - 2.4, h - 2.4, min(6, h * 0.2))
    return [Path(inner, "#ffd21f18", "#ffcb3d", 2), Path(_outline(w, h), "", _LIT_EDGE, 1.1)]


def tick(w: float) -> list[Shape]:
    mark = f"M{w * 0.27} {w * 0.53}l{w * 0.16} {w * 0.17}l{w * 0.3} {-w * 0.36}"
    return [Path(mark, "", PAPER, w * 0.14)]


def filled(p: Palette, w: float, h: float, ticked: bool) -> list[Shape]:
    """Covers a line that holds its dice."""
    size = min(w, h)
    mark = [Group(tick(size), (w - size) / 2, (h - size) / 2)] if ticked else []
    return [Path(_outline(w, h), GREEN, "#9fd0a8" if p.dark else "#173c26", 1.4), *mark]


def _pips(centres: list[tuple[float, float]], counts: Forecast, side: float) -> list[Shape]:
    """Solid, hollow and small, so that they differ by more than colour."""
    laid, needed, _ = counts

    def squares(places: list[tuple[float, float]], size: float) -> str:
        corners = [(round(x - size / 2, 1), round(y - size / 2, 1)) for x, y in places]
        return "".join([box(x, y, size, size, size / 5) for x, y in corners])

    return [
        Path(squares(centres[:laid], side), LIT),
        Path(squares(centres[laid : laid + needed], side - 1), "", PAPER),
        Path(squares(centres[laid + needed :], side * 0.36), "#c9b68c"),
    ]


def gauge(p: Palette, w: float, h: float, counts: Forecast) -> list[Shape]:
    """One pip for each die of the roll."""
    dice = sum(counts)
    pitch = (w - h * 0.5) / dice
    centres = [(w / 2 + (n - (dice - 1) / 2) * pitch, h / 2) for n in range(dice)]
    return [Path(box(0, 0, w, h, h * 0.4), INK, GOLD, 0.8), *_pips(centres, counts, h * 0.58)]


def legend(p: Palette, w: float, h: float, heading: str, meanings: tuple[str, ...]) -> list[Shape]:
    """What a gauge's three kinds of pip mean: in a row, or where there is room in a column."""
    rows = 1
    if h >= 84 or (h >= 58 and w < 200):
        size, pitch = (16, 20.0) if h >= 84 else (13, 14.0)
        top = h / 2 - 1.6 * pitch
        centres = [(w / 2 - 50, top + (n + 1.2) * pitch) for n in range(3)]
        room = w / 2 + 36
    else:
        rows += h >= 42 and w < 200
        size, top = 13, h / 2 - 3 - 6 * rows
        pitch = min(w / 3, 96)
        centres = [(w / 2 + (n - 1.5) * pitch + 6, top + 14 + 5 * rows) for n in range(3)]
        room = pitch - 15
    words = [
        Text(meaning, x + 9, y, size, "#e6d9b8", room, "plain", "left", rows)
        for meaning, (x, y) in zip(meanings, centres, strict=True)
    ]
    title = Text(heading, w / 2, top, size + 2, PAPER, w - 4)
    return [title, *_pips(centres, Forecast(1, 1, 1), 9), *words]
