"""Past days keep their puzzles when the set changes."""

from itertools import pairwise

import pytest

from pygame_core import GAMES
from pygame_core.puzzles import read_puzzles, write_puzzles
from wartable.shipped_puzzles import open_puzzles
from wartable.training.puzzles.schedule import DAILY_LEVELS, first_schedule, rescheduled

GAME = GAMES["to-war"]
PUZZLES = open_puzzles(GAME).puzzles


def days(found, numbers):
    return [found.of_day(number) for number in numbers]


def changed(old, puzzles, today):
    return read_puzzles(GAME, write_puzzles(GAME, rescheduled(old, puzzles, today)))


@pytest.mark.parametrize("today", [-500, 0, 28, 1000])
def test_past_days_keep_their_puzzles_through_two_changes(today):
    first = first_schedule(PUZZLES[::2])
    regraded = [puzzle._replace(level=1) for puzzle in PUZZLES[::3]]
    second = changed(first, regraded, today)
    third = changed(second, PUZZLES[1::2], today + 200)
    for old, new, day in (first, second, today), (second, third, today + 200):
        past = range(-2000, day + 2)
        assert days(new, past) == days(old, past)
    assert third.puzzles == PUZZLES[1::2]
    assert set(days(third, range(2000, 3000))) == {
        puzzle for puzzle in third.puzzles if puzzle.level in DAILY_LEVELS
    }


def test_a_puzzle_that_leaves_the_set_has_no_day_after_tomorrow():
    new = changed(first_schedule(PUZZLES[::2]), PUZZLES[1::2], 10)
    assert set(days(new, range(12, 1000))) <= set(PUZZLES[1::2])


def test_after_a_change_new_puzzles_come_before_those_that_have_had_a_day():
    old = first_schedule(PUZZLES[::2])
    new = changed(old, PUZZLES, 50)
    asked = days(new, range(new.cycle))
    assert len(set(asked)) == len(asked)


def test_the_same_set_keeps_its_file_on_any_day():
    old = first_schedule(PUZZLES)
    assert write_puzzles(GAME, rescheduled(old, list(PUZZLES), 700)) == write_puzzles(GAME, old)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_year_has_no_puzzle_twice_and_seldom_a_theme_two_days_running(game):
    year = days(open_puzzles(game), range(365))
    assert len({puzzle.id for puzzle in year}) == 365
    assert sum(a.theme == b.theme for a, b in pairwise(year)) < 365 / 10
