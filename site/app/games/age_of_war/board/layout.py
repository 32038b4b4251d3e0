"""Where things go, on the table and within a castle's card."""

from functools import lru_cache
from typing import NamedTuple

from app.drawing.geometry import Rect, clamp, is_wide
from pygame_core.age_of_war.castles import CASTLES, CLANS

# Each row's clans. The cells left over at the end hold a note, and on a phone the players.
GRIDS = {5: ((0, 5), (1, 2), (3, 4)), 4: ((0,), (1, 5), (2, 3), (4,))}
# Under this, four rows of castles leave too little of the last for the players.
LOWEST_FOUR_ROWS = 340
SMALLEST_LINE_BUTTON = 32


class Layout(NamedTuple):
    plates: tuple[Rect, ...]
    mats: tuple[Rect, ...]
    """One under each clan, with its heading."""
    heading: float
    tiles: tuple[Rect, ...]
    note: Rect
    tray: Rect
    panel: Rect
    """On the tray: the castle that has come forward, or else the dice."""
    row: Rect
    """On the tray: the dice while the panel is taken, or else a caption."""
    key: Rect
    direct: bool
    """Whether the tiles' lines are large enough to be buttons."""


class Face(NamedTuple):
    """The parts of a card, from its own corner."""

    art: Rect
    name: Rect
    lines: tuple[Rect, ...]


@lru_cache(maxsize=8)
def layout(width: float, height: float, players: int) -> Layout:
    gap = clamp(min(width, height) / 75, 4, 10)
    table = Rect(0, 0, width, height).inset(gap)
    wide = is_wide(width, height)
    if wide:
        tray, castles = table.split_right(clamp(width * 0.3, 170, 340) + (height < 400) * 16, gap)
    else:
        tray, castles = table.split_bottom(clamp(height * 0.28, 132, 222), gap)
    if wide and height >= 600:
        columns = 1 if players < 4 else 2
        rows = -(-players // columns)
        seats, tray = tray.split_top(rows * 60 - 8, gap + 2)
        plates = seats.grid(columns, rows, 8)
        mats, heading, tiles, note = _clans(castles, gap, 4 if castles.h > castles.w * 1.12 else 5)
    elif wide or castles.h < LOWEST_FOUR_ROWS:
        seats, castles = castles.split_top(clamp(height * 0.075, 36, 58), gap + 3)
        plates = seats.grid(players, 1, gap)
        mats, heading, tiles, note = _clans(castles, gap, 5)
    else:
        mats, heading, tiles, spare = _clans(castles, gap, 4)
        note, seats = spare.split_top(heading)
        plates = seats.inset(1.5).grid(-(-players // 2), 2, gap * 0.8)

    inside, key_height = tray.inset(7), clamp(height * 0.082, 40, 60)
    if wide:
        key, rest = inside.split_bottom(max(key_height, 44 * (height >= 300)), 6)
        row, panel = rest.split_bottom(clamp(rest.h - rest.w * 1.3, rest.w / 7, 116), 6)
    else:
        bottom, panel = inside.split_bottom(key_height, 6)
        key, row = bottom.split_right(clamp(width * 0.25, 80, 180), 6)

    crowded = tile_face(round(tiles[0].w), round(tiles[0].h), ("A",) * 5).lines
    direct = min(min(line.w, line.h) for line in crowded) >= SMALLEST_LINE_BUTTON
    seated = tuple(plates[:players])
    return Layout(seated, mats, heading, tiles, note, tray, panel, row, key, direct)


def _clans(
    area: Rect, gap: float, columns: int
) -> tuple[tuple[Rect, ...], float, tuple[Rect, ...], Rect]:
    rows = GRIDS[columns]
    cells = area.grid(columns, len(rows), gap * 0.6)
    heading, rim = clamp(cells[0].h * 0.13, 15, 26), clamp(cells[0].w * 0.02, 1, 4)
    mats, tiles = [area] * len(CLANS), [area] * len(CASTLES)
    for row, clans in enumerate(rows):
        index = row * columns
        for clan in clans:
            first = cells[index]
            for castle in CLANS[clan].castles:
                x, y, w, h = cells[index]
                tiles[castle] = Rect(x + rim, y + heading, w - 2 * rim, h - heading - rim - 1)
                index += 1
            mats[clan] = first._replace(w=cells[index - 1].right - first.x)
    note = cells[index]._replace(w=area.right - cells[index].x)
    return tuple(mats), heading, tuple(tiles), note


@lru_cache(maxsize=128)
def tile_face(w: float, h: float, lines: tuple[str, ...]) -> Face:
    rim, gap = clamp(w * 0.035, 2, 6), clamp(w * 0.045, 2, 7)
    inside = Rect(rim, rim, w - 2 * rim, h - 2 * rim - 2 - 2 * (h > 150))
    if h >= 64 and w >= 70 and (h < 128 or w > h * 1.1):
        return _columns_face(inside, lines)
    rows = 1 if h < 64 or len(lines) < 3 else 2
    line = clamp(min(h * 0.235, w * 0.32), 14, 44)
    zone, rest = inside.split_bottom(rows * (line + gap) - gap)
    name, art = rest.split_bottom(clamp(h * 0.14, 13, 28))
    return Face(art, name, _line_rects(zone, lines, rows, gap))


def _columns_face(inside: Rect, lines: tuple[str, ...]) -> Face:
    """A squat tile: three lines in a column beside the picture, and any others under it."""
    name, body = inside.moved(0, -1).split_top(clamp(inside.h * 0.16, 13, 24))
    gap = clamp(body.h / 20, 3, 5)
    column, art = body._replace(h=body.h + 2).split_right(body.w * 0.5, 3)
    rects = column.grid(1, 3, gap)
    beside, under = lines[:3], lines[3:]
    down = (3 - len(beside)) * (rects[0].h + gap) / 2
    rects = [rect.moved(0, down) for rect in rects[: len(beside)]]
    if under:
        foot, art = art.split_bottom(rects[0].h, gap)
        rects += foot.grid(len(under), 1, 2)
    return Face(art, name, tuple(rects))


@lru_cache(maxsize=32)
def card_face(w: float, h: float, lines: tuple[str, ...]) -> Face:
    """The picture's place does not depend on the lines, so it is painted once for all holders."""
    inside = Rect(0, 0, w, h).inset(clamp(min(w, h) * 0.045, 5, 9))
    if w > 1.45 * h:
        picture, zone = inside.split_left(w * 0.38, 7)
    else:
        zone, picture = inside.split_bottom(min(h * 0.44, max(w * 0.5, 84)))
    name, art = picture.split_bottom(clamp(h * 0.15, 16, 36))
    gap = clamp(zone.h / 13, 5, 10)
    if zone.h < 60:
        return Face(art, name, _line_rects(zone, lines, 1, gap))
    if len(lines) < 3:
        zone = zone.middle(zone.w, (zone.h - gap) / 2)
    return Face(art, name, _line_rects(zone, lines, 1 if len(lines) < 3 else 2, gap))


def _line_rects(zone: Rect, lines: tuple[str, ...], rows: int, gap: float) -> tuple[Rect, ...]:
    """Two to a row and of one size, where they can be: so each reads as one, and they share
    pictures. In a crowded row, a pair of symbols gets more room than a single one."""
    first = -(-len(lines) // rows)
    rects = []
    for row, strip in zip((lines[:first], lines[first:]), zone.grid(1, rows, gap), strict=False):
        shares = [1.7 if len(row) > 2 and len(line) > 1 and line.isalpha() else 1 for line in row]
        pitch = (strip.w + gap) / max(2, sum(shares))
        x = strip.x + (strip.w + gap - pitch * sum(shares)) / 2
        for share in shares:
            rects.append(Rect(x, strip.y, pitch * share - gap, strip.h))
            x += pitch * share
    return tuple(rects)
