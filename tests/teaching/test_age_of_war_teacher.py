"""Every claim of a comparison, against a computation that uses only the rules."""

from random import Random

import pytest

from pygame_core import GAMES, finish
from pygame_core.age_of_war.castles import CASTLE_INDEX
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar
from tests.helpers import new_match, play_on
from tests.teaching.age_of_war_claims import brute_odds, check_comparison, check_draws, check_reason
from tests.teaching.wording import assert_worded

GAME = GAMES["age-of-war"]


def positions():
    for seed, players in enumerate([2] * 14 + [3, 5]):
        match = play_on(new_match(GAME.name, seed, "ABCDE"[:players]), seed, bot="novice")
        yield from (step.before for step in match.steps if len(step.before.legal()) > 1)
    yield AgeOfWar(2, (CENTRE,) * 14, rolls=5, dice=3, rolled="ACD")
    random = Random(1)
    for _ in range(1500):
        owners = random.choices((0, 1), k=14)
        owners[CASTLE_INDEX["Gifu"]] = CENTRE
        start = AgeOfWar(2, tuple(owners))
        if len(start.apply("took Gifu").winners()) == 2:
            yield start.apply("roll A A A A A A A")


def test_every_claim_is_true_and_has_its_words():
    said = []
    for state in positions():
        advice = finish(GAME.mind().assess(state))
        best, *others = (move for move, _ in advice.moves)
        check_draws(state, advice)
        check_reason(state, best, GAME.mind().reason(state, best))
        for other in {others[0], others[len(others) // 2], others[-1], *{"drop"} & set(others)}:
            reasons = finish(GAME.teacher().compare(state, best, other))
            assert 2 <= len(reasons) <= 4
            check_comparison(state, advice, best, other, reasons)
            said += reasons
    assert_worded("age_of_war", said)


@pytest.mark.parametrize("events", [0, 2, 41, 90])
def test_the_outlook_gives_each_castles_odds_and_worth(events):
    match = play_on(new_match(GAME.name), events=events, bot="veteran")
    state = match.state if match.state.chance_due else play_on(match, events=1).state
    start = AgeOfWar(2, state.owners, state.mover)
    outlook = finish(GAME.teacher().outlook(state))
    assert len(outlook.prospects) == (len(start.shortcuts()) - 1 if state.target is None else 1)
    assert (
        outlook.otherwise == finish(GAME.mind().assess(start.apply("failed"))).chances[state.mover]
    )
    for name, odds, chance, exact, _ in outlook.prospects:
        assert odds == pytest.approx(
            brute_odds(state.open_lines(CASTLE_INDEX[name]), state.dice), abs=1e-6
        )
        assert (
            chance == finish(GAME.mind().assess(start.apply(f"took {name}"))).chances[state.mover]
        )
        assert exact
