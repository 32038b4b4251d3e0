"""The themes of To War!'s puzzles."""

from itertools import pairwise

from pygame_core.mind import finish
from pygame_core.puzzle_rules import PuzzleRules
from pygame_core.state import State
from pygame_core.to_war.bots.replies import can_break_through, parries
from pygame_core.to_war.field import COLUMNS
from pygame_core.to_war.rules import ToWar, path_of

COUNTABLE = 4
"""With so few cards left in the two reserves, a player can work out what they will do."""
_SHORTEST_CHAIN = 3


def theme(state: State, move: str) -> str | None:
    assert isinstance(state, ToWar)
    path, after, enemy = path_of(move), state.apply(move), 1 - state.mover
    if after.broke_through:
        return "break"
    if can_break_through(state, enemy) and not can_break_through(after, enemy):
        return "stop"
    if _threat_may_stand(after):
        return "break"
    if state.outcome(path).result == "loses" and _could_spare_a_unit(state):
        return "sacrifice"
    if len(path) >= _SHORTEST_CHAIN and any(
        a // COLUMNS == b // COLUMNS for a, b in pairwise(path)
    ):
        return "chain"
    return "count" if sum(map(len, state.reserves)) <= COUNTABLE else None


def _could_spare_a_unit(state: ToWar) -> bool:
    return any(state.outcome(path).result in ("holds", "wins") for path in state.paths())


def _threat_may_stand(after: ToWar) -> bool:
    """Whether a march threatens a breakthrough that some of the enemy's cards cannot stop."""
    if not can_break_through(after, 1 - after.mover) or can_break_through(after, after.mover):
        return False
    return finish(parries(after)) < len(after.reserves[after.mover])


def describe(state: State) -> str:
    assert isinstance(state, ToWar)
    field = [f"{piece.seat} {piece.unit.spelled()}" if piece else "" for piece in state.field]
    reserves = [",".join(unit.spelled() for unit in reserve) for reserve in state.reserves]
    return ";".join([*field, *reserves, state.drawn.spelled() if state.drawn else ""])


RULES = PuzzleRules(("break", "stop", "chain", "sacrifice", "count"), 0.15, theme, describe)
