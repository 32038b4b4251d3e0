"""Where a march's arrows and forecasts go."""

from app.drawing.geometry import Rect, clamp
from app.drawing.palette import GREEN, INDIGO, INK, VERMILION
from app.drawing.scene import Item
from app.drawing.view import View
from app.games.to_war.board import marks
from app.games.to_war.board.cards import name_and_figure
from app.games.to_war.board.faces import face
from app.games.to_war.board.layout import Layout
from app.games.to_war.unit_names import unit_name
from pygame_core.to_war.rules import Path, ToWar

FORECAST_COLOURS = {
    "holds": INDIGO,
    "wins": GREEN,
    "loses": VERMILION,
    "ties": INK,
    "breaks": GREEN,
}


def label_on(view: View[ToWar], places: Layout, cell: int) -> Rect:
    """Where words go on a cell: over all of its card's name, or else in its middle."""
    piece, rect = view.state.field[cell], places.cells[cell]
    if piece is None:
        return rect.middle(
            clamp(rect.w * 0.72, min(76, rect.w - 16), 140), clamp(rect.h * 0.24, 17, 30)
        )
    up = piece.seat == view.viewer
    plate, _ = name_and_figure(unit_name(piece.unit), face(round(rect.w), round(rect.h), up), up)
    return plate.moved(rect.x, rect.y)


def arrows(places: Layout, seat: int, path: Path, start: int, style: marks.Style) -> list[Item]:
    """An arrow for each step from `start` on; the first of a march leaves the camp."""
    steps = []
    for n in range(start, len(path)):
        origin = places.cells[path[n - 1]] if n else places.camps[seat]
        id = f"{style}-{path[n - 1] if n else 'camp'}-{path[n]}"
        steps.append(marks.step_arrow(id, origin, places.cells[path[n]], style))
    return steps
