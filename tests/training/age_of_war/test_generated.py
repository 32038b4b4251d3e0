"""The committed tables and texts, which the tests inside Pyodide cannot reach."""

import ast
import json
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from pygame_core import Header, Seat, finish, read_game
from pygame_core.age_of_war import duel, reasons
from pygame_core.age_of_war.castles import CASTLES, CLANS, DICE
from pygame_core.age_of_war.mind import MIND
from pygame_core.age_of_war.odds_table import ODDS
from pygame_core.age_of_war.outlook import look_ahead
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar
from pygame_core.review import review
from tests.core.age_of_war.test_reasons import CASES, explain
from tests.site.devices import REASONS
from wartable.arena import play_out
from wartable.training.age_of_war.generated import FOLDER
from wartable.training.age_of_war.tabulate import exact_odds, sieges

ROOT = Path(__file__).parents[3]
HALF_A_STEP = 0.0031


def chances(state):
    return finish(MIND.assess(state)).chances


def random_positions(count):
    random = Random(1)
    for _ in range(count):
        held = random.random()
        owners = [random.randrange(2) if random.random() < held else CENTRE for _ in CASTLES]
        owners[random.randrange(len(owners))] = CENTRE
        yield AgeOfWar(2, tuple(owners), random.randrange(2))


def test_the_odds_table_is_what_counting_every_roll_gives():
    assert list(ODDS) == [" ".join(lines) for lines in sieges()]
    for lines in sieges():
        counted = tuple(float(exact_odds(lines, dice)) for dice in range(DICE + 1))
        assert ODDS[" ".join(lines)] == counted


def test_the_duel_table_is_small_and_at_hand():
    assert (FOLDER / duel.FILE).stat().st_size <= 2_500_000
    assert MIND.missing_data(AgeOfWar(2, (CENTRE,) * len(CASTLES))) is None


def test_every_move_of_the_reference_duels_has_its_chance():
    cases = [
        json.loads(line) for line in (ROOT / "tests/cases/duel.jsonl").read_text().splitlines()
    ]
    assert len(cases) == 120
    for case in cases:
        step = read_game(case["record"]).steps[-1]
        advice = finish(MIND.assess(step.after))
        assert advice.exact
        assert dict(advice.moves) == pytest.approx(case["win"], abs=HALF_A_STEP)
        before = chances(step.before)[step.before.mover]
        assert before == pytest.approx(case["before_roll"], abs=HALF_A_STEP)


def test_the_table_agrees_with_one_turn_of_look_ahead():
    for state in random_positions(500):
        outlook = finish(look_ahead(state, chances, exact=True))
        ahead = outlook.chances(outlook.plan.before_roll(state, DICE))
        assert chances(state) == pytest.approx(ahead, abs=2 * HALF_A_STEP)


@pytest.mark.parametrize("seed", range(5))
def test_the_account_of_a_duel_adds_up(seed):
    seats = (Seat("Ann", "master"), Seat("Bo", "novice"))
    result = finish(review(play_out(Header("age-of-war", seats, seed), Random(seed))))
    ann, bo = result.accounts
    assert result.exact
    assert ann.cost == pytest.approx(0, abs=1e-12)
    assert bo.cost > 0.01
    change = result.chances[-1][0] - result.chances[0][0]
    assert change == pytest.approx(ann.luck - bo.luck - ann.cost + bo.cost, abs=1e-12)


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize("clan", [clan.name for clan in CLANS])
def test_the_master_heads_for_the_end_of_a_decided_duel(winner, clan):
    owners = tuple(CENTRE if castle.clan == clan else winner for castle in CASTLES)
    state = AgeOfWar(2, owners)._replace(rolls=1, rolled="333ACCD")
    moves = finish(MIND.assess(state)).moves
    assert {chance for _, chance in moves} == {1 - winner}
    assert moves[0][0].startswith("fill")


def test_every_reason_has_a_text_with_its_fields():
    texts = {code: text for code, text in REASONS.items() if not code.startswith("tw_")}
    assert set(texts) == set(CASES)
    for code, text in texts.items():
        fields = {name for _, name, _, _ in Formatter().parse(text) if name}
        assert fields == set(explain(code).fields)


def test_the_reason_cases_cover_every_code_in_the_source():
    calls = [
        node
        for node in ast.walk(ast.parse(Path(reasons.__file__).read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Reason"
    ]
    constants = [node for call in calls for node in ast.walk(call.args[0])]
    words = {node.value for node in constants if isinstance(node, ast.Constant)}
    assert {word for word in words if isinstance(word, str)} == set(CASES)
