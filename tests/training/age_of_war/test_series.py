from itertools import combinations_with_replacement
from random import Random

import pytest

from pygame_core import finish
from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.mind import MIND
from wartable.training.age_of_war.calibrate import bands

TURNS = 150
YARDSTICK_TURNS = 5000
"""Six `points` bots steal the easy castles from each other for over a thousand turns."""
TABLES = [
    *combinations_with_replacement(GAME.bots, 2),
    *((bot,) * 6 for bot in GAME.bots),
    GAME.bots,
]


@pytest.mark.parametrize("bots", TABLES, ids="-".join)
def test_every_table_of_bots_finishes_its_game(bots):
    state, random = GAME.start(len(bots), ()), Random(1)
    while not state.over and state.turn < (
        YARDSTICK_TURNS if {"random", "points"} & {*bots} else TURNS
    ):
        state = state.apply(state.chance(random.randrange))
        state = state.apply(finish(MIND.bot(bots[state.mover])(state, random)))
    assert state.over


def test_calibration_counts_a_game_as_one_sample():
    games = [[(0.72, 1.0), (0.05, 0.0)], [(0.78, 0.0)]]
    low, high = bands(games)
    assert low == (0.05, 0, 0)
    assert high[:2] == (0.75, 0.5)
    assert list(bands([forecasts * 9 for forecasts in games]))[1] == pytest.approx(high)
    assert list(bands(games * 4))[1].margin == pytest.approx(high.margin / 2)
