"""Analysis marks a running game, or is closed to it, in whatever form the game comes."""

import pytest

from app.play.help.analysis_access import admit
from app.play.seedless import without_seed
from app.play.starting.new_games import take_over
from app.saves.participation import Origin
from app.saves.rooms import Online
from pygame_core import GAMES, Match
from pygame_core.study import without_history
from tests.helpers import new_match, play_on
from tests.site.devices import new_library, saved

TODAY = "2026-01-02"


def unnamed(match):
    copy = match.copy()
    copy.relabel(match.header._replace(id=None, daily=None))
    return copy


def set_up_anew(match):
    position = without_history(match.game.teacher(), match)
    return Match(position.header._replace(seed=None))


FORMS = {
    "link": lambda match: match,
    "cut short": lambda match: unnamed(match).copy(1),
    "without seed": without_seed,
    "cut short without seed": lambda match: without_seed(match).copy(1),
    "forked": lambda match: take_over(match, 2, 0, "novice").match,
    "played to the end": lambda match: play_on(without_seed(match)),
    "set up": set_up_anew,
}


def running(game, **header):
    match = play_on(new_match(game, id="mine", **header), events=8)
    while not match.state.board():
        play_on(match, len(match.steps), events=1)
    return match


def help_in(library):
    return library.get("mine").open().header.help


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", GAMES)
def test_any_copy_of_my_running_game_marks_it(game, form):
    library, match = new_library(), running(game)
    saved(library, match)
    assert admit(library, FORMS[form](match), None, [TODAY]) is None
    assert help_in(library) == ("hint",)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", GAMES)
def test_any_copy_of_a_running_daily_battle_is_closed(game, form):
    library, match = new_library(), running(game, daily="2025-05-05")
    saved(library, match, origin=Origin.DAILY)
    assert admit(library, FORMS[form](match), None, [TODAY]) == "daily"
    assert help_in(library) == ()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("allowed", "answer"), [(False, "online"), (True, None)])
def test_an_online_game_is_open_only_if_its_table_allows_help(form, allowed, answer):
    library, match = new_library(), running("to-war", by_link=True)
    saved(library, match, [0]).go_online(Online("room", allowed, ("", "")), 0)
    assert admit(library, FORMS[form](match), None, [TODAY]) == answer
    assert help_in(library) == ("hint",) * allowed


@pytest.mark.parametrize("game", GAMES)
def test_other_games_are_open_and_mark_nothing(game):
    library = new_library()
    daily = running(game, seed=8, daily=TODAY)
    daily.relabel(daily.header._replace(id="daily"))
    saved(library, daily, origin=Origin.DAILY)
    mine = saved(library, running(game)).match
    other = play_on(new_match(game, 9, options=mine.header.options), events=8)
    for match in other, without_seed(other), without_seed(mine).copy(0):
        assert admit(library, match, None, [TODAY]) is None
    assert help_in(library) == ()


def test_another_position_on_the_same_cells_is_not_my_game():
    library, mine = new_library(), running("to-war", daily=TODAY)
    mine = mine.copy(2)
    other = play_on(new_match("to-war", 9, options=mine.header.options), events=2)
    assert set(other.state.board()) == set(mine.state.board())
    saved(library, mine, origin=Origin.DAILY)
    assert admit(library, set_up_anew(mine), None, [TODAY]) == "daily"
    assert admit(library, set_up_anew(other), None, [TODAY]) is None


def test_a_finished_game_does_not_mark_a_fork_that_has_left_it():
    library, match = new_library(), play_on(new_match("to-war", id="done"))
    saved(library, match)
    fork = play_on(take_over(match, 6, 0, None).match, seed=3, events=4)
    fork.relabel(fork.header._replace(id="mine"))
    saved(library, fork)
    assert admit(library, match, "done", [TODAY]) is None
    assert (help_in(library), library.get("done").helped) == ((), False)


def test_part_of_todays_battle_opens_once_i_have_finished_it():
    library, match = new_library(), running("to-war", daily=TODAY)
    part = match.copy()
    assert admit(library, part, None, [TODAY]) == "daily"
    saved(library, play_on(match), origin=Origin.DAILY)
    assert admit(library, part, None, [TODAY]) is None
