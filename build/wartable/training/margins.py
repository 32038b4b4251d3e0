"""Confidence intervals for values that come many to a game."""

import math
from collections import defaultdict
from collections.abc import Sequence


def mean_and_margin(values: Sequence[tuple[int, float]]) -> tuple[float, float]:
    """For (game, value) pairs. The 95% margin allows for the likeness of one game's values."""
    mean = sum(value for _, value in values) / len(values)
    by_game: defaultdict[int, float] = defaultdict(float)
    for game, value in values:
        by_game[game] += value - mean
    return mean, 1.96 * math.sqrt(sum(total**2 for total in by_game.values())) / len(values)
