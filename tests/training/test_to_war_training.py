"""The compiled trainer is held to the shipped engine, and the measuring tools to their claims."""

from random import Random

import numpy as np
import pytest

from pygame_core import GAMES, Option, finish
from pygame_core.to_war.bots.confidence import stated_chance
from pygame_core.to_war.bots.features import INPUTS
from pygame_core.to_war.bots.mind import MIND
from pygame_core.to_war.generated.weights import WEIGHTS
from pygame_core.to_war.rules import spell_march
from wartable.training.to_war import (
    balance,
    calibration,
    compiled,
    custom_set_ups,
    learner,
    packing,
    train,
)
from wartable.training.to_war.packing import unpacked
from wartable.training.to_war.random_armies import random_pair
from wartable.training.to_war.self_play import PILES, TURN
from wartable.training.to_war.series import play


def as_row(state):
    kinds = [None, *((seat, unit) for seat in (0, 1) for unit in state.armies[seat].units)]
    piles = [0] + [state.reserves[seat].count(unit) for seat, unit in kinds[1:]]
    piles += [0] * (compiled.UNITS - len(piles))
    return np.array([*map(kinds.index, state.field), *piles, state.turn], np.int8), kinds


def learned_chance(weights, state, units, traits):
    """What the learner's own inputs and arithmetic make of a position."""
    folded, pairs = np.empty((1, INPUTS), np.float32), np.zeros(1, np.int64)
    learner.write_folded(as_row(state)[0][None], pairs, units[None], traits[None], folded)
    return learner.Learner(weights).learn(folded, np.zeros(1, np.float32), 0)[0]


@pytest.mark.long
def test_the_compiled_rules_and_evaluation_agree_with_the_shipped_ones():
    weights = unpacked(WEIGHTS)
    paths, chances = np.empty((compiled.MOST_MARCHES, 12), np.int8), np.empty(4096, np.float32)
    turns = set()
    for seed in range(12):
        armies = enumerate(random_pair(Random(seed)), 1)
        options = [Option("unit", n, unit.spelled()) for n, army in armies for unit in army.units]
        steps = play(options, [MIND.bot("veteran")] * 2, Random(seed)).steps
        units, traits = compiled.describe(steps[0].before.armies)
        tables = compiled.tabulate(train.with_twins(weights), units, traits)
        for draw, march in zip(steps[2::2], steps[3::2], strict=True):
            if march.after.broke_through:
                break
            state, (row, kinds) = march.before, as_row(draw.before)
            field, card, turn = row[:PILES], kinds.index((state.mover, state.drawn)), row[TURN]
            marches = paths[: compiled.list_marches(field, units, state.mover, paths)]
            sums = compiled.start_turn(row[PILES:TURN], turn, tables)
            compiled.judge_marches(field, card, turn, units, tables, marches, sums, chances)
            moves = [spell_march(path[: path.index(-1)]) for path in marches.tolist()]
            found = dict(zip(moves, chances.tolist(), strict=False))
            stated = {move: stated_chance(chance, state.turn) for move, chance in found.items()}
            assert stated == pytest.approx(dict(finish(MIND.analyse(state, 0)).moves), abs=0.02)
            turns.add(state.turn)
            if state.turn < 22 and found[march.event]:
                learned = learned_chance(weights, march.after, units, traits)
                assert learned == pytest.approx(found[march.event], abs=0.02)
    assert len(turns) == 22


@pytest.mark.long
def test_training_learns_repeats_with_its_seed_and_is_written_faithfully(monkeypatch):
    monkeypatch.setattr(train, "_PAIRS_A_ROUND", 4)
    monkeypatch.setattr(train, "_BATCH", 512)
    weights = train.train(2, seed=1)
    assert np.array_equal(weights, train.train(2, seed=1))
    memory = train.Memory()
    memory.play_round(weights, Random(1))
    folded, targets = memory.batch(np.random.default_rng(1))
    errors = [
        np.abs(learner.Learner(candidate).learn(folded, targets, 0) - targets).mean()
        for candidate in (weights, train.train(0, seed=1))
    ]
    assert errors[0] < errors[1]
    module = {}
    data = packing.packed(weights, train.input_moments(weights, 1, rounds=1))
    exec(packing.as_module(data, "a command"), module)
    before, after = (
        learner.Learner(candidate).learn(folded, targets, 0)
        for candidate in (weights, unpacked(module["WEIGHTS"]))
    )
    assert np.abs(after - before).mean() < 0.02 < before.std()


def test_balance_alternates_the_seats():
    outcomes = [balance.play_pairing(("north", "east"), 1, 0, 1, index) for index in range(8)]
    assert any(outcome.first_player != 0.5 for outcome in outcomes[1::2])
    assert all(outcome.first_army == outcome.first_player for outcome in outcomes[::2])
    assert all(outcome.first_army == 1 - outcome.first_player for outcome in outcomes[1::2])


@pytest.mark.parametrize("set_up", custom_set_ups.CUSTOM)
def test_custom_set_ups_are_played_out(set_up):
    assert {custom_set_ups.play_set_up(set_up, 0, 1, index) for index in range(8)} >= {0, 1}


def test_the_luck_taken_out_of_results_averages_zero():
    state = play(
        GAMES["to-war"].standard_options(1), [MIND.bot("veteran")] * 2, Random(1)
    ).state_at(6)
    draws = [state.apply(f"draw {card.name}") for card in state.reserves[state.mover]]
    lucks = [calibration.luck(state, drawn) for drawn in draws]
    assert max(lucks) > 0
    assert sum(lucks) == pytest.approx(0)


def test_repeating_a_games_values_does_not_narrow_the_margin():
    values = [(game, game % 2) for game in range(100)]
    assert calibration.mean_and_margin(values) == pytest.approx((0.5, 0.098))
    assert calibration.mean_and_margin(values * 5) == pytest.approx((0.5, 0.098))
