"""A move that is pointed out: its castle, its line and its dice, or the die that it drops."""

from app.drawing import hints, widgets
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import HINT, Palette
from app.drawing.scene import Action, Scene, item
from app.drawing.shapes import Group, Shape, Text
from app.games.age_of_war.board import lines
from app.games.age_of_war.board.dice import shade
from app.games.age_of_war.board.layout import Layout, tile_face
from app.games.age_of_war.board.siege import is_red
from app.text import t
from pygame_core.age_of_war.castles import CASTLE_INDEX, dice_for
from pygame_core.age_of_war.outcomes import siege_of
from pygame_core.age_of_war.rules import DROP, AgeOfWar, open_place

_ROOMY_HEADING = 20


def add_hint(scene: Scene, state: AgeOfWar, move: str, places: Layout, can_act: bool) -> None:
    """Over a finished scene, in which it finds the dice and the enlarged castle."""
    dice = [shown.rect for shown in scene.items if shown.id.startswith("die-")]
    if move == DROP:
        _add_drop(scene, dice[-1], places)
        return
    _, name, line = move.split(" ")
    castle = CASTLE_INDEX[name]
    siege = siege_of(state, castle)
    place = open_place(siege.lines, siege.laid, line)
    _add_castle(scene, castle, siege.lines, place, places)
    _add_dice(scene, state.rolled, dice_for(line, state.rolled), dice)
    if enlarged := scene.by_id().get(f"line-{castle}-{place}"):
        _add_under_forecast(scene, enlarged.rect, f"forecast-{castle}-{place}")
    elif _clear_caption(scene):
        scene.add(item("caption-hint", places.row, _summary, name, line, is_red(castle, place)))
        if can_act:
            # It looks like the line that is to be tapped, so it is one.
            scene.spots.append((places.row, Action(move)))


def _add_drop(scene: Scene, die: Rect, places: Layout) -> None:
    size = clamp(die.w * 0.5, 18, 30)
    scene.items = [shown for shown in scene.items if shown.id != "going"]
    scene.add(
        hints.ring_around("die", die, die.w * 0.2),
        item("going", Rect(die.right - size + 4, die.y - 4, size, size), widgets.cross),
    )
    if any(button.action.play == DROP for button in scene.buttons):
        scene.add(hints.ring_around("key", places.key, 8))
    scene.add(hints.bulb(Rect(die.x - 4, die.bottom - size + 5, size, size)))
    if _clear_caption(scene):
        widgets.add_caption(scene, places.row, t("age.drop"), 18)


def _add_castle(
    scene: Scene, castle: int, own: tuple[str, ...], place: int, places: Layout
) -> None:
    """The others fade, and the bulb lies wholly on this one's picture."""
    drawn = scene.by_id()
    for other, rect in enumerate(places.tiles):
        if other != castle and f"haze-{other}" not in drawn:
            scene.add(item(f"haze-{other}", rect, widgets.haze))
    tile = places.tiles[castle]
    face = tile_face(round(tile.w), round(tile.h), own)
    art, spot = face.art.moved(tile.x, tile.y), face.lines[place].moved(tile.x, tile.y)
    # On a phone, the castle's name and its clan's lie right beside the rings.
    is_small = places.heading < _ROOMY_HEADING
    scene.add(hints.ring_around("castle", tile, 6, *((2, 1.5) if is_small else (3.5, 1))))
    if f"lit-{castle}-{place}" not in drawn:
        scene.add(item("hint-lit", spot, lines.plaque, own[place], is_red(castle, place), "full"))
    size = clamp(min(art.w, art.h) * 0.6, 16, 32)
    scene.add(
        hints.ring_around("line", spot, 5, *((1.5, 0) if is_small else (2.5, 1))),
        hints.bulb(Rect(art.x + 1, max(art.y, art.bottom - size - 1), size, size)),
    )
    marks = f"forecast-{castle}-at-{place}", f"odds-{castle}"
    scene.items.sort(key=lambda shown: shown.id in marks)


def _add_dice(scene: Scene, rolled: str, spent: str, rects: list[Rect]) -> None:
    for number, (face, rect) in enumerate(zip(rolled, rects, strict=True)):
        if face in spent:
            spent = spent.replace(face, "", 1)
            scene.add(hints.ring_around(f"die-{number}", rect, rect.w * 0.2))
        else:
            scene.add(item(f"shade-{number}", rect, shade))


def _add_under_forecast(scene: Scene, line: Rect, forecast: str) -> None:
    scene.add(hints.ring_around("large-line", line, 7))
    scene.items.sort(key=lambda shown: shown.id == forecast)


def _clear_caption(scene: Scene) -> bool:
    """False if the dice lie in the caption's place."""
    if "card" in scene.by_id():
        return False
    scene.items = [shown for shown in scene.items if not shown.id.startswith("caption-")]
    return True


def _summary(p: Palette, w: float, h: float, castle: str, line: str, red: bool) -> list[Shape]:
    """The castle's name and the line, at a size that a phone's tiles cannot give them."""
    high = min(h - 4, 40)
    wide = min(high * 1.7, w * 0.35)
    room = min(w - wide - 14, 12 * len(castle))
    left = (w - room - wide - 10) / 2
    plaque = [*lines.plaque(p, wide, high, line, red, "full"), *hints.ring(p, wide, high, 7, 2.5)]
    return [
        Text(castle, left + room, h / 2, 20, HINT, room, "serif", "right"),
        Group(plaque, left + room + 10, (h - high) / 2),
    ]
