"""The scene of Age of War: the players and the castles, and beside them the tray."""

from functools import lru_cache

from app.drawing import widgets
from app.drawing.board import absence
from app.drawing.geometry import Rect
from app.drawing.scene import Action, Item, Scene, item
from app.drawing.view import View
from app.games.age_of_war.board import cards, targets, words
from app.games.age_of_war.board.layout import Layout, layout
from app.games.age_of_war.board.offers import offers_in
from app.games.age_of_war.board.siege import holder_colour, typed_dice
from app.games.age_of_war.board.tray import add_tray
from app.text import t
from pygame_core.age_of_war.castles import CASTLES, CLAN_OF, CLANS
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar, Owners, is_united, lines_of, standing


def scene(view: View[AgeOfWar], width: float, height: float, sheet_open: bool = False) -> Scene:
    state = view.state
    places, offers = layout(width, height, state.players), offers_in(view)
    table = Scene()
    add_castles_and_players(table, view, places)
    table.spots += _spots(places, view.can_act and state.target is None and not view.real_dice)
    if state.target is not None:
        targets.add_besieged(table, state, state.target, places, offers)
    elif view.real_dice and not state.rolls and not typed_dice(view):
        targets.add_claims(table, view, places)
    else:
        targets.add_targets(table, view, places, offers)
    add_tray(table, view, places, offers)
    if view.hint and view.hint in state.legal():
        from app.games.age_of_war.board.hint import add_hint

        add_hint(table, state, view.hint, places, view.can_act)
    return table


def add_castles_and_players(table: Scene, view: View[AgeOfWar], places: Layout) -> None:
    table.items += _castles(places, view.state.owners, view.colours)
    _add_players(table, view, places)
    left = str(view.state.owners.count(CENTRE))
    table.add(item("note", places.note, cards.note, left, t("age.note.centre")))


@lru_cache(maxsize=4)
def _castles(places: Layout, owners: Owners, colours: tuple[int, ...]) -> tuple[Item, ...]:
    items = []
    for index, (clan, rect) in enumerate(zip(CLANS, places.mats, strict=True)):
        united = is_united(owners, clan)
        colour = holder_colour(colours, owners[clan.castles[0]]) if united else None
        items.append(item(f"mat-{index}", rect, cards.mat, index, places.heading, colour))
    for castle, rect in enumerate(places.tiles):
        id, colour = f"tile-{castle}", holder_colour(colours, owners[castle])
        if colour is not None and is_united(owners, CLAN_OF[castle]):
            items.append(item(id, rect, cards.card_back, castle, colour))
        else:
            items.append(item(id, rect, cards.tile, castle, colour, lines_of(owners, castle)))
    return tuple(items)


@lru_cache(maxsize=4)
def _spots(places: Layout, may_look: bool) -> list[tuple[Rect, Action]]:
    spots = [(places.note, Action(about="centre"))]
    spots += [(rect, Action(about=f"clan {n}")) for n, rect in enumerate(places.mats)]
    for castle, tile in enumerate(places.tiles):
        look = (CASTLES[castle].name,) if may_look else None
        spots.append((tile, Action(select=look, about=f"castle {castle}")))
    return spots


_standing = lru_cache(maxsize=12)(standing)


def _add_players(table: Scene, view: View[AgeOfWar], places: Layout) -> None:
    state, colours = view.state, view.colours
    active = view.winners or (state.mover,)
    # In order of colour, so that players keep their places through a series.
    seats = sorted(range(state.players), key=colours.__getitem__)
    for seat, rect in zip(seats, places.plates, strict=True):
        table.spots.append((rect, Action(about=f"seat {seat}")))
        points, castles, _ = _standing(state.owners, seat)
        note = absence(view, seat) or words.castle_count(castles)
        details = view.names[seat], points, seat in active, note
        table.add(item(f"plate-{seat}", rect, widgets.plate, colours[seat], *details))
