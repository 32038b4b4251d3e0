"""Which games count, and what advice costs a running game, in whatever form that comes."""

import json

import pytest

from app.play import what_counts
from app.play.seedless import without_seed
from app.play.standings.ladder import beaten
from app.play.standings.results import own_games
from app.play.starting.new_games import take_over
from app.saves.participation import Online, Origin
from app.saves.streak import days_played
from pygame_core import GAMES, Match, read_game
from pygame_core.study import without_history
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, new_match, play_on
from tests.site.devices import new_library, own_save, saved

TODAY = "2026-01-02"


def admit(library, match, slot, dates):
    """As a player who agrees to any cost. Returns why advice is closed, if it is."""
    cost = what_counts.cost_of_advice(library, match, slot, dates)
    what_counts.pay(library, cost)
    return cost.closed or None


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
    assert what_counts.cost_of_advice(library, FORMS[form](match), None, [TODAY]).is_asked
    assert not what_counts.cost_of_advice(library, match, "mine", [TODAY]).is_asked
    assert help_in(library) == ()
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
    saved(library, match, [0]).go_online(Online("game", allowed), 0)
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


@pytest.mark.parametrize("form", ["without seed", "forked", "set up"])
@pytest.mark.parametrize("allowed", [False, True])
def test_aids_at_the_board_of_a_copy_go_by_the_game_that_it_copies(form, allowed):
    library, match = new_library(), running("to-war", by_link=True)
    saved(library, match, [0]).go_online(Online("game", allowed), 0)
    copy = saved(library, FORMS[form](match), origin=Origin.IMPORTED)
    assert copy.may_have_help == allowed
    if allowed:
        copy.note_help("hint")
    assert help_in(library) == ("hint",) * allowed


def won_against_the_master(lines):
    record = f"{AGE}bot 2: master\n{lines}resign 2"
    return own_save("a", read_game(record), 1)


@pytest.mark.parametrize(
    ("lines", "counts", "shows_accuracy", "proves_rank"),
    [
        ("seed: 1\n", True, True, True),
        ("seed: 1\nhelp: hint\n", True, False, False),
        ("", True, True, False),
        ("seed: 1\nhandover 1 master\nreturn 1\n", True, False, False),
        ("seed: 1\n" + ALL_BUT_GIFU_AND_ODANI, False, False, False),
    ],
    ids=["usual", "helped", "dice by hand", "stand-in", "position"],
)
def test_what_a_win_counts_for(lines, counts, shows_accuracy, proves_rank):
    save = won_against_the_master(lines)
    assert bool(own_games([save], "age-of-war")) == counts
    assert what_counts.shows_accuracy(save) == shows_accuracy
    assert beaten([save], "age-of-war") == ({"master"} if proves_rank else set())


def test_a_win_from_a_position_that_was_saved_without_its_terms_stops_counting():
    library, save = new_library(), won_against_the_master("seed: 1\n" + ALL_BUT_GIFU_AND_ODANI)
    stored = json.loads(save.text())
    del stored["terms"]
    library.store.set("wartable.game.a", json.dumps(stored))
    assert beaten(library.everything()[0], "age-of-war") == set()
    list(library.migrate(library.awaiting_migration()))
    assert own_games(library.everything()[0], "age-of-war") == library.awaiting_migration() == []


@pytest.mark.parametrize(("events", "days"), [(0, 0), (8, 1)])
def test_resigning_earns_a_day_only_after_a_move_of_mine(events, days):
    library = new_library()
    saved(library, play_on(new_match("to-war"), events=events), [0]).resign(0)
    assert len(days_played(library.store)) == days
