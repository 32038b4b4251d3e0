"""The search's integers and cut-offs, held to the real rules."""

from collections import Counter
from functools import cache
from itertools import islice

import pytest

from pygame_core import finish
from pygame_core.state import shares
from pygame_core.to_war.armies import Army, Unit
from pygame_core.to_war.bots import fights
from pygame_core.to_war.bots import network as evaluation
from pygame_core.to_war.bots.features import own_cell
from pygame_core.to_war.bots.mind import MIND, ToWarMind
from pygame_core.to_war.bots.search import Search
from pygame_core.to_war.bots.successors import Stage
from pygame_core.to_war.rules import Piece, ToWar


@cache
def network_for(armies):
    return finish(evaluation.build_network(armies))


def encoded(state):
    network = network_for(state.armies)
    empty = network.empty_field(state.turn, network.piles_of(state))
    return network.place(empty, state.turn, network.field_of(state))


def draws(state):
    reserve = state.reserves[state.mover]
    for card, copies in Counter(reserve).items():
        yield copies / len(reserve), state.apply(f"draw {card.name}")


def can_break_through(drawn):
    return any(drawn.apply(move).broke_through for move in drawn.legal())


def brute_force(state, seat):
    if state.over:
        return shares(state)[seat]
    if state.chance_due:
        return sum(odds * brute_force(drawn, seat) for odds, drawn in draws(state))
    choose = max if state.mover == seat else min
    return choose(brute_force(state.apply(move), seat) for move in state.legal())


def test_chains_lead_to_the_same_positions_as_the_rules(decisions):
    quiet = [state for state in decisions if not can_break_through(state)]
    assert len(quiet) > 100
    for state in quiet:
        network = network_for(state.armies)
        card, field = network.numbers[state.mover, state.drawn.name], network.field_of(state)
        stage = Stage(network, tuple(sorted([card, *network.piles_of(state)])))
        found = stage.results(field, card)
        assert sorted(found) == sorted(encoded(state.apply(move)) for move in state.legal())


def test_a_position_is_scored_as_lost_exactly_when_a_breakthrough_follows(decisions):
    seen = Counter()
    for state in decisions:
        for after in map(state.apply, state.legal()[::3]):
            if not after.over:
                lost = evaluation.scores([encoded(after)]) == [-evaluation.SURE]
                assert lost == can_break_through(next(draws(after))[1])
                seen[lost] += 1
    assert min(seen[True], seen[False]) > 20


def test_a_mirrored_field_has_the_same_score(decisions):
    for state in decisions[::5]:
        field = tuple(
            piece for row in range(0, 12, 3) for piece in state.field[row : row + 3][::-1]
        )
        score, mirrored = evaluation.scores([encoded(state), encoded(state._replace(field=field))])
        assert score == mirrored


def test_cut_offs_do_not_change_an_exact_result(battle):
    games = (battle(seed, "straight") for seed in range(500))
    states = (s.before for game in games for s in game.steps if s.is_move and s.before.turn == 18)
    close = (state for state in states if 0 < finish(MIND.assess(state)).chances[0] < 1)
    values = set()
    for state in islice(close, 3):
        expected = {move: brute_force(state.apply(move), state.mover) for move in state.legal()}
        advice = finish(MIND.assess(state))
        assert advice.exact
        assert dict(advice.moves) == pytest.approx(expected)
        values |= set(expected.values())
    assert values - {0, 0.5, 1}, "no draw of a card mattered"


def test_a_narrow_window_gives_a_true_bound(decisions):
    states = [state for state in decisions if 10 < state.turn < 19 and len(state.legal()) < 12]
    cut_short = 0
    for state in states[:4]:
        after = state.apply(finish(MIND.analyse(state, 0)).moves[0][0])
        if after.over or can_break_through(next(draws(after))[1]):
            continue
        network, results = network_for(state.armies), []
        for low, high in ((0, 1), (0.45, 0.55)):
            search = Search(network)
            search.exact, search.limit = True, 10**9
            stage = search.stage(network.piles_of(after))
            results.append(
                (finish(search.before_draw(encoded(after), stage, 3, low, high)), search)
            )
        (true, whole), (bound, narrow) = results
        assert min(max(bound, 0.45), 0.55) == pytest.approx(min(max(true, 0.45), 0.55))
        cut_short += narrow.nodes < whole.nodes
    assert cut_short


def test_no_advice_depends_on_what_was_searched_before(decisions):
    states = [state for state in decisions if 4 < state.turn < 9][:4]
    fresh = [finish(ToWarMind().analyse(state, 3000)) for state in states]
    mind = ToWarMind()
    for state in reversed(states):
        finish(mind.analyse(state, 6000))
    assert [finish(mind.analyse(state, 3000)) for state in states] == fresh


def test_units_that_fight_and_step_alike_are_one_unit_to_the_search():
    pike = Unit("pike", 9, 5, 4, False, True, False)
    twin = Unit("rider", 8, 5, 4, True, True, False, label="Red Rider")
    army = Army(None, (pike, twin))
    numbers = network_for((army, army)).numbers
    assert numbers[0, "pike"] == numbers[0, "rider"] != numbers[1, "rider"]


def test_labels_and_titles_make_no_new_network():
    pike = Unit("pike", 17, 5, 4, False, True, False)
    plain, titled = Army(None, (pike,)), Army(None, (pike._replace(label="Pike!"),), "The Wall")
    stronger = Army(None, (pike._replace(attack=6),))
    mind, pauses = ToWarMind(), []
    for army in (plain, titled, stronger):
        field = (Piece(0, *army.units), *[None] * 10, Piece(1, *army.units))
        state = ToWar((army, army), (army.units * 3, army.units * 4), field, turn=15)
        pauses.append(sum(1 for _ in mind.analyse(state._replace(drawn=army.units[0]), 0)))
    assert pauses[1] < pauses[2] == pauses[0]


def test_the_fights_that_a_position_counts_are_those_of_the_rules(decisions):
    seen = Counter()
    for state in decisions:
        expected = {"wins": set(), "ties": set()}
        for path in state.paths():
            result = state.outcome(path).result
            if result in expected and len(path) > 1:
                expected[result].add(tuple(own_cell(cell, state.mover) for cell in path[-2:]))
                seen[result] += 1
        position = encoded(state)
        if (mask := evaluation._learn_flags(position)[0]) != evaluation._BREAKS_THROUGH:
            assert fights.outcomes((position & mask) >> evaluation._FIRST_FIGHT[1]) == (
                sum({1 << origin for origin, _ in expected["wins"]}),
                sum({1 << target for _, target in expected["wins"]}),
                sum({1 << target for _, target in expected["wins"] | expected["ties"]}),
            )
    assert min(seen["wins"], seen["ties"]) > 20
