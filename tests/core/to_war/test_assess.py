import pytest

from pygame_core import GAMES, Option, finish
from pygame_core.mind import Assessment
from pygame_core.review import review
from pygame_core.state import shares
from pygame_core.to_war.armies import EDITIONS
from pygame_core.to_war.bots import mind as adviser
from pygame_core.to_war.bots.mind import MIND, ToWarMind

pytestmark = pytest.mark.usefixtures("small_budgets")


def custom(seat, units):
    return [Option("unit", seat, unit) for unit in units]


@pytest.mark.parametrize("set_up", ["standard", "straight", "custom"])
def test_every_position_of_a_game_is_judged(battle, set_up):
    match = battle(1, set_up)
    for state in [match.start, *(step.after for step in match.steps)]:
        judged = finish(MIND.assess(state))
        chances = [chance for _, chance in judged.moves]
        assert sorted(move for move, _ in judged.moves) == list(state.legal())
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= chance <= 1 for chance in [*chances, *judged.chances])
        assert sum(judged.chances) == pytest.approx(1)
        assert chances[:1] in ([], [judged.chances[state.mover]])
    assert judged == Assessment(shares(match.state), (), True)


def test_the_chance_before_a_draw_is_the_mean_over_the_cards(battle):
    state = battle(2).state_at(8)
    reserve, mind = state.reserves[state.mover], ToWarMind()
    nodes = adviser.MASTER_NODES // len(set(reserve))
    after = [finish(mind.analyse(state.apply(f"draw {card.name}"), nodes)) for card in reserve]
    mean = sum(judged.chances[0] for judged in after) / len(after)
    assert len({judged.chances for judged in after}) > 1
    assert finish(MIND.assess(state)).chances[0] == pytest.approx(mean)


def test_a_draw_that_is_certain_brings_no_luck(battle):
    options = custom(1, ["pike x17 5/4 foot sideways"]) + custom(2, ["axe x17 4/5 foot diagonal"])
    result = finish(review(battle(1, tuple(options)).copy(12)))
    assert [luck for _, _, luck in result.luck[2:]] == pytest.approx([0] * 5)


@pytest.mark.parametrize("set_up", ["standard", "straight", "custom"])
def test_the_review_charges_each_move_what_a_hint_would(battle, set_up):
    match = battle(2, set_up, ("random", "random"))
    decisions = finish(review(match)).decisions
    for decision in decisions:
        hint = finish(ToWarMind().assess(match.state_at(decision.position)))
        assert (decision.best, decision.cost) == (hint.best, hint.cost(decision.move))
    assert any(decision.cost for decision in decisions)


def test_weighing_the_other_marches_revalues_them_and_keeps_the_choice(decisions):
    revalued = 0
    for state in decisions[:16]:
        chosen = finish(MIND.analyse(state, adviser.MASTER_NODES))
        weighed = finish(MIND.assess(state))
        assert (weighed.moves[0], weighed.chances) == (chosen.moves[0], chosen.chances)
        assert weighed.cost(weighed.best) == 0
        revalued += dict(weighed.moves) != dict(chosen.moves)
    assert revalued > 8


@pytest.mark.parametrize("fields", [("", ""), ("b4 rider, a1 levy", "a4 spear, c1 sword")])
def test_a_set_up_with_more_cards_than_a_deal_leaves_is_judged_throughout(battle, fields):
    options = [*GAMES["to-war"].standard_options(2)]
    options += [Option("field", seat, units) for seat, units in enumerate(fields, 1)]
    found = finish(review(battle(1, tuple(options), ("master", "master"))))
    assert 0.05 < found.chances[0][0] < 0.95
    assert {decision.cost for decision in found.decisions} == {0}


def test_each_deal_is_its_own_players_luck(battle):
    match = battle(3)
    (first, first_seat, first_luck), (second, second_seat, second_luck) = finish(
        review(match)
    ).luck[:2]
    assert (first, first_seat, second, second_seat) == (0, 0, 1, 1)
    assert first_luck and second_luck


@pytest.mark.parametrize("strong_seat", [0, 1])
def test_an_overwhelming_army_is_the_favourite_throughout(battle, strong_seat):
    options = custom(1 + strong_seat, ["giant x17 99/99 mounted sideways diagonal"])
    options += custom(2 - strong_seat, ["mouse x17 0/0 foot"])
    chances = finish(review(battle(1, tuple(options)))).chances
    assert min(chance[strong_seat] for chance in chances) > 0.9


def test_only_the_order_of_strengths_matters(battle):
    def game(scale):
        options = [
            Option(
                "unit",
                seat,
                unit._replace(attack=scale(unit.attack), counter=scale(unit.counter)).spelled(),
            )
            for seat, name in ((1, "west"), (2, "east"))
            for unit in EDITIONS[1][name].units
        ]
        return battle(5, tuple(options)).events

    assert game(lambda strength: strength) == game(lambda strength: strength**2 + 18)


def test_other_and_abandoned_thinking_changes_nothing(battle):
    first, second = battle(4).state_at(5), battle(4, "custom").state_at(5)
    expected = [finish(ToWarMind().assess(state)) for state in (first, second)]
    mind = ToWarMind()
    pauses = sum(1 for _ in ToWarMind().assess(first))
    abandoned, paused = mind.assess(second), mind.assess(first)
    next(abandoned)
    for _ in range(pauses - 3):
        next(paused)
    assert [finish(mind.assess(state)) for state in (first, second)] == expected
    assert finish(paused) == expected[0]


def test_the_quickest_win_and_the_longest_resistance_come_first(decisions):
    def ends_soonest(state, move):
        after = state.apply(move)
        return after.over or MIND.reason(state, move).code == "tw_allows"

    mixed = set()
    for state in decisions:
        moves = finish(MIND.assess(state)).moves if state.turn > 6 else ()
        for result in (0, 1):
            soon = [ends_soonest(state, move) for move, chance in moves if chance == result]
            assert soon == sorted(soon, reverse=bool(result))
            if len(set(soon)) == 2:
                mixed.add(result)
        if len(mixed) == 2:
            break
    assert mixed == {0, 1}
