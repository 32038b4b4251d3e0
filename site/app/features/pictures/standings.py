"""The picture of a result: who won and why, and what each player has to show."""

from collections.abc import Sequence

from app.drawing.emblems import banner
from app.drawing.geometry import Rect
from app.drawing.palette import GOLD, PAPER, VERMILION, Palette
from app.drawing.scene import Item, Picture, item
from app.drawing.shapes import Group, Path, Shape, Text, box, disc
from app.drawing.widgets import raised, roundel, tray
from app.features.pictures.subject import Subject
from app.games import board_for

_GAP = 8
_NAME_PLATE = 42
_SHEET_LINE = 22
_LARGEST_SCALE = 4.0
_TROPHY_GAP = 4


def signature(right: float, y: float, ink: str) -> list[Shape]:
    return [
        Path(disc(right - 83, y, 4.5), VERMILION),
        Text("War Table", right - 74, y, 15, ink, 74, "serif", "left"),
    ]


def result_items(subject: Subject, area: Rect) -> list[Item]:
    match, (names, colours, _) = subject.match, subject.lineup
    state, board, is_wide = match.state, board_for(match.game.name), area.w > area.h
    top, rest = area.split_top(156 if is_wide else 180, _GAP + 2)
    why = f"{subject.verdict()} {subject.marks()}".strip()
    crests = tuple(colours[seat] for seat in match.winners)
    items = [
        item("heading", top, _proclamation, crests, subject.occasion(), subject.headline(), why)
    ]
    trophies = {seat: board.trophies(state, seat, colours[seat]) for seat in subject.ranking()}
    cards = _places(rest, [bool(own) for own in trophies.values()], is_wide)
    shelves = [card.split_top(_NAME_PLATE)[1].inset(_GAP) for card in cards]
    # One scale for all, or whoever won least would seem to have most.
    scale = min(map(_largest_scale, trophies.values(), shelves))
    for (seat, own), card, shelf in zip(trophies.items(), cards, shelves, strict=True):
        figure, won = board.result_figure(state, seat), seat in match.winners
        items.append(item(f"standing-{seat}", card, _card, colours[seat], names[seat], figure, won))
        for n, (trophy, spot) in enumerate(zip(own, _shelved(own, shelf, scale), strict=True)):
            items.append(item(f"trophy-{seat}-{n}", spot, _scaled, trophy, scale))
        if not own:
            items.append(
                item(f"sheet-{seat}", shelf, _sheet, tuple(board.score_sheet(state)[seat]))
            )
    return items


def _places(area: Rect, have_trophies: list[bool], is_wide: bool) -> list[Rect]:
    """Room that would be left empty goes to the first."""
    players = len(have_trophies)
    if have_trophies == [True, False]:
        return list(
            area.split_left(area.w * 0.64, _GAP) if is_wide else area.split_top(area.h - 100, _GAP)
        )
    if players <= 3:
        return area.grid(players, 1, _GAP) if is_wide else area.grid(1, players, _GAP)
    columns = 3 if is_wide and players > 4 else 2
    first, *others = area.grid(columns, -(-players // columns), _GAP)
    if players % columns:
        first = first._replace(w=others.pop(0).right - first.x)
    return [first, *others]


def _largest_scale(trophies: Sequence[Picture], shelf: Rect) -> float:
    scale = _LARGEST_SCALE
    while any(spot.x < shelf.x or spot.y < shelf.y for spot in _shelved(trophies, shelf, scale)):
        scale *= 0.97
    return scale


def _shelved(trophies: Sequence[Picture], shelf: Rect, scale: float) -> list[Rect]:
    """In rows around the shelf's centre."""
    gap = _TROPHY_GAP * scale
    rows: list[list[float]] = []
    for width in (trophy.w * scale + gap for trophy in trophies):
        if not rows or sum(rows[-1]) + width > shelf.w + gap:
            rows.append([])
        rows[-1].append(width)
    height = max((trophy.h for trophy in trophies), default=0) * scale + gap
    spots = []
    for number, row in enumerate(rows):
        x, y, _, _ = shelf.middle(sum(row), len(rows) * height)
        for width in row:
            spots.append(Rect(x, y + number * height, width, height).inset(gap / 2))
            x += width
    return spots


def _scaled(p: Palette, w: float, h: float, picture: Picture, scale: float) -> list[Shape]:
    return [Group(picture.shapes(p), 0, 0, scale, scale)]


def _proclamation(
    p: Palette, w: float, h: float, crests: tuple[int, ...], game: str, headline: str, why: str
) -> list[Shape]:
    shapes = tray(p, w, h)
    for n, colour in enumerate(crests):
        x = w / 2 + 44 * (n - (len(crests) - 1) / 2)
        shapes += [Path(disc(x, h * 0.25, 27), GOLD), *roundel(colour, x, h * 0.25, 24.5, False)]
    return [
        *shapes,
        Text(game, 16, 22, 15, GOLD, 100, "serif", "left"),
        *signature(w - 14, 22, PAPER),
        Text(headline, w / 2, h * 0.58, 36, PAPER, w - 40, "serif"),
        Text(why, w / 2, h * 0.82, 18, PAPER, w - 40, "plain", lines=2),
    ]


def _card(
    p: Palette, w: float, h: float, colour: int, name: str, figure: str, won: bool
) -> list[Shape]:
    shapes, y = raised(p, w, h, 8, p.card, p.rule), _NAME_PLATE / 2
    if won:
        plate = Path(box(0, 0, w, _NAME_PLATE), banner(colour))
        shapes += [Group([plate], clip=box(0, 0, w, h, 8)), Path(box(0, 0, w, h, 8), "", GOLD, 2.5)]
    else:
        shapes.append(Path(f"M8 {_NAME_PLATE}H{w - 8}", "", p.rule))
    ink = PAPER if won else p.text
    return [
        *shapes,
        *roundel(colour, 24, y, 15, won),
        Text(name, 47, y, 20, ink, w - 47 - (56 if figure else 10), "serif", "left"),
        Text(figure, w - 12, y, 28, ink, 40, "serif", "right"),
    ]


def _sheet(p: Palette, w: float, h: float, rows: tuple[tuple[str, str], ...]) -> list[Shape]:
    """For a player with no trophies."""
    lines = [f"{label}: {value}" for label, value in rows] or ["–"]
    top = (h - _SHEET_LINE * (len(lines) - 1)) / 2
    return [
        Text(line, w / 2, top + n * _SHEET_LINE, 18, p.soft, w - 16, "plain")
        for n, line in enumerate(lines)
    ]
