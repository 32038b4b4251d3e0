"""The rules that matter for the first time, as a turn begins."""

from app.text import t
from pygame_core.to_war.field import CELLS, FIRST_ROW
from pygame_core.to_war.rules import ToWar


def tips(state: ToWar) -> dict[str, str]:
    found = {}
    for cell in state.threats():
        name = "threat" if cell in FIRST_ROW[state.mover] else "breakthrough"
        found[name] = t(f"tip.{name}", cell=CELLS[cell])
    # A win comes before any threat.
    return dict(sorted(found.items()))
