from collections import Counter

from pygame_core.chance import picker
from tests.helpers import new_match, play_on


def picks(seed, turn, roll, count=7):
    pick = picker(seed, turn, roll)
    return [pick(6) for _ in range(count)]


def test_the_dice_function_never_changes():
    assert picks(0, 1, 0) == [3, 2, 5, 2, 0, 5, 1]
    assert picks(81723, 12, 3) == [0, 0, 4, 3, 4, 5, 0]
    assert picks(2**64 - 1, 1, 0) == [2, 4, 2, 5, 4, 3, 0]


def test_the_first_and_last_die_are_fair_and_independent():
    rolls = (picks(5, turn, 0) for turn in range(7200))
    pairs = Counter((roll[0], roll[6]) for roll in rolls)
    chi_squared = sum((count - 200) ** 2 / 200 for count in pairs.values())
    assert len(pairs) == 36
    assert chi_squared < 66.6  # 35 degrees of freedom, p = 0.001


def test_one_turns_choices_do_not_shift_the_next_turns_dice():
    def opening_rolls(match):
        steps = play_on(match, seed=len(seen), events=120).steps
        return [step.event for step in steps if step.is_chance and not step.before.rolls][:8]

    seen = []
    for _ in range(3):
        match = new_match("age-of-war")
        seen.append((opening_rolls(match), match.events))
    assert seen[0][1] != seen[1][1]
    assert seen[0][0] == seen[1][0] == seen[2][0]


def test_going_back_never_rolls_again_but_a_new_seed_does():
    match = new_match("age-of-war")
    first = match.play_chance().event
    match.rewind(0)
    assert match.play_chance().event == first
    match.rewind(0)
    match.play("reseed 8")
    assert match.play_chance().event != first
