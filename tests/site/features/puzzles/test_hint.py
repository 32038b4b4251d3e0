"""A puzzle's hint: what it says, and what it costs."""

import pytest

from app.features.puzzles.answers import Answer, Asked, Outcome
from app.features.puzzles.hint import hint_for
from app.features.puzzles.rating import ratings
from app.features.puzzles.request import LEVEL
from app.features.puzzles.result import chat_text
from app.features.puzzles.screen import words
from app.features.puzzles.stored import daily_tries
from app.features.puzzles.task import position_task
from app.saves.streak import streak
from app.text import t
from pygame_core import GAMES
from pygame_core.puzzles import LEVELS
from tests.site.features.puzzles.test_solving import TODAY, Device, shipped, wrong_in


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_true_and_leaves_a_wrong_move_open(name):
    kinds = set()
    for puzzle in shipped(name).puzzles[::5]:
        state = puzzle.match().state
        theme, place, ruled_out = hint_for(GAMES[name], state, puzzle.answers)
        left = {m for m in state.legal() if m != ruled_out and place in (None, *m.split()[1:2])}
        assert theme == puzzle.theme and t(f"puzzle.nudge.{theme}")
        assert puzzle.answers[0] in left and left - {*puzzle.answers}
        assert ruled_out not in puzzle.answers
        assert len(left) < len(state.legal()) or len(left) == len(puzzle.answers) + 1
        kinds.add((bool(place), bool(ruled_out)))
    assert kinds >= {(True, False), (False, True)}


@pytest.mark.parametrize("misses", [0, 1])
def test_after_a_hint_a_puzzle_earns_its_day_is_not_rated_and_comes_back(misses):
    device = Device()
    task = device.next(LEVEL)
    assert device.ask(task).hint is None
    device.solving.take_hint()
    assert device.ask(task).hint  # After a reload.
    for _ in range(misses):
        device.attempt.answer(wrong_in(task), False)
    device.attempt.answer(task.answers[0], True)
    assert words.verdict(device.attempt) == "Solved with a hint"
    assert device.progress.ratings() == [1000] and device.progress.is_due_tomorrow(task.id)
    assert streak(device.store, device.now()).days == 1


def test_a_hint_does_not_undo_a_miss():
    device = Device()
    task = device.next(LEVEL)
    device.ask(task).attempt.answer(wrong_in(task), False)
    device.solving.take_hint()
    assert device.progress.ratings() == [1000, 990]


@pytest.mark.parametrize("in_a_copy", [False, True])
def test_a_days_result_shows_a_hint_from_whichever_tab(in_a_copy):
    device = Device()
    task = device.next()
    for _ in range(2):
        device.ask(position_task(task.match) if in_a_copy else task).take_hint()
        device.draft.remove()
    device.answer(task)
    result = device.progress.daily(TODAY)
    assert "\n💡🟩 Solved with a hint\n" in chat_text(device.game, TODAY, result, 0, "")
    assert daily_tries(device.store, device.game.name, TODAY) == (1, True)
    assert device.progress.ratings() == [1000]


@pytest.mark.parametrize("level", LEVELS)
def test_a_newcomers_misses_cost_little(level):
    course = ratings([Answer(0, 0, Asked("id", level, "steal"), Outcome.WRONG)] * 3)
    assert course[1] >= 990 and course[3] >= 964 and course == sorted(course, reverse=True)
