"""A march as a player chooses it: the next steps on offer, and where each leads."""

from typing import NamedTuple

from app.drawing.view import View
from pygame_core.to_war.field import CELL_INDEX, CELLS
from pygame_core.to_war.rules import Outcome, Path, Piece, ToWar, path_of


class Option(NamedTuple):
    cell: int
    """The cell to tap."""
    path: Path
    """The march through that cell, and on for as long as there is no choice."""
    outcome: Outcome | None
    """None if there is more to choose."""


def chosen_path(view: View[ToWar]) -> Path:
    """The steps chosen so far; none if they do not begin a march here."""
    state = view.state
    path: Path = ()
    for name in view.selection if state.drawn else ():
        if CELL_INDEX.get(name) not in state.next_cells(path):
            return ()
        path = (*path, CELL_INDEX[name])
    return path if state.next_cells(path) else ()


def moved_along(state: ToWar, path: Path) -> ToWar:
    """With the field as these steps leave it. The unit that was pushed last has no cell."""
    field = list(state.field)
    for count, cell in enumerate(path):
        field[cell] = Piece(state.mover, state.marcher_after(path[:count]))
    return state._replace(field=tuple(field))


def selection_of(path: Path) -> tuple[str, ...]:
    return tuple(CELLS[cell] for cell in path)


def options_in(view: View[ToWar]) -> list[Option]:
    state, chosen = view.state, chosen_path(view)
    if not view.can_act or state.drawn is None:
        return []
    allowed = view.only and [path_of(move) for move in view.only if move.startswith("march")]
    options = []
    for cell in sorted(state.next_cells(chosen)):
        path = (*chosen, cell)
        while len(onward := state.next_cells(path)) == 1:
            path += onward
        if allowed is None or any(march[: len(path)] == path for march in allowed):
            options.append(Option(cell, path, None if onward else state.outcome(path)))
    return options


def one_choice_back(state: ToWar, path: Path) -> Path:
    path = path[:-1]
    while len(state.next_cells(path)) == 1:
        path = path[:-1]
    return path
