"""My record, and the reviews and daily scores that go into it."""

import pytest

from app.play.arrival import arrive
from app.play.daily import daily_game, daily_score, own_daily
from app.play.help.reviews import Reviews
from app.play.minds import Minds
from app.play.session import Session
from app.play.standings.results import PEOPLE, opponent, own_games
from app.play.standings.series import Standing, standing_text
from app.play.what_counts import gets_score
from app.saves.attempts import Attempt
from pygame_core import Match, finish, read_game
from pygame_core.review import Decision, Review
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, new_match
from tests.site.devices import Clock, as_if_whole, look_at, new_library, own_save, saved

DUEL = AGE + "bot 2: novice\n" + ALL_BUT_GIFU_AND_ODANI
WASTED_TURN = "".join(f"roll {dice}\ndrop\n" for dice in ("1123ACD", "111111", "11111"))
FINISHED = DUEL + WASTED_TURN + "roll 1111\ndrop\nroll 111\ndrop\ntook Gifu\ntook Odani"
GAME, DATE = "to-war", "2026-12-25"


@pytest.mark.parametrize(
    ("bots", "expected"),
    [
        (["", ""], PEOPLE),
        (["", "novice", "master", "veteran"], "master"),
        (["", "random"], "novice"),
        (["", "points", "novice"], "veteran"),
    ],
)
def test_a_game_counts_against_the_strongest_level_at_the_table(bots, expected):
    assert opponent(own_save("a", new_match("age-of-war"), 1)._replace(bots=bots)) == expected


def test_my_record_runs_from_the_oldest_game():
    saves = [own_save(slot, read_game(FINISHED), when) for slot, when in (("a", 2), ("b", 1))]
    assert [save.slot for save in own_games(map(as_if_whole, saves), "age-of-war")] == ["b", "a"]


def test_a_review_is_worked_out_once_and_its_costs_are_saved_with_a_finished_game():
    library, progress = new_library(), []
    reviews = Reviews(Minds(Clock(), fetch=None), library, lambda *_: None)
    running, over = (saved(library, read_game(record)) for record in (DUEL, FINISHED))
    result = finish(reviews.of(over.match, None, progress.append))
    assert library.get(over.slot).costs == []
    assert finish(reviews.of(over.match.copy(), over.slot, progress.append)) is result
    assert len(progress) == len(over.match.steps)
    library.rename(library.get(over.slot), "Reviewed")
    save = library.get(over.slot)
    assert (save.costs, save.exact) == ([round(result.accounts[0].cost, 4), 0], True)
    assert save.costs[0] > 0

    assert finish(reviews.of(running.match, running.slot, progress.append)).decisions == ()
    assert library.get(running.slot).costs == []


@pytest.mark.parametrize(
    ("costs", "exact", "good", "marks"),
    [
        ([], True, 0, ""),
        ([0.01], True, 1, "🟩"),
        ([0.04], True, 0, "🟥"),
        ([0.02], False, 0, "🟨"),
        ([0, 0.5, *[0] * 18], True, 19, "🟥" + "🟩" * 9),
    ],
)
def test_a_daily_score_has_up_to_ten_marks(costs, exact, good, marks):
    decisions = tuple(Decision(0, 0, "", "", cost, exact=exact) for cost in costs)
    assert daily_score(Review((), decisions, (), (), exact))[1:] == (good, len(costs), marks)


def begin_daily(library):
    session = Session(library, *daily_game(GAME, DATE, "Ann"))
    session.save()
    session.become_practice()
    return session


def test_of_several_tries_at_a_daily_battle_the_first_is_the_days_own():
    library = new_library()
    assert own_daily(library, GAME, DATE) is None
    first = begin_daily(library)
    assert gets_score(library, first)
    practice = Session(library, *daily_game(GAME, DATE, "Ann"))
    library.put(library.get(first.slot)._replace(updated=1))
    practice.save()
    assert own_daily(library, GAME, DATE).slot == first.slot
    assert not gets_score(library, practice)


def test_a_game_with_other_dice_leaves_the_daily_score_alone():
    library = new_library()
    daily, other = begin_daily(library), arrive(library, new_match(GAME)).accept()
    assert not look_at(library, other.match, [DATE])
    assert (gets_score(library, daily), gets_score(library, other)) == (True, False)


def test_a_replay_of_my_attempt_costs_the_score_only_if_it_shows_more():
    library = new_library()
    daily = begin_daily(library)
    replay = Match(daily.match.header)
    assert not look_at(library, replay, [])
    replay.play_chance()
    assert look_at(library, replay, [])
    assert not look_at(library, replay, [])
    assert not gets_score(library, daily)


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        (Attempt("a", 4), Attempt("a", 6), Attempt("a", 6)),
        (Attempt("a", 4), Attempt("a", 4, "end"), Attempt("a", 4, "end")),
        (Attempt("a", 4), Attempt("b", 6), Attempt()),
        (Attempt("a", 4), Attempt(), Attempt()),
        (Attempt("a", 4, "end"), Attempt("a", 6), Attempt("a", 4, "end")),
        (Attempt("a", 4, "one"), Attempt("b", 6, "two"), Attempt("b", 6, "one two")),
    ],
)
def test_two_devices_keep_every_score_and_know_which_dice_were_seen(mine, theirs, both):
    assert mine.merged(theirs) == theirs.merged(mine) == both


def test_a_finished_attempt_is_known_by_its_moves():
    match = read_game(FINISHED)
    attempt = Attempt("a").after(match)
    assert attempt.is_of("elsewhere", match)
    assert not attempt.is_of("a", match.copy(2))


def test_a_tally_is_written_in_fractions_in_the_order_of_the_first_game():
    standing = Standing(2, (1 / 4, 1 / 2, 2 / 3, 3 / 4, 7 / 6, 2.4))
    assert standing_text(standing, "BCDEFA") == "Game 2: A 2.4, B ¼, C ½, D ⅔, E ¾, F 1⅙"
