"""Accuracy over time, also for someone who never asks for a review."""

import pytest

from app.features.progress.trends import LATEST, STRETCHES, accuracy_course, own_accuracy, to_review
from app.saves.save import save_of
from pygame_core import read_game
from tests.helpers import AGE, new_match
from tests.site.devices import own_save, part_in


def games(accuracies):
    save = own_save("a", new_match("age-of-war"), 1)
    return [
        save._replace(slot=str(number), accuracies=() if own is None else (own, 0))
        for number, own in enumerate(accuracies)
    ]


@pytest.mark.parametrize("count", [0, 1, 12, 13, 30, 1000])
def test_a_few_reviews_chart_any_number_of_games_and_are_not_asked_for_twice(count):
    saves = games([None] * count)
    asked = [int(save.slot) for save in to_review(saves)]
    assert asked[:LATEST] == list(range(count))[::-1][:LATEST]
    assert len(set(asked)) == len(asked) < LATEST + STRETCHES
    reviewed = games(50 if number in asked else None for number in range(count))
    assert to_review(reviewed) == []
    assert len(accuracy_course(reviewed)) == min(count, STRETCHES)


def test_the_course_is_smoothed_and_passes_over_what_has_no_review():
    course = accuracy_course(games([20, 80, 20, None, 90]))
    assert course == [(0, 40), (0.25, 50), (0.5, 40), (1, 90)]


def test_my_accuracy_is_that_of_my_own_seat():
    match = read_game(AGE + "bot 1: novice")
    save = save_of("a", match, part_in(match, [1]), 1)
    assert own_accuracy(save._replace(accuracies=(10, 70))) == 70
