"""Every claim of a comparison, checked by playing out the legal events."""

from itertools import groupby, permutations
from random import Random

import pytest

from pygame_core import GAMES, finish
from pygame_core.mind import Assessment
from pygame_core.to_war.bots.comparisons import compare
from tests.helpers import WAR, new_match, play_on, state_after
from tests.teaching.to_war_claims import check_comparison, check_draws, check_reason
from tests.teaching.wording import assert_worded
from wartable.shipped_puzzles import open_puzzles

GAME = GAMES["to-war"]
SOLVED = "9930d377", "3276e64b", "3cd87e17", "1e3afdb0", "54c13c44", "251e895d", "08d0797d"
"""Puzzles that between them have every kind of result and reply."""
THREAT_WITH_SOME_CARDS = WAR + (
    "field 1: a1 spear, a2 sword, b4 spear\nfallen 1: lancer, lancer, warlord\n"
    "field 2: b1 spear, b2 levy, b3 spear\nfallen 2: levy, levy, levy\ndraw levy"
)


def pairs(battle):
    """A claim must hold whichever march is called the better, so any two will do."""
    random = Random(1)
    for seed in range(30):
        set_up = GAME.standard_options(seed) if seed % 2 else "straight"
        for state in (step.before for step in battle(seed, set_up, ("novice", "novice")).steps):
            if 1 < len(state.legal()) < 20:
                moves = random.sample(state.legal(), 2)
                yield from [(state, moves), (state, moves[::-1])]
    last = play_on(new_match(GAME.name, 12), 12, events=43).state
    yield from ((last, pair) for pair in permutations(last.legal(), 2))
    yield state_after(THREAT_WITH_SOME_CARDS), ("march a1 a2 b2", "march a1 a2 a3")


def solved_pairs():
    for puzzle in map(open_puzzles(GAME).by_id.get, SOLVED):
        state = puzzle.match().state
        advice = finish(GAME.mind().assess(state))
        check_draws(state, advice)
        one_of_each = {(chance, advice.odds_of_draw(m)): m for m, chance in advice.moves[::-1]}
        for better, worse in permutations(one_of_each.values(), 2):
            if advice.cost(better) < advice.cost(worse):
                yield state, advice, (better, worse)


def cases(battle):
    for state, pair in pairs(battle):
        for worse in (0.4, 0.6) if state.turn == 1 else (0.4,):
            yield state, Assessment((), tuple(zip(pair, (0.6, worse), strict=True)), False), pair
    yield from solved_pairs()


def test_every_claim_is_true_and_has_its_words(battle):
    said = []
    for state, advice, pair in cases(battle):
        reasons = finish(compare(state, advice, *pair))
        assert 2 <= len(reasons) <= 7
        # What follows from a march stands right after the sentence that names it.
        routes = [route for route, _ in groupby(r.fields.get("route") for r in reasons)]
        assert routes[:2] == ["–".join(march.split()[1:]) for march in pair]
        assert routes[2:] in ([], [None])
        check_comparison(state, advice, *pair, reasons)
        check_reason(state, pair[0], GAME.mind().reason(state, pair[0]))
        said += reasons
    assert_worded("to_war", said)


def test_the_outlook_gives_each_cards_likelihood_chance_and_march(battle, small_budgets):
    match, heard = battle(1), []
    assert not finish(GAME.teacher().outlook(match.start)).prospects
    state = match.state_at(6)
    outlook = finish(GAME.teacher().outlook(state, heard.append))
    assert sorted(heard) == sorted(outlook.prospects)
    assert sum(prospect.odds for prospect in heard) == pytest.approx(1)
    for name, odds, chance, exact, move in outlook.prospects:
        advice = finish(GAME.mind().assess(state.apply(f"draw {name}")))
        assert odds == [card.name for card in state.reserves[0]].count(name) / 10
        assert ((move, chance), exact) == (advice.moves[0], advice.exact)
