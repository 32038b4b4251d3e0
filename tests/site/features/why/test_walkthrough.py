"""What the board of Why? shows, and in which order."""

import pytest

from app.drawing.view import View
from app.features.why.walkthrough import Walkthrough, crossed_out
from app.games import board_for
from app.views.sharing.snapshot import picture_of
from pygame_core import GAMES, finish, read_game
from pygame_core.mind import Assessment
from tests.helpers import new_match, play_on


def example(name, code):
    lesson = next(each for each in GAMES[name].teacher().lessons if each.code == code)
    return read_game(lesson.record), lesson.better, lesson.worse


def shown(walk, only=None):
    finish(walk.explain())
    finish(walk.find_reply())
    frames = [walk.frame]
    while finish(walk.go_on(only)):
        frames.append(walk.frame)
    return [(frame.move, len(frame.steps)) for frame in frames]


def test_the_move_asked_about_comes_first_with_its_punishment_and_then_the_better():
    match, better, worse = example("to-war", "tw_guard")
    advice = Assessment((), ((better, 0.6), (worse, 0.0)), False)
    punished, good = [(worse, count) for count in range(4)], [(better, 0), (better, 1)]
    assert shown(Walkthrough(match.game, match.state, advice, worse)) == punished + good
    walk = Walkthrough(match.game, match.state, advice)
    assert shown(walk) == good + punished
    assert walk.view(View(match.state, ("A", "B"))).state.winners() == (1 - match.state.mover,)
    walk.begin(better)
    assert shown(walk, only=better) == good


def test_it_waits_for_the_reply_and_a_move_that_is_as_good_has_none():
    match, better, worse = example("to-war", "tw_aside")
    advice = Assessment((), ((better, 0.6), (worse, 0.595)), False)
    walk = Walkthrough(match.game, match.state, advice, worse)
    walk.step(1)
    assert next(walk.go_on()) > 0
    assert shown(walk) == [(worse, 1), (better, 0), (better, 1)]


def test_a_reply_that_leaves_the_mover_no_worse_off_is_not_shown():
    match = play_on(new_match("to-war", 4), 4, bot="novice").copy(13)
    better, worse = "march c4 c3 b3", "march b4"
    for chance, steps in (0.42, 1), (0.9, 3):
        advice = Assessment((), ((better, chance), (worse, 0.37)), False)
        assert max(shown(Walkthrough(match.game, match.state, advice, worse), worse))[1] == steps


@pytest.mark.parametrize(("name", "code"), [("to-war", "tw_guard"), ("age-of-war", "drop")])
def test_a_move_that_is_not_advised_is_marked_without_the_bulb(name, code):
    match, _, worse = example(name, code)
    view = View(match.state, ("A", "B"), hint=worse)
    scene = board_for(name).scene(view, 360, 400, False)
    before = set(scene.by_id())
    assert before ^ set(crossed_out(scene).by_id()) == {"hint", "cross"}
    advised, marked = (
        picture_of(name, view, (360, 420), flag).details[0] for flag in (True, False)
    )
    assert [item.id for item in advised if item not in marked] == ["hint"]
