"""In simulated seconds, so the machine's load makes no difference."""

import pytest

from pygame_core import GAMES
from wartable.online.delays import fast_duel, many_games
from wartable.online.simulated_people import World, seeded_entropy


@pytest.mark.parametrize("game", GAMES)
def test_no_turn_of_a_fast_duel_waits_for_the_allowance(game):
    with seeded_entropy(0):  # Other cards may end the duel before it uses the allowance up.
        waits = fast_duel(World(), game)
    assert len(waits) > 12 and max(waits) <= 2


def test_turns_in_twenty_games_arrive_soon_and_in_order():
    waits, is_in_order = many_games(World(), rounds=2)
    assert len(waits) == 80 and max(waits) <= 5 and is_in_order
