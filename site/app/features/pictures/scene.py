"""A picture to save: a heading, the game's own board or the standings, and remarks below."""

from math import ceil
from unicodedata import bidirectional, east_asian_width

from app.drawing import hints
from app.drawing.geometry import Rect
from app.drawing.palette import GOLD, Palette
from app.drawing.scene import BLEED, Item, Picture, item
from app.drawing.shapes import Group, Path, Shape, Text, box, disc
from app.drawing.widgets import raised, roundel
from app.features.pictures.standings import result_items, signature
from app.features.pictures.subject import Subject
from app.games import board_for

SIZES = {"wide": (1600, 1000), "upright": (1080, 1350)}
"""In the file's pixels."""
RATIO = 2
"""So many of those make one of a scene's."""
_MARGIN = 6
_HEADING = 46
_REMARK_SIZE = 16
_LINE = _REMARK_SIZE * 1.1
_MOST_LINES = 5
# In ems. The painter measures, and shrinks a text for which this is too little.
_LETTER_WIDTH = 0.45
_LONGEST_WORD = 30
_RIGHT_TO_LEFT_MARK = "\u200f"


def compose(subject: Subject, size: str) -> Picture:
    """With the painter's margin, which the table fills too, it has one of the `SIZES`."""
    w, h = (side // RATIO - 2 * BLEED for side in SIZES[size])
    items: list[Item] = []
    rest = Rect(0, 0, w, h).inset(_MARGIN)
    for id, text, draw in (
        ("note", _breakable(subject.note), _note),
        ("advice", subject.best_move(), _advice),
    ):
        if text:
            lines = min(_MOST_LINES, ceil(_ems(text) * _REMARK_SIZE / (rest.w - 60)))
            strip, rest = rest.split_bottom(lines * _LINE + 16, _MARGIN)
            items.append(item(id, strip, draw, text, lines))
    items += result_items(subject, rest) if subject.is_result else _position_items(subject, rest)
    return Picture(_table, w, h, (tuple(items),))


def _position_items(subject: Subject, area: Rect) -> list[Item]:
    view, (top, rest) = subject.view(), area.split_top(_HEADING)
    seats = view.winners or (view.state.mover,)
    colours = tuple(view.colours[seat] for seat in seats)
    detail = " · ".join(filter(None, (subject.occasion(), subject.verdict())))
    # A board leaves a margin of its own.
    x, y, w, h = rest.inset(-_MARGIN + 1)
    scene = board_for(subject.match.game.name).scene(view, w, h - _MARGIN, False)
    board = [shown._replace(rect=shown.rect.moved(x, y + _MARGIN)) for shown in scene.items]
    return [item("heading", top, _heading, colours, subject.headline(), detail), *board]


def _table(p: Palette, w: float, h: float, items: tuple[Item, ...]) -> list[Shape]:
    paper = Path(box(*Rect(0, 0, w, h).inset(-BLEED)), "#16100e" if p.dark else "#f1e7d0")
    return [paper, *(Group(each.picture.shapes(p), each.rect.x, each.rect.y) for each in items)]


def _heading(
    p: Palette, w: float, h: float, colours: tuple[int, ...], headline: str, detail: str
) -> list[Shape]:
    shapes: list[Shape] = []
    for n, colour in enumerate(colours):
        x, y = 20 + 24 * n, h / 2 - 2
        shapes += [Path(disc(x, y, 19.5), GOLD), *roundel(colour, x, y, 18, False)]
    left = 24 + 24 * len(colours)
    return [
        *shapes,
        Text(headline, left, 11, 22, p.text, w - left - 100, "serif", "left"),
        Text(detail, left, 33, 15, p.soft, w - left, "plain", "left"),
        *signature(w, 11, p.soft),
    ]


def _advice(p: Palette, w: float, h: float, text: str, lines: int) -> list[Shape]:
    return [
        *raised(p, w, h, 7, p.card, p.rule),
        Group(hints.bulb(Rect(0, 0, 22, 22)).picture.shapes(p), 10, h / 2 - 11),
        Text(text, 42, h / 2, _REMARK_SIZE, p.text, w - 52, "bold", "left", lines),
    ]


def _note(p: Palette, w: float, h: float, text: str, lines: int) -> list[Shape]:
    words, rule = Text(text, 22, h / 2, _REMARK_SIZE, p.text, w - 34, "plain", "left", lines), 9.0
    if _runs_leftward(text):
        # The marks keep a full stop with its word wherever a line ends.
        marked = " ".join(word + _RIGHT_TO_LEFT_MARK for word in text.split())
        words, rule = words._replace(text=marked, x=w - 22, align="right"), w - 13
    return [*raised(p, w, h, 7, p.card, p.rule), Path(box(rule, 8, 4, h - 16, 2), p.accent), words]


def _runs_leftward(text: str) -> bool:
    kinds = set(map(bidirectional, text))
    return "L" not in kinds and ("R" in kinds or "AL" in kinds)


def _ems(text: str) -> float:
    return sum(1 if east_asian_width(letter) in "WF" else _LETTER_WIDTH for letter in text)


def _breakable(text: str) -> str:
    """The painter breaks lines at spaces, of which Japanese or an address has none."""
    pieces = (
        word[start : start + _LONGEST_WORD]
        for word in text.split()
        for start in range(0, len(word), _LONGEST_WORD)
    )
    return " ".join(pieces)
