"""The solver and the trainer, against the plain Python that ships."""

from random import Random

import numpy as np
import pytest

pytest.importorskip("numba", reason="needs the `train` extra")

from pygame_core import finish
from pygame_core.age_of_war.bots import duel
from pygame_core.age_of_war.bots.estimate import estimate
from pygame_core.age_of_war.bots.features import features
from pygame_core.age_of_war.bots.mind import MIND, AgeOfWarMind
from pygame_core.age_of_war.bots.turn_chances import look_ahead
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, DICE
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar
from pygame_core.mind import both_chances
from wartable.training.age_of_war import calibrate, network, solve, solver, train


@pytest.mark.long
def test_the_solver_reproduces_the_table_and_settles_exactly():
    centre = [CASTLE_INDEX["Odani"], CASTLE_INDEX["Edo"]]
    solved = solver.solve(1, lambda _: None, sum(1 << castle for castle in centre))
    table = finish(duel.inflate(solve.encode(np.nan_to_num(solved))))

    def judge(state):
        return both_chances(state.mover, solved[sum(duel.digit_values(state))])

    random = Random(1)
    for _ in range(100):
        owners = [CENTRE if c in centre else random.randrange(2) for c in range(len(CASTLES))]
        state = AgeOfWar(2, tuple(owners), random.randrange(2))
        turn = finish(look_ahead(state, judge, exact=True))
        ahead = turn.chances(turn.plan.before_roll(state, DICE))
        assert ahead == pytest.approx(judge(state), abs=1e-10)
        assert table.judge(state) == finish(MIND.assess(state)).chances


@pytest.mark.long
def test_the_network_learns_what_ships_and_follows_its_gradient():
    """One test, so that one worker compiles it."""
    shipped = network.shipped_network()
    random = Random(1)
    for players in [2, 3, 4, 5, 6] * 40:
        owners = [random.randrange(CENTRE, random.randint(1, players)) for _ in CASTLES]
        owners[random.randrange(len(owners))] = CENTRE
        state = AgeOfWar(players, tuple(owners), random.randrange(players))
        seats = np.empty((players, network.GROUP_COUNT), np.int16)
        network.describe(np.array(owners), state.mover, seats)
        assert seats.tolist() == features(state)
        assert network.predict(shipped, seats) == pytest.approx(estimate(state), abs=1e-4)
        stated, _ = calibrate.forecast(shipped, np.array(owners), players, state.mover)
        assert stated == pytest.approx(finish(AgeOfWarMind(None).assess(state)).chances, abs=2e-3)

    target = np.eye(len(seats))[:1]
    fresh = network.new_network(np.random.default_rng(1))
    gradient = network.Network(*map(np.zeros_like, fresh))
    network.add_gradient(fresh, seats[np.newaxis], target, gradient)
    for layer, slope in zip(fresh, gradient, strict=True):
        before = -np.log(network.predict(fresh, seats)[0])
        step = 1e-3 / np.linalg.norm(slope)
        layer -= step * slope
        fall = before + np.log(network.predict(fresh, seats)[0])
        layer += step * slope
        assert fall == pytest.approx(step * np.sum(slope**2), rel=0.05)

    first, again = (train.weights_module(train.train(1, 1, lambda _: None)) for _ in range(2))
    assert first == again != train.weights_module(fresh)


def test_calibration_counts_a_game_as_one_sample():
    games = [[(0.72, 1.0), (0.05, 0.0)], [(0.78, 0.0)]]
    low, high = calibrate.bands(games)
    assert low == (0.05, 0, 0)
    assert high[:2] == (0.75, 0.5)
    assert list(calibrate.bands([forecasts * 9 for forecasts in games]))[1] == pytest.approx(high)
    assert list(calibrate.bands(games * 4))[1].margin == pytest.approx(high.margin / 2)
