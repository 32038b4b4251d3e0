"""Castle cards, their backs, and the mats that group them by clan."""

from app.drawing.emblems import banner
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import GOLD, INK, Palette, mix
from app.drawing.shapes import Fade, Font, Group, Icon, Path, Shape, Text, box, disc
from app.drawing.widgets import raised, roundel
from app.games.age_of_war.board.buildings import building_shapes
from app.games.age_of_war.board.layout import tile_face
from app.games.age_of_war.board.lines import plaque
from app.games.age_of_war.board.scenery import LIVERIES, landscape
from app.games.age_of_war.board.siege import is_red
from app.text import t
from pygame_core.age_of_war.castles import CASTLES, CLANS

PALE_GOLD = "#ffe7a8"


def tile(
    p: Palette, w: float, h: float, castle: int, colour: int | None, lines: tuple[str, ...]
) -> list[Shape]:
    """A whole castle card. `colour` is its holder's."""
    art, label, rects = tile_face(w, h, lines)
    shapes = blank(p, w, h, colour)
    shapes.append(Group(picture(p, art.w, art.h, castle), art.x, art.y))
    if colour is not None:
        shapes.append(Group(standard(p, art.w, art.h, colour), art.x, art.y))
    shapes.append(Group(title(p, label.w, label.h, castle, colour is not None), label.x, label.y))
    for place, (line, rect) in enumerate(zip(lines, rects, strict=True)):
        shapes.append(Group(plaque(p, *rect[2:], line, is_red(castle, place), "off"), *rect[:2]))
    return shapes


def blank(p: Palette, w: float, h: float, colour: int | None) -> list[Shape]:
    """A card with nothing on it. One that has been won is edged with gold."""
    if colour is None:
        return raised(p, w, h, 5, p.card, p.edge)
    gilding = Path(box(1, 1, w - 2, h - 2, 4.5), "", "#f0c860", 1.6 if w < 110 else 2.2)
    return [*raised(p, w, h, 5, banner(colour), p.edge), gilding]


def _badge_radius(w: float, h: float) -> float:
    return clamp(min(w, h * 1.6) * 0.125, 7.5, 19)


def picture(p: Palette, w: float, h: float, castle: int) -> list[Shape]:
    """The castle in its landscape, with its points."""
    name, clan, points, _ = CASTLES[castle]
    radius = _badge_radius(w, h)
    inset = radius + (h > 60) * 3
    return [
        landscape(p, Rect(0, 0, w, h), name, clan),
        *_coin(str(points), w - inset, inset, radius),
    ]


def standard(p: Palette, w: float, h: float, colour: int) -> list[Shape]:
    """The holder's banner, hung over the castle's picture."""
    wide = min(_badge_radius(w, h) * 2.2, w * 0.42)
    long = min(wide * 1.55, h * 0.9)
    x, tail = wide * 0.12, wide * 0.25
    cloth = f"M{x} -1h{wide}v{long}l{-wide / 2} {-tail}l{-wide / 2} {tail}z"
    return [
        Path(cloth, banner(colour), "#f0c860", 1.3),
        *roundel(colour, x + wide / 2, min(wide * 0.56, (long - tail) / 2), wide * 0.43),
    ]


def title(p: Palette, w: float, h: float, castle: int, held: bool) -> list[Shape]:
    ink, size = PALE_GOLD if held else p.text, max(h * 0.68, 13)
    return [Text(CASTLES[castle].name, w / 2, h / 2, size, ink, w, _name_font(w))]


def _name_font(width: float) -> Font:
    """The serif is too wide for a small tile."""
    return "serif" if width >= 90 else "bold"


def _coin(points: str, x: float, y: float, radius: float) -> list[Shape]:
    return [
        Path(disc(x, y, radius), INK, GOLD, 1.2),
        Text(points, x, y, radius * 1.45, PALE_GOLD, radius * 1.7, "serif"),
    ]


def card_back(p: Palette, w: float, h: float, castle: int, colour: int) -> list[Shape]:
    """A castle of a united clan: safe, on a ground of gold leaf."""
    name, clan, _, _ = CASTLES[castle]
    label, rim = clamp(h * 0.17, 15, 30), clamp(w * 0.035, 3, 6)
    art = Rect(rim, rim, w - 2 * rim, h - rim - label - 2)
    scale, radius = min(art.h / 104, art.w / 130), _badge_radius(art.w, art.h)
    frame = box(0, 0, art.w, art.h, 3)
    screen: list[Shape] = [
        Path(frame, Fade("#c8922c", "#ffeeb5", 0, art.h)),
        Path(disc(art.w / 2, art.h - scale * 58, scale * 42), "#fff8dcb0"),
        Group(building_shapes(name), art.w / 2, art.h - scale * 2, scale, scale),
        Icon(LIVERIES[clan].crest, art.w - radius - 1, radius + 1, radius * 1.6, "#5c3a0a"),
    ]
    return [
        *blank(p, w, h, colour),
        Group(screen, rim, rim, clip=frame),
        Group(standard(p, art.w, art.h, colour), rim, rim),
        Group(title(p, w - 3, label, castle, True), 1.5, art.bottom),
    ]


def mat(
    p: Palette, w: float, h: float, index: int, heading: float, colour: int | None
) -> list[Shape]:
    """A clan's crest, name and set value. `colour` is that of whoever has united it."""
    name, points, castles = CLANS[index]
    crest, tint, _ = LIVERIES[name]
    united = colour is not None
    ground = mix(tint, *((p.well, 0.72) if p.dark else ("#efe3c6", 0.6)))
    if colour is not None:
        ground = mix(banner(colour), INK, 0.3)
    ink, y, size = PALE_GOLD if united else p.text, heading / 2, max(13, heading * 0.64)
    margin = clamp(w / len(castles) * 0.04, 1, 5)
    left = margin + heading * 0.74 + (3 if w > 80 else 1)
    value, value_room = str(points), size * 0.55 * len(str(points))
    if len(castles) > 1 and w >= 8.6 * size:
        value = t("age.mat.set", points=points)
        value_room = min(w * 0.3, 4.5 * size)
    font: Font = "serif" if heading >= 20 else "bold"
    return [
        Path(box(0, 0, w, h, 6), ground),
        Icon(crest, margin + heading * 0.37, y, heading * 0.74, ink),
        Text(
            name if w >= 66 else "",
            left,
            y,
            size,
            ink,
            w - left - value_room - margin - 3,
            font,
            "left",
        ),
        Text(value, w - margin - 1, y, size - 1, ink, value_room, "serif", "right"),
    ]


def note(p: Palette, w: float, h: float, figure: str, words: str) -> list[Shape]:
    if h < 30:
        return [Text(f"{figure} {words}", w / 2, h / 2, max(13, h * 0.64), p.soft, w - 4)]
    size = clamp(h * 0.24, 18, 52)
    small = clamp(min(w, h) * 0.13, 13, 17)
    lines = int(clamp((h - size - 8) / (small * 1.1), 1, 2 if w > 100 else 3))
    picture = min(w * 0.5, h * 0.3) if h > 120 else 0
    top = (h - size - lines * small * 1.1 + picture) / 2
    shapes: list[Shape] = [
        Path(box(1, 1, w - 2, h - 2, 6), "", p.rule),
        Text(figure, w / 2, top + size / 2, size, p.text, w - 8, "serif"),
        Text(words, w / 2, top + size + lines * small * 0.55, small, p.soft, w - 8, lines=lines),
    ]
    return (
        [*shapes, Icon("pagoda", w / 2, top - picture / 2 - 4, picture, p.rule)]
        if picture
        else shapes
    )
