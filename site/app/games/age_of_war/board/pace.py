"""How someone else's turn is shown: the castle that they go for, and then how it went."""

from collections.abc import Sequence

from app.drawing.board import Beat
from app.games.age_of_war.board.siege import outcome_of
from pygame_core.age_of_war.rules import AgeOfWar
from pygame_core.match import Step

# Seconds to take a beat in, by how it ends the turn.
_RESTS = {"": 0.2, "failed": 0.25, "taken": 0.25, "stolen": 0.55, "united": 0.55}


def beats(steps: Sequence[Step[AgeOfWar]]) -> list[Beat]:
    found, start = [], 0
    for end, step in enumerate(steps, 1):
        ending = outcome_of(step).siege.ending
        commits = step.before.target is None and step.after.target is not None
        if ending or commits or end == len(steps):
            found.append(Beat(end - start, _RESTS[ending]))
            start = end
    return found
