"""What lies on the castles' tiles: the siege, or the lines that the roll fills."""

from functools import lru_cache

from app.drawing import widgets
from app.drawing.board import on_offer
from app.drawing.geometry import Rect
from app.drawing.palette import INK
from app.drawing.scene import Action, Button, Item, Scene, item
from app.drawing.view import View
from app.games.age_of_war.board import lines, words
from app.games.age_of_war.board.layout import Layout, tile_face
from app.games.age_of_war.board.offers import (
    Offer,
    Offers,
    add_line_buttons,
    add_line_spots,
    forecast_mark,
    offers_by_place,
)
from app.games.age_of_war.board.siege import chosen_castle, is_red
from app.text import language_key, percent, t
from pygame_core.age_of_war.castles import CASTLES
from pygame_core.age_of_war.outcomes import siege_of
from pygame_core.age_of_war.rules import AgeOfWar, lines_of, targets


@lru_cache(maxsize=32)
def _line_rects(tile: Rect, own: tuple[str, ...]) -> list[Rect]:
    face = tile_face(round(tile.w), round(tile.h), own)
    return [rect.moved(tile.x, tile.y) for rect in face.lines]


@lru_cache(maxsize=128)
def _lit(castle: int, place: int, rect: Rect, line: str, light: lines.Light, odds: str) -> Item:
    return item(
        f"lit-{castle}-{place}", rect, lines.plaque, line, is_red(castle, place), light, odds
    )


def add_besieged(
    table: Scene, state: AgeOfWar, castle: int, places: Layout, offers: Offers
) -> None:
    """The tile mirrors the card that has come forward, which has the buttons."""
    tile, siege = places.tiles[castle], siege_of(state, castle)
    rects, offered = _line_rects(tile, siege.lines), offers_by_place(siege, offers)
    table.add(item(f"glow-{castle}", tile, widgets.glow, 5))
    for place, rect in enumerate(rects):
        if siege.laid[place]:
            table.add(item(f"done-{castle}-{place}", rect, lines.filled, True))
        elif offered[place]:
            table.add(_lit(castle, place, rect, siege.lines[place], "full", ""))
    if places.direct:
        add_line_spots(table, offered, rects)


def add_targets(table: Scene, view: View[AgeOfWar], places: Layout, offers: Offers) -> None:
    state, chosen, language = view.state, chosen_castle(view), language_key()
    if chosen is not None:
        table.add(item(f"glow-{chosen}", places.tiles[chosen], widgets.glow, 5))
    for castle, tile in enumerate(places.tiles if offers else ()):
        if castle not in offers and castle != chosen and state.owners[castle] != state.mover:
            table.add(item(f"haze-{castle}", tile, widgets.haze))
    for castle, by_line in offers.items():
        tile, own = places.tiles[castle], lines_of(state.owners, castle)
        offered = tuple([by_line.get(line) for line in own])
        table.items += _lights(castle, tile, own, offered, places.direct, language)
        if places.direct and castle == chosen:
            add_line_spots(table, offered, _line_rects(tile, own))
        elif places.direct:
            add_line_buttons(table, offered, _line_rects(tile, own), numbered=False)
        elif castle != chosen:
            is_hint = any(offer.is_hint for offer in by_line.values())
            action = Action(select=(CASTLES[castle].name,))
            if chosen in offers:
                # Only the open castle has buttons, which are slow to make.
                table.spots.append((tile, action))
                continue
            label = words.castle_label(state, castle)
            if view.show_odds:
                label = t("age.label.best_odds", label=label, odds=_best_odds(offered))
            table.buttons.append(Button(tile, widgets.hinted(label, is_hint), action))


def _best_odds(offered: tuple[Offer | None, ...]) -> str:
    return percent(max(offer.odds or 0 for offer in offered if offer))


@lru_cache(maxsize=128)
def _lights(
    castle: int,
    tile: Rect,
    own: tuple[str, ...],
    offered: tuple[Offer | None, ...],
    direct: bool,
    language: str,
) -> list[Item]:
    """The lines that fit. Where one tap fills them, those that would end the turn say so."""
    items, marks = [], []
    for place, (offer, rect) in enumerate(zip(offered, _line_rects(tile, own), strict=True)):
        if offer:
            counts, odds = offer.forecast, offer.shown_odds if direct else ""
            items.append(_lit(castle, place, rect, own[place], offer.light, odds))
            if direct and not odds and (counts.takes or counts.fails):
                marks.append(forecast_mark(f"forecast-{castle}-at-{place}", rect, counts, True))
    if not direct and any(offer and offer.shown_odds for offer in offered):
        spot = Rect(tile.centre[0] - 19, tile.bottom - 9, 38, 14)
        marks.append(item(f"odds-{castle}", spot, widgets.tag, _best_odds(offered), INK))
    return items + marks


def add_claims(table: Scene, view: View[AgeOfWar], places: Layout) -> None:
    """With real dice, a whole turn can be entered by tapping the castle that it took."""
    state = view.state
    for castle in targets(state.owners, state.mover):
        event = f"took {CASTLES[castle].name}"
        if on_offer(view, event):
            label = words.move_label(state, event)
            table.buttons.append(Button(places.tiles[castle], label, Action(event)))
