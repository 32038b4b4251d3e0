from itertools import combinations_with_replacement
from random import Random

import pytest

from pygame_core import finish
from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.bots.haste import haste
from pygame_core.age_of_war.bots.mind import MIND
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar

TURNS = 150
YARDSTICK_TURNS = 5000
"""Six `points` bots steal the easy castles from each other for over a thousand turns."""
TABLES = [
    *combinations_with_replacement(GAME.bots, 2),
    *((bot,) * 6 for bot in GAME.bots),
    GAME.bots[:6],
    GAME.bots[-6:],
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


def last_turn(rank, state, seed):
    random, limit = Random(seed), state.turn + TURNS
    while not state.over and state.turn < limit:
        state = state.apply(state.chance(random.randrange))
        state = state.apply(finish(MIND.bot(rank)(state, random)))
    return state.turn


def test_five_sergeants_do_not_rob_each_other_for_a_hundred_turns():
    assert max(last_turn("sergeant", GAME.start(5, ()), seed) for seed in range(5)) < 70


@pytest.mark.parametrize("rank", ["sergeant", "captain", "master"])
def test_a_bot_that_would_steal_turns_to_the_centre_once_the_game_lags(rank):
    def owner_of_target(turn):
        owners = (0, 0, 0, 1, CENTRE, CENTRE, 2, 2, 2, 1, 1, 1, 1, 2)
        state = AgeOfWar(3, owners, turn=turn).apply("roll 1 1 3 A A C D")
        return owners[state.apply(finish(MIND.bot(rank)(state, Random(0)))).target]

    assert owner_of_target(20) != CENTRE
    assert owner_of_target(300) == CENTRE


def test_haste_is_for_the_centre_and_never_for_an_end_that_loses():
    state = AgeOfWar(2, (CENTRE, 1, *(0,) * 12), turn=40)
    assert [haste(state, castle) for castle in (0, 1)] == [5, 0]
    assert haste(state._replace(turn=30), 0) == haste(state._replace(mover=1), 0) == 0


def test_masters_leave_a_position_in_which_one_more_theft_always_looked_best():
    state = AgeOfWar(3, (CENTRE, 0, 0, 2, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1), turn=100)
    assert max(last_turn("master", state, seed) for seed in range(10)) < 150
