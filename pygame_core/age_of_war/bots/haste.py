"""Keeps bots from stealing the same castles back and forth while the centre stays as it is."""

from pygame_core.age_of_war.bots.levels import ending_gain
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar

_TURNS_A_CASTLE, _SPARE_TURNS = 2, 4
"""The pace at which veterans empty the centre, at any size of table."""
_SPARE_IN_A_DUEL = 9
"""There a theft counts double, so hurrying costs more strength."""


def haste(state: AgeOfWar, castle: int, patience: int = 0) -> int:
    """For a castle in the centre, the turns by which the game lags, beyond `patience`.

    It grows without bound, so it outweighs any other liking in the end. It never urges a bot to
    end a game that it would lose; whoever leads does that.
    """
    taken = len(state.owners) - state.owners.count(CENTRE)
    spare = _SPARE_IN_A_DUEL if state.players == 2 else _SPARE_TURNS
    lag = state.turn - _TURNS_A_CASTLE * taken - spare - patience
    is_urged = lag > 0 and state.owners[castle] == CENTRE and ending_gain(state, castle) >= 0
    return lag if is_urged else 0
