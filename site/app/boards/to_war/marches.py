"""A march as a player chooses it: the next steps on offer, and where each leads."""

from typing import Literal, NamedTuple, cast

from app.boards.view import View
from pygame_core.to_war.armies import Unit
from pygame_core.to_war.field import CELL_INDEX, CELLS, FIRST_ROW
from pygame_core.to_war.rules import Path, ToWar, path_of

Result = Literal["holds", "wins", "loses", "ties", "breaks"]


class Outcome(NamedTuple):
    result: Result
    marcher: Unit
    """The unit that takes the last step."""
    defender: Unit | None = None


class Option(NamedTuple):
    cell: int
    """The cell to tap."""
    path: Path
    """The march through that cell, and on for as long as there is no choice."""
    outcome: Outcome | None
    """None if there is more to choose."""


def marcher_after(state: ToWar, path: Path) -> Unit:
    """The unit that must step on once a march has come this far."""
    piece = state.field[path[-1]] if path else None
    return cast(Unit, piece.unit if piece else state.drawn)


def outcome_of(state: ToWar, path: Path) -> Outcome:
    marcher, occupant = marcher_after(state, path[:-1]), state.field[path[-1]]
    if occupant is None:
        return Outcome("holds", marcher)
    if occupant.seat == state.mover:
        return Outcome("breaks", occupant.unit)
    margin = marcher.attack - occupant.unit.counter
    return Outcome("wins" if margin > 0 else "loses" if margin else "ties", marcher, occupant.unit)


def chosen_path(view: View) -> Path:
    """The steps chosen so far; none if they do not begin a march here."""
    state = cast(ToWar, view.state)
    path: Path = ()
    for name in view.selection if state.drawn else ():
        if CELL_INDEX.get(name) not in state.next_cells(path):
            return ()
        path = (*path, CELL_INDEX[name])
    return path if state.next_cells(path) else ()


def selection_of(path: Path) -> tuple[str, ...]:
    return tuple(CELLS[cell] for cell in path)


def options_in(view: View) -> list[Option]:
    state, chosen = cast(ToWar, view.state), chosen_path(view)
    if not view.can_act or state.drawn is None:
        return []
    allowed = view.only and [path_of(move) for move in view.only if move.startswith("march")]
    options = []
    for cell in sorted(state.next_cells(chosen)):
        path = (*chosen, cell)
        while len(onward := state.next_cells(path)) == 1:
            path += onward
        if allowed is None or any(march[: len(path)] == path for march in allowed):
            options.append(Option(cell, path, None if onward else outcome_of(state, path)))
    return options


def one_choice_back(state: ToWar, path: Path) -> Path:
    path = path[:-1]
    while len(state.next_cells(path)) == 1:
        path = path[:-1]
    return path


def threats(state: ToWar) -> list[int]:
    """The cells of units that their player could activate, and so send into the enemy camp."""
    found = []
    for seat in (0, 1):
        goals = [c for c in FIRST_ROW[1 - seat] if (piece := state.field[c]) and piece.seat == seat]
        has_a_turn = state.reserves[seat] or (state.drawn and state.mover == seat)
        if not goals or not has_a_turn or state.over:
            continue
        theirs, reached = state._replace(mover=seat), list(FIRST_ROW[seat])
        for cell in reached:
            reached += [step for step in theirs.next_cells((cell,)) if step not in reached]
        found += [cell for cell in goals if cell in reached]
    return found
