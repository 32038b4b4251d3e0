"""The castle that has come forward, on the tray.

It is made of parts, of which only the picture and the name are its own. The rest have usually been
painted for another castle already.
"""

from functools import lru_cache

from app.drawing import widgets
from app.drawing.emblems import banner
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import INK
from app.drawing.scene import Action, Button, Item, Scene, item
from app.drawing.view import View
from app.games.age_of_war.board import cards, dice, lines
from app.games.age_of_war.board.layout import Face, Layout, card_face
from app.games.age_of_war.board.offers import (
    Offers,
    add_line_buttons,
    add_line_spots,
    forecast_mark,
    offers_by_place,
)
from app.games.age_of_war.board.siege import chosen_castle, holder_colour, is_last_throw, is_red
from app.text import t
from pygame_core.age_of_war.outcomes import Siege
from pygame_core.age_of_war.rules import AgeOfWar


@lru_cache(maxsize=32)
def _places(panel: Rect, own: tuple[str, ...]) -> tuple[Rect, Face]:
    rect = panel.middle(min(panel.w, max(panel.h * 3.6, 330)), min(panel.h, panel.w * 1.5))
    art, name, rects = card_face(round(rect.w), round(rect.h), own)
    x, y, _, _ = rect
    return rect, Face(art.moved(x, y), name.moved(x, y), tuple([r.moved(x, y) for r in rects]))


def add_card(
    scene: Scene,
    view: View[AgeOfWar],
    siege: Siege,
    castle: int,
    panel: Rect,
    places: Layout,
    offers: Offers,
) -> None:
    state, offered = view.state, offers_by_place(siege, offers)
    rect, (art, name, rects) = _places(panel, siege.lines)
    colour = holder_colour(view.colours, state.owners[castle])
    picture = item(f"picture-{castle}", art, cards.picture, castle)
    scene.add(
        item("card", rect, cards.blank, colour),
        picture._replace(origin=None if siege.ending else places.tiles[castle]),
        item(f"name-{castle}", name, cards.title, castle, colour is not None),
    )
    scene.spots.append((rect, Action(about=f"castle {castle}")))
    may_close = view.can_act and state.target is None and chosen_castle(view) is not None
    if colour is not None:
        scene.add(item("standard", art, cards.standard, colour))
    # Above every line, which a die may cross on the way to its own.
    above: list[Item] = []
    for place, (offer, spot) in enumerate(zip(offered, rects, strict=True)):
        id, line, red = f"{castle}-{place}", siege.lines[place], is_red(castle, place)
        if not siege.ending:
            scene.spots.append((spot, Action(about=f"line {castle} {place}")))
        if offer is None:
            scene.add(item(f"line-{id}", spot, lines.plaque, line, red, "off", ""))
        else:
            counts, odds = offer.forecast, offer.shown_odds
            scene.add(item(f"line-{id}", spot, lines.plaque, line, red, offer.light, odds))
            # Symbols show by themselves how many dice they take.
            if not odds and (line.isdigit() or counts.takes or counts.fails):
                above.append(forecast_mark(f"forecast-{id}", spot, counts, places.direct))
        if siege.laid[place]:
            scene.add(item(f"filled-{id}", spot, lines.filled, False))
            above += _laid(id, siege.laid[place], spot)
    scene.add(*above)
    if is_last_throw(view):
        add_line_spots(scene, offered, rects)
    else:
        add_line_buttons(scene, offered, rects, numbered=True)
    if siege.ending:
        fill = INK if siege.ending == "failed" or colour is None else banner(colour)
        seal = art.middle(min(art.w * 0.85, 170), clamp(art.h * 0.36, 28, 52))
        word = t(f"age.seal.{siege.ending}")
        # On a low card it would cover the name.
        down = min(art.h * 0.28, (art.h - seal.h) / 2)
        scene.add(item("seal", seal.moved(0, down), widgets.seal, word, fill))
    elif may_close:
        corner = Rect(rect.x, max(rect.y, art.bottom - 35), 44, 44)
        scene.add(item("close", corner.inset(9), widgets.cross))
        back = Button(corner, t("board.back"), Action(select=()), widgets.BACK_KEYS, False)
        scene.buttons.append(back)


@lru_cache(maxsize=16)
def _laid(id: str, faces: str, line: Rect) -> list[Item]:
    spots = line.inset(3).moved(0, -0.5).packed(len(faces), 2, line.h)
    return [item(f"laid-{id}-{n}", spot, dice.die, faces[n]) for n, spot in enumerate(spots)]
