"""A unit's card. It faces the enemy: arrows at the front, numbers at the back, always upright."""

from math import pi

from app.drawing.emblems import banner, emblem
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import GOLD, INK, PAPER, Palette, mix
from app.drawing.scene import Item, item
from app.drawing.shapes import SMALLEST_TEXT, Group, Icon, Path, Shape, Text, box
from app.drawing.view import View
from app.drawing.widgets import raised
from app.games.to_war.board.faces import Face, face
from app.games.to_war.board.warriors.figures import Figure, figure_of, fitted, portrait
from app.games.to_war.unit_names import in_lines, unit_name
from app.text import t
from pygame_core.to_war.armies import Unit
from pygame_core.to_war.rules import Result, ToWar

# In a box of 100 around the origin.
_ARROW = "M0-50L52 12H20V46H-20V12H-52z"
_BURST = (
    "M0-58l13 17 19-9 2 21 21 4-9 19 14 14-19 10"
    " 3 21-21-1-8 20-15-14-15 14-8-20-21 1 3-21-19-10 14-14-9-19 21-4 2-21 19 9z"
)
_SHIELD = "M0-52Q22-40 46-44V0Q46 36 0 56Q-46 36-46 0V-44Q-22-40 0-52z"
ATTACK_FILL, COUNTER_FILL = "#ffd970", "#eef2f6"
_MOST_LINES, _LINE = 3, SMALLEST_TEXT + 1
_NARROWEST_NAME, _MARGINS = 36, 6
SIGNS = {"wins": ">", "loses": "<", "ties": "="}


def unit_item(id: str, rect: Rect, view: View[ToWar], seat: int, unit: Unit, up: bool) -> Item:
    figure = figure_of(view.state.armies[seat], unit)
    return item(id, rect, card, view.colours[seat], unit, figure, up)


def strength(attack: bool, value: int, x: float, y: float, size: float) -> list[Shape]:
    """An attack in a burst, or a counterattack on a shield."""
    badge = Path(_BURST, ATTACK_FILL, INK, 4) if attack else Path(_SHIELD, COUNTER_FILL, INK, 4)
    return [
        Group([badge], x, y, size / 100, size / 100),
        Text(str(value), x, y - size * 0.02, size * 0.78, INK, size * 0.78, "serif"),
    ]


def card(
    p: Palette, w: float, h: float, colour: int, unit: Unit, figure: Figure, up: bool
) -> list[Shape]:
    parts = face(w, h, up)
    label, room = name_and_figure(unit_name(unit), parts, up)
    shapes = raised(p, w, h, 6, banner(colour), p.edge)
    shapes.append(portrait(p, figure, colour, parts.art, room, up))
    if figure.kind == "warlord":
        shapes.append(Path(box(*parts.art, 3.5), "", GOLD, clamp(h * 0.018, 1.5, 2.5)))
    rim, body = (INK, PAPER) if p.dark else (PAPER, mix(banner(colour), INK, 0.15))
    pointer = [Path(_ARROW, "", rim, 26), Path(_ARROW, body, body, 5)]
    shapes += [
        Group(pointer, *rect.centre, rect.w / 100, rect.h / 100, angle)
        for rect, angle in parts.arrows(unit)
    ]
    if label.w >= _NARROWEST_NAME:
        shapes += _name(unit_name(unit), label, colour)
    else:
        shapes.append(Icon(emblem(colour)[0], *label.centre, label.h - 1, PAPER))
    shapes += strength(True, unit.attack, *parts.attack.centre, parts.attack.w)
    return shapes + strength(False, unit.counter, *parts.counter.centre, parts.counter.w)


def miniature(rect: Rect, colour: int, unit: Unit, up: bool) -> list[Shape]:
    """A card too small for its warrior: its numbers, under its arrows."""
    badge = min(rect.w / 2 - 1, rect.h * 0.64)
    size = min(rect.h - badge - 2, rect.w / 5 - 0.5)
    turns = (0, *(1, -1) * unit.diagonal, *(2, -2) * unit.sideways)
    (x, _), y = rect.centre, rect.bottom - badge / 2 - 1
    pointer, top = [Path(_ARROW, PAPER)], (rect.y + y - badge / 2) / 2 + 0.5
    arrows = ((x + n * size, n * pi / 4 if up else pi - n * pi / 4) for n in turns)
    return [
        Path(box(*rect, 4), banner(colour)),
        *(Group(pointer, at, top, size / 100, size / 100, angle) for at, angle in arrows),
        *strength(True, unit.attack, x - badge / 2, y, badge),
        *strength(False, unit.counter, x + badge / 2, y, badge),
    ]


def name_and_figure(name: str, parts: Face, up: bool) -> tuple[Rect, Rect]:
    """A name that is too long for its band gets a taller one, and the figure makes way for it."""
    band, figure = parts.label, parts.figure
    # Never more than half of the card.
    most = int(clamp((parts.art.h + band.h) / 2 // _LINE, 1, _MOST_LINES))
    _, lines = in_lines(name, band.w - _MARGINS, most)
    if lines == 1 or band.w < _NARROWEST_NAME:
        return band, figure
    height = max(band.h, lines * _LINE + 1)
    plate = band._replace(y=band.bottom - height if up else band.y, h=height)
    top = parts.art.y if up else plate.bottom
    bottom = min(figure.bottom, plate.y) if up else figure.bottom
    return plate, fitted(Rect(figure.x, top, figure.w, max(1, bottom - top)))


def _name(name: str, plate: Rect, colour: int) -> list[Shape]:
    room = plate.w - _MARGINS
    broken, lines = in_lines(name, room, max(1, int(plate.h // _LINE)))
    if lines == 1:
        return [Text(name, *plate.centre, max(13, plate.h * 0.72), PAPER, room)]
    return [
        Path(box(*plate, 3), banner(colour)),
        Text(broken, *plate.centre, SMALLEST_TEXT, PAPER, room, lines=lines),
    ]


def trophy(p: Palette, w: float, h: float, colour: int, unit: Unit, figure: Figure) -> list[Shape]:
    """A card with only its warrior and its name."""
    art = Rect(2.5, 2.5, w - 5, h - 17)
    return [
        *raised(p, w, h, 6, banner(colour), p.edge),
        portrait(p, figure, colour, art, art),
        Text(unit_name(unit), w / 2, h - 8, 13, PAPER, w - 4),
    ]


def token(p: Palette, w: float, h: float, colour: int, unit: Unit, figure: Figure) -> list[Shape]:
    """Enough to pick a real card by, where a whole card has no room."""
    strengths = f"{unit.attack}/{unit.counter}"
    shapes = raised(p, w, h, 5, banner(colour), PAPER)
    if h >= 48:
        art = Rect(2, 2, w - 4, h - 28)
        shapes.append(portrait(p, figure, colour, art, art))
    y = h - 13.5 if h >= 48 else h / 2
    return [
        *shapes,
        Text(unit_name(unit), w / 2, y - 6, 12, PAPER, w - 3),
        Text(strengths, w / 2, y + 5.5, 12, ATTACK_FILL, w - 3, "serif"),
    ]


def card_back(p: Palette, w: float, h: float, colour: int) -> list[Shape]:
    return [
        *raised(p, w, h, 6, banner(colour), PAPER),
        Path(box(4, 4, w - 8, h - 8, 3), "", GOLD),
        Icon(emblem(colour)[0], w / 2, h / 2, min(w, h) * 0.6, GOLD),
    ]


def clash(p: Palette, w: float, h: float, attack: int, counter: int, result: Result) -> list[Shape]:
    """A fight's two numbers, with the sign between them."""
    sign, pill = SIGNS[result], Path(box(0.5, 0.5, w - 1, h - 1, min(h / 2, 10)), INK, GOLD, 1.3)
    if h < 30 or w < h * 2.5:
        return [
            pill,
            Text(
                f"{attack} {sign} {counter}", w / 2, h / 2, max(13, h * 0.68), PAPER, w - 3, "serif"
            ),
        ]
    return [
        pill,
        *strength(True, attack, h * 0.56, h / 2, h * 0.76),
        Text(sign, w / 2, h / 2, h * 0.56, PAPER, h, "serif"),
        *strength(False, counter, w - h * 0.56, h / 2, h * 0.76),
    ]


def legend(p: Palette, w: float, h: float) -> list[Shape]:
    """What the signs on a card mean."""
    shapes = raised(p, w, h, 7, p.card, p.rule)
    signs = (_BURST, ATTACK_FILL), (_SHIELD, COUNTER_FILL), (_ARROW, p.soft)
    meanings = t("war.legend.attack"), t("war.legend.counter"), t("war.legend.arrows")
    rows = Rect(0, 0, w, h).inset(8).grid(1, len(signs))
    for (sign, fill), meaning, row in zip(signs, meanings, rows, strict=True):
        y, scale = row.centre[1], 0.22 if sign == _ARROW else 0.28
        shapes.append(Group([Path(sign, fill, INK, 4)], 28, y, scale, scale))
        shapes.append(Text(meaning, 54, y, 16, p.text, w - 62, "plain", "left", 2))
    return shapes
