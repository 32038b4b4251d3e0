from copy import copy

import pytest

from pygame_core import finish, read_game
from pygame_core.review import NEAR_BEST, is_blunder, review
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, new_match, play_on


def changes(result):
    return [end - start for start, end in zip(result.chances[0], result.chances[-1], strict=True)]


def test_a_duels_account_adds_up_with_nothing_left_over():
    result = finish(review(play_on(read_game(AGE + "seed: 3\n" + ALL_BUT_GIFU_AND_ODANI))))
    first, second = result.accounts
    assert result.exact
    assert first.cost + second.cost > 0.01
    assert changes(result)[0] == pytest.approx(first.luck - second.luck - first.cost + second.cost)
    assert first.error == pytest.approx(0, abs=1e-9)


def test_perfect_play_costs_nothing():
    match = play_on(new_match("age-of-war"), events=60, bot="master")
    assert [account.cost for account in finish(review(match)).accounts] == [0, 0]


@pytest.mark.parametrize("seats", ["AB", "ABCD"])
def test_the_review_of_a_dice_game_charges_each_move_what_a_hint_would(seats):
    match = play_on(new_match("age-of-war", seats=seats), events=60)
    decisions = finish(review(match)).decisions
    # The same table, which in Pyodide is no file, but nothing remembered from the review.
    hints = copy(match.game.mind())
    hints._turns = {}
    for decision in reversed(decisions):
        hint = finish(hints.assess(match.state_at(decision.position)))
        assert (decision.best, decision.cost) == (hint.best, hint.cost(decision.move))
        assert hint.cost(hint.best) == 0
    assert any(decision.cost for decision in decisions)


@pytest.mark.parametrize(("exact", "threshold"), [(True, 0.03), (False, 0.06)])
def test_a_blunder_costs_more_than_the_threshold(exact, threshold):
    assert not is_blunder(threshold - 1e-9, exact)
    assert not is_blunder(threshold, exact)
    assert is_blunder(threshold + 1e-9, exact)


@pytest.mark.parametrize(
    "match",
    [
        play_on(new_match("age-of-war", seats="ABC"), events=60),
        play_on(new_match("to-war"), events=8),
    ],
    ids=["three players", "to-war"],
)
def test_elsewhere_the_remainder_is_shown_as_error(match):
    result = finish(review(match))
    explained = [a.luck - a.cost + a.others + a.error for a in result.accounts]
    assert not result.exact
    assert changes(result) == pytest.approx(explained)
    assert any(abs(account.error) > 1e-6 for account in result.accounts)


def test_the_deal_is_luck():
    result = finish(review(play_on(new_match("to-war"), events=2)))
    assert [(position, seat) for position, seat, luck in result.luck if luck] == [(0, 0), (1, 1)]


def test_turns_without_dice_are_neither_luck_nor_cost():
    result = finish(review(read_game(AGE + "took Kasugayama\nfailed")))
    first = result.accounts[0]
    assert (first.luck, first.cost, result.decisions) == (0, 0, ())
    assert first.skipped == pytest.approx(changes(result)[0])
    assert first.skipped > 0.1


def test_the_worst_decision_and_the_turning_point_are_found():
    record = AGE + "roll AACC111\nfill Kasugayama AA\nroll CC111\ndrop\nroll 1111\ndrop\n"
    fractions = []
    result = finish(review(read_game(record), fractions.append))
    worst = result.worst({0}, 1)[0]
    assert (worst.position, worst.move, worst.best) == (3, "drop", "fill Kasugayama CC")
    assert 3 in result.turning_points(2)
    assert result.worst({1}, 3) == []
    assert fractions == sorted(fractions)
    assert len(fractions) == 6


@pytest.mark.parametrize(
    ("name", "seats", "events"), [("to-war", "AB", 16), ("age-of-war", "ABCD", 80)]
)
def test_the_position_after_a_move_keeps_its_figure(name, seats, events):
    match = play_on(new_match(name, seats=seats), events=events, bot="master")
    result, mind = finish(review(match)), match.game.mind()
    assert all(sum(chances) == pytest.approx(1) for chances in result.chances)
    for position, step in enumerate(match.steps):
        if step.is_move:
            figure = dict(finish(mind.assess(step.before)).moves)[step.event]
            assert result.chances[position + 1][step.before.mover] == figure
    assert max(abs(result.correction(at)) for at, _, _ in result.luck) > 0.002
    # Neither a best move nor a corrected estimate is a key moment.
    lucky = {position for position, _, luck in result.luck if abs(luck) > NEAR_BEST}
    assert set() < set(result.turning_points(len(match.steps))) <= lucky
