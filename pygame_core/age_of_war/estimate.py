"""An estimate of every player's chance to win, from the scores."""

from math import exp

from pygame_core.age_of_war.rules import CENTRE, AgeOfWar


def estimate(state: AgeOfWar) -> tuple[float, ...]:
    spread = 1.5 + 0.25 * state.owners.count(CENTRE)
    weights = [exp(score / spread) for score in state.scores()]
    return tuple(weight / sum(weights) for weight in weights)
