from itertools import product
from random import Random

import pytest

from pygame_core import Option, finish
from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.bots.mind import AgeOfWarMind
from pygame_core.age_of_war.castles import FACES

MIND = AgeOfWarMind(None)


def assess(state):
    return finish(MIND.assess(state))


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_assessments_of_a_turn_hang_together(players):
    state, random = GAME.start(players, ()), Random(players)
    while state.turn < 8:
        assert assess(state).moves == ()
        state = state.apply(state.chance(random.randrange))
        chances, moves, exact, *_ = assess(state)
        assert not exact
        assert sum(chances) == pytest.approx(1)
        assert sorted(move for move, _ in moves) == sorted(state.legal())
        assert chances[state.mover] == pytest.approx(moves[0][1])
        assert moves[0][1] == pytest.approx(max(chance for _, chance in moves))
        for move, chance in moves:
            if (after := state.apply(move)).turn == state.turn:
                assert assess(after).chances[state.mover] == pytest.approx(chance)
        state = state.apply(random.choice(moves[:2])[0])


def test_luck_averages_zero_for_every_player():
    holds = [Option("holds", 2, "Gifu, Edo"), Option("holds", 3, "Kiyosu, Kasugayama")]
    state = GAME.start(3, holds)._replace(dice=4, rolls=3)
    rolls = ["roll " + " ".join(sorted(roll)) for roll in product(FACES, repeat=4)]
    after = {roll: assess(state.apply(roll)).chances for roll in set(rolls)}
    means = [sum(after[roll][seat] for roll in rolls) / len(rolls) for seat in range(3)]
    assert assess(state).chances == pytest.approx(means)
    assert len(set(after.values())) > 5


def test_a_finished_game_is_exact():
    state = GAME.start(3, ())._replace(owners=(1,) * 14)
    assert assess(state)[:3] == ((0, 1, 0), (), True)


def test_the_estimate_favours_a_lead():
    state = GAME.start(4, [Option("holds", 3, "Kasugayama, Kitanosho, Kumamoto")])
    assert assess(state).chances[2] > 0.6
