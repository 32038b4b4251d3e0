from collections import Counter
from itertools import combinations

import pytest

from app.features.online.protocol.leagues import Played, Standing, pairings, standings


@pytest.mark.parametrize("count", range(2, 17))
def test_all_meet_once_play_once_a_round_and_begin_half_their_games(count):
    made = pairings(count)
    assert sorted(tuple(sorted(each[1:])) for each in made) == [*combinations(range(count), 2)]
    assert {each.round for each in made} == set(range(1, count + count % 2))
    assert max(Counter((each.round, who) for each in made for who in each[1:]).values()) == 1
    begun = Counter(each.first for each in made)
    assert all(abs(2 * begun[entrant] - (count - 1)) <= 1 for entrant in range(count))


def won(winner, loser, is_forfeit=False):
    return Played((loser, winner), (winner,), is_forfeit)


def test_a_draw_is_half_a_point_and_a_forfeit_counts_and_is_marked():
    rows = standings("abc", [Played(("a", "b"), ("a", "b"), False), won("c", "a", True)])
    assert rows == [
        Standing("c", 1),
        Standing("a", 0, 1, 1, 1),
        Standing("b", 0, 1),
    ]
    assert [(row.played, row.points) for row in rows] == [(1, 1), (2, 0.5), (1, 0.5)]


def test_those_who_are_level_are_ranked_by_their_own_game_and_then_by_wins():
    results = [won("b", "a"), won("a", "c")]
    assert [row.member for row in standings("abc", results)] == ["b", "a", "c"]
    draws = [Played(("a", other), ("a", other), False) for other in "cd"]
    assert [row.member for row in standings("abcd", [*draws, won("b", "c")])][:2] == ["b", "a"]
