"""All that the coach says of every move in puzzles and in games, against the rules.

A seeded sample by default. `PUZZLE_SAMPLE=2000 GAME_SAMPLE=8` takes every puzzle, and more games.
"""

from os import environ
from random import Random

import pytest

from pygame_core import GAMES, finish
from tests.helpers import new_match, play_on
from tests.teaching import age_of_war_claims, to_war_claims
from wartable.shipped_puzzles import open_puzzles

CLAIMS = {"age-of-war": age_of_war_claims, "to-war": to_war_claims}
PUZZLES = int(environ.get("PUZZLE_SAMPLE", "6"))
SEEDS = range(int(environ.get("GAME_SAMPLE", "1")))
ONCE_WRONG = {"age-of-war": ["2026-12-10", "2026-12-16"], "to-war": ["2026-12-30"]}


def explain_every_move(game, state):
    """Returns the advice, and the codes of what was said against each move."""
    claims, advice, said = CLAIMS[game.name], finish(game.mind().assess(state)), {}
    claims.check_draws(state, advice)
    for move in state.legal():
        claims.check_reason(state, move, game.mind().reason(state, move))
        if move != advice.best:
            reasons = finish(game.teacher().compare(state, advice.best, move))
            claims.check_comparison(state, advice, advice.best, move, reasons)
            said[move] = {reason.code for reason in reasons}
    return advice, said


@pytest.mark.parametrize("name", CLAIMS)
def test_a_puzzles_answer_is_proven_and_each_wrong_move_gets_a_true_reason(name):
    found = open_puzzles(GAMES[name])
    sample = Random(2).sample(found.puzzles, min(PUZZLES, len(found.puzzles)))
    for puzzle in [*map(found.of_date, ONCE_WRONG[name]), *sample]:
        advice, said = explain_every_move(GAMES[name], puzzle.match().state)
        assert advice.exact, puzzle
        for move in said.keys() - puzzle.answers:
            assert not said[move] & {"tw_deep", "tw_close", "close"}, (puzzle, move)


@pytest.mark.usefixtures("small_budgets")
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("name", "seats"), [("age-of-war", "AB"), ("age-of-war", "ABCD"), ("to-war", "AB")]
)
def test_all_that_is_said_of_a_game_is_true(name, seats, seed):
    match = play_on(new_match(name, seed, seats), seed, bot="soldier")
    decisions = [step.before for step in match.steps if len(step.before.legal()) > 1]
    assert decisions
    for state in decisions if environ.get("GAME_SAMPLE") else decisions[::4]:
        explain_every_move(match.game, state)
