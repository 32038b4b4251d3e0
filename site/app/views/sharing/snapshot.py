"""A whole board as one picture."""

from app.drawing.palette import Palette
from app.drawing.scene import Item, Picture
from app.drawing.shapes import Group, Shape
from app.drawing.view import View, view_of
from app.games import board_for
from app.play.lineup import lineup_of
from app.play.sides import viewer
from app.text import t
from pygame_core import Match, State

_SIZE = 640, 380


def _table(palette: Palette, w: float, h: float, items: tuple[Item, ...]) -> list[Shape]:
    return [Group(shown.picture.shapes(palette), shown.rect.x, shown.rect.y) for shown in items]


def readers_view(match: Match) -> View[State]:
    """A duel that is put to the reader, who is to move."""
    me = match.state.mover
    names = tuple(t("seat.you" if seat == me else "tutorial.rival") for seat in (0, 1))
    return view_of(match, names, match.header.seat_colours())._replace(viewer=me)


def picture_of(
    game: str, view: View[State], size: tuple[int, int], advised: bool = True
) -> Picture:
    """A hint that is not `advised` is marked without the bulb."""
    scene = board_for(game).scene(view, *size, False)
    items = tuple(shown for shown in scene.items if advised or shown.id != "hint")
    return Picture(_table, *size, (items,))


def snapshot(match: Match) -> Picture:
    lineup = lineup_of(match.header)
    view = view_of(match, lineup.names, lineup.colours)._replace(viewer=viewer(match.header))
    return picture_of(match.game.name, view, _SIZE)
