"""Games of the network against itself, a whole turn at a time, as lessons for it."""

import numpy as np

from pygame_core.age_of_war.rules import CENTRE
from wartable.training.age_of_war.compiled import (
    CASTLE_COUNT,
    Floats,
    Ints,
    can_attack,
    compiled,
    final_shares,
    plan_turn,
    ranks,
)
from wartable.training.age_of_war.network import GROUP_COUNT, Network, describe, predict

FAILED = CASTLE_COUNT
_ODD_STARTS, _ODD_TURNS = 0.2, 0.02
"""People reach positions that a master would not, so some starts and turns are random."""
_HINDSIGHT = 0.95
"""The lambda of TD(lambda): how much of the next turn's correction a target takes over."""
_LEAST_GAIN = 1e-9


@compiled
def _start(players: int, random: np.random.Generator) -> Ints:
    owners = np.full(CASTLE_COUNT, CENTRE)
    if random.random() < _ODD_STARTS:
        held = random.random()
        for castle in range(CASTLE_COUNT):
            if random.random() < held:
                owners[castle] = int(random.random() * players)
        owners[int(random.random() * CASTLE_COUNT)] = CENTRE
    return owners


@compiled
def master_turn(network: Network, owners: Ints, players: int, mover: int) -> tuple[Floats, Floats]:
    """The chances after each end of the master's turn, and the odds of each; failure is last."""
    ends, odds = np.zeros((CASTLE_COUNT + 1, players)), np.zeros(CASTLE_COUNT + 1)
    gains, seats = np.zeros(CASTLE_COUNT), np.empty((players, GROUP_COUNT), np.int16)
    standings = ranks(owners, players)
    last = np.count_nonzero(owners == CENTRE) == 1
    describe(owners, (mover + 1) % players, seats)
    ends[FAILED] = predict(network, seats)
    for castle in range(CASTLE_COUNT):
        if not can_attack(owners, mover, castle):
            continue
        owner, owners[castle] = owners[castle], mover
        if last and owner == CENTRE:
            ends[castle] = final_shares(owners, players)
        else:
            describe(owners, (mover + 1) % players, seats)
            ends[castle] = predict(network, seats)
        owners[castle] = owner
        gains[castle] = ends[castle, mover] - ends[FAILED, mover]
        if owner != CENTRE or (not last and standings[mover] == standings.max()):
            gains[castle] = max(gains[castle], _LEAST_GAIN)
    plan_turn(owners, gains, odds[:FAILED])
    odds[FAILED] = 1 - odds.sum()
    return ends, odds


@compiled
def draw(odds: Floats, left: float) -> int:
    """How a turn ends, given a uniform number from 0 to 1."""
    for castle in range(CASTLE_COUNT):
        left -= odds[castle]
        if left < 0:
            return castle
    return FAILED


@compiled
def play(
    network: Network, players: int, turns: int, random: np.random.Generator
) -> tuple[Ints, Floats]:
    """So many described positions, with the chances that the network should give them."""
    positions = np.empty((turns, players, GROUP_COUNT), np.int16)
    targets, expected = np.zeros((turns, players)), np.empty((turns, players))
    carries_on = np.zeros(turns, np.bool_)
    owners, mover = _start(players, random), 0
    for turn in range(turns):
        describe(owners, mover, positions[turn])
        ends, odds = master_turn(network, owners, players, mover)
        for end in range(CASTLE_COUNT + 1):
            for seat in range(players):
                targets[turn, seat] += odds[end] * ends[end, seat]
        end, carries_on[turn] = draw(odds, random.random()), True
        if random.random() < _ODD_TURNS:
            castle = int(random.random() * CASTLE_COUNT)
            end, carries_on[turn] = castle if can_attack(owners, mover, castle) else FAILED, False
        expected[turn] = ends[end]
        if end != FAILED:
            owners[end] = mover
        mover = (mover + 1) % players
        if not np.count_nonzero(owners == CENTRE):
            owners, mover, carries_on[turn] = _start(players, random), 0, False
    # Targets average over the dice and take only corrections from what followed, so luck cancels.
    for turn in range(turns - 2, -1, -1):
        if carries_on[turn]:
            targets[turn] += _HINDSIGHT * (targets[turn + 1] - expected[turn])
    return positions, targets
