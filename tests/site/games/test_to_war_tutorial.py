"""What each lesson says is what the engine does, in every language."""

import re

import pytest

from app.screens.tutorial.lessons import load_tutorial
from pygame_core.to_war.armies import EDITIONS, LATEST_EDITION
from pygame_core.to_war.field import CELL_INDEX, CELLS, COLUMNS, FIRST_ROW, steps_from
from pygame_core.to_war.rules import path_of
from tests.site.games.positions import played, scene_of
from tests.site.test_languages import LANGUAGES


@pytest.fixture(scope="module")
def lessons():
    """By name: the position that a lesson speaks of, the step before it, and the learner's move."""
    match, script = load_tutorial("to-war", "app.games.to_war")
    found = {}
    for lesson in script:
        step = match.steps[lesson.position - 1]
        found[lesson.say.split(".")[-1]] = step.after, step, lesson.move
    return found


def assert_says(lesson, *facts):
    """The lesson gives exactly these cells and numbers, in this order, and names these units."""
    for strings in LANGUAGES.values():
        text = strings[f"tutorial.to-war.{lesson}"].lower()
        units = [fact.name for fact in facts if hasattr(fact, "name")]
        figures = [str(fact) for fact in facts if not hasattr(fact, "name")]
        assert re.findall(r"\b[abc]?\d+\b", text) == figures
        assert all(strings[f"unit.{unit}"].lower() in text for unit in units), text


def outcome_of(step):
    return step.before.outcome(path_of(step.event))


def test_the_cards_are_those_of_a_new_game(lessons):
    assert set(lessons["goal"][0].armies) < set(EDITIONS[LATEST_EDITION].values())


def test_the_numbers_are_explained_on_a_card_that_is_there(lessons):
    seat, unit = lessons["cards"][0].field[CELL_INDEX["b2"]]
    assert seat == 0 and unit.attack != unit.counter
    assert_says("cards", unit, "b2", unit.attack, unit.counter)


def test_the_card_that_a_lesson_speaks_of_is_ringed():
    match, script = load_tutorial("to-war", "app.games.to_war")
    lesson = next(lesson for lesson in script if lesson.say.endswith("cards"))
    scene = scene_of(match.copy(lesson.position), can_act=False, spoken_of=lesson.spoken_of)
    assert [id for id in scene.by_id() if id.startswith("hint-")] == [f"hint-{CELL_INDEX['b2']}"]


def test_every_unit_steps_forward_and_none_back():
    for cell in range(len(CELLS) - COLUMNS):
        assert steps_from(cell, 0, False, False) == (cell + COLUMNS,)
        assert min(steps_from(cell, 0, True, True)) // COLUMNS == cell // COLUMNS


def test_the_first_march_pushes_comrades_and_wins_a_fight(lessons):
    state, _, move = lessons["march"]
    assert [state.field[cell].seat for cell in path_of(move)] == [0, 0, 1]
    assert_says("march", state.drawn, move.split()[1])
    after, step, _ = lessons["fight"]
    result, sword, levy = outcome_of(step)
    assert (result, after.field[path_of(move)[-1]], after.mover) == ("wins", (0, sword), 1)
    assert_says("fight", sword, sword.attack, levy, levy.counter)


def test_both_fall_in_the_tie(lessons):
    state, step, _ = lessons["tie"]
    result, theirs, mine = outcome_of(step)
    assert (result, step.before.mover, state.field[path_of(step.event)[-1]]) == ("ties", 1, None)
    assert_says("tie", theirs, theirs.attack, mine, mine.counter)


def test_the_step_aside_leads_to_a_threat_and_not_yet_to_a_win(lessons):
    state, _, move = lessons["sideways"]
    first, aside, *_, last = path_of(move)
    assert aside == first - 1
    assert_says("sideways", state.field[first].unit, CELLS[first], CELLS[aside], CELLS[last])
    after = lessons["threat"][0]
    assert last in FIRST_ROW[1] and after.threats() == [last] and not after.over
    assert_says("threat", after.field[last].unit)


def test_the_attack_that_the_rival_missed_would_have_stopped_the_threat(lessons):
    state, step, _ = lessons["blunder"]
    result, lancer, sword = step.before.outcome(path_of("march b4"))
    assert result == "wins" and step.before.apply("march b4").threats() == []
    result, levy, rider = outcome_of(step)
    assert result == "loses" and state.threats()
    missed = lancer, "b4", sword, lancer.attack, sword.counter
    assert_says("blunder", *missed, levy, rider, levy.attack, rider.counter)


def test_the_last_march_breaks_through(lessons):
    assert {cell[0] for cell in lessons["breakthrough"][2].split()[1:]} == {"b"}
    end = lessons["end"][0]
    assert end.winners() == (0,)
    assert_says("breakthrough", end.broke_through.unit)
    games = (played("armies", seed) for seed in range(1, 9))
    whole = next(match for match in games if not match.state.broke_through)
    assert_says("end", sum(step.is_move for step in whole.steps))
