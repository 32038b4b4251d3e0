"""A whole board as one picture."""

from app.drawing.palette import Palette
from app.drawing.scene import Item, Picture
from app.drawing.shapes import Group, Shape
from app.drawing.view import view_of
from app.games import board_for
from app.play.lineup import lineup_of
from app.play.sides import viewer
from pygame_core import Match

_SIZE = 640, 380


def _table(palette: Palette, w: float, h: float, items: tuple[Item, ...]) -> list[Shape]:
    return [Group(shown.picture.shapes(palette), shown.rect.x, shown.rect.y) for shown in items]


def snapshot(
    match: Match, size: tuple[int, int] = _SIZE, hint: str | None = None, advised: bool = True
) -> Picture:
    """A `hint` that is not `advised` is marked without the bulb."""
    lineup = lineup_of(match.header)
    view = view_of(match, lineup.names, lineup.colours)
    view = view._replace(hint=hint, viewer=match.state.mover if hint else viewer(match.header))
    scene = board_for(match.game.name).scene(view, *size, False)
    items = tuple(shown for shown in scene.items if advised or shown.id != "hint")
    return Picture(_table, *size, (items,))
