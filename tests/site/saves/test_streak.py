"""Days in a row, whatever the traveller's clock does."""

import calendar
import time

import pytest

from app.play.daily import daily_game
from app.play.session import Session, Source
from app.play.today import battle_is_done, first_attempt
from app.saves.participation import Origin
from app.saves.progress_logs import DAYS
from app.saves.streak import LocalTime, Streak, local_time, note_day, streak
from pygame_core import read_game
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI
from tests.site.devices import new_library, own_save, saved

ALMOST_OVER = AGE + "bot 2: novice\n" + ALL_BUT_GIFU_AND_ODANI + "took Gifu\n"


def at(local):
    """`27 23:50 +1` is that time in March 2027, an hour ahead of UTC."""
    day, clock, hours = local.split()
    offset = round(float(hours) * 60)
    seconds = calendar.timegm((2027, 3, int(day), *map(int, clock.split(":")), 0))
    return LocalTime(seconds - offset * 60, offset)


def after(played, now):
    store = new_library().store
    for local in played:
        note_day(store, at(local))
    return streak(store, at(now))


HOME = ["1 20:00 +1", "2 20:00 +1", "3 20:00 +1"]
CASES = {
    "never played": ([], "1 12:00 +1", 0),
    "twice in a day": (["1 00:00 +1", "1 23:59 +1"], "1 23:59 +1", 1),
    "around midnight": (["1 23:59 +5.75", "2 00:00 +5.75"], "2 00:00 +5.75", 2),
    "today is still open": (HOME, "4 23:59 +1", 3),
    "a day was missed": (HOME, "5 00:00 +1", 0),
    "begun again": ([*HOME, "5 08:00 +1"], "5 08:00 +1", 1),
    "summer time begins": (["27 23:50 +1", "28 23:50 +2", "29 00:10 +2"], "29 09:00 +2", 3),
    "summer time excuses no day": (["27 23:50 +1", "29 00:10 +2"], "29 09:00 +2", 1),
    "a day of 25 hours": (["7 00:10 +2", "7 23:50 +1"], "7 23:50 +1", 1),
    "midnight comes twice": (["6 20:00 -3", "7 00:00 -3", "6 23:30 -4"], "6 23:40 -4", 2),
    "east, on landing": (["1 20:00 -8", "2 21:00 -8"], "4 07:00 +11", 2),
    "east, over a date that I never saw": (["2 21:00 -8", "4 07:00 +11"], "4 08:00 +11", 2),
    "east excuses only one day": (["2 21:00 -8", "5 07:00 +11"], "5 08:00 +11", 1),
    "east, and no play on landing": (["2 21:00 -8"], "5 07:00 +11", 0),
    "west, the same date again": (["1 09:00 +11", "2 09:00 +11", "2 07:00 -8"], "2 08:00 -8", 2),
    "west, into yesterday": (["1 09:00 +9", "2 00:10 +9"], "1 17:00 -8", 2),
    "west, before the first day": (["2 00:10 +9"], "1 17:00 -8", 1),
    "west excuses no day": (["1 09:00 +11", "3 07:00 -8"], "3 08:00 -8", 1),
    "set back into the run": ([*HOME, "2 10:00 +1"], "2 10:00 +1", 3),
    "set back a year": ([*HOME, "-362 10:00 +1"], "-362 10:00 +1", 1),
    "set back, and put right": ([*HOME, "-362 10:00 +1", "4 10:00 +1"], "4 10:00 +1", 4),
    "set far forward": ([*HOME, "4000 10:00 +1"], "4000 10:00 +1", 1),
    "set far forward, and put right": ([*HOME, "4000 10:00 +1", "4 10:00 +1"], "4 10:00 +1", 4),
    "a future day is no streak now": (["4000 10:00 +1"], "4 10:00 +1", 0),
}


@pytest.mark.parametrize("case", CASES)
def test_the_streak(case):
    played, now, days = CASES[case]
    assert after(played, now).days == days


def test_the_longest_run_is_remembered():
    assert after([*HOME, "9 08:00 +1"], "9 09:00 +1") == Streak(1, 3, has_today=True)
    assert after(HOME, "4 09:00 +1") == Streak(3, 3, has_today=False)


def test_a_streak_is_told_with_a_result_only_once_today_counts():
    assert [after(HOME, now).earned for now in ("3 23:00 +1", "4 09:00 +1")] == [3, 0]


def test_the_day_is_the_devices_own(monkeypatch):
    late = at("1 23:30 +0").seconds
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: late)
        patch.setenv("TZ", "NPT-5:45")
        time.tzset()
        moment = local_time()
    time.tzset()
    assert moment == at("2 05:15 +5.75")
    assert moment.day == at("2 00:00 +0").day


def finish_game(session):
    session.accept(Source.LINK, len(session.match.steps), ["took Odani"])


def test_a_game_counts_on_the_day_that_it_ends_and_never_again():
    library = new_library()
    session = saved(library, read_game(ALMOST_OVER), [0])
    assert streak(library.store, local_time()).days == 0
    finish_game(session)
    assert streak(library.store, local_time()).days == 1
    library.store.remove(DAYS.key)
    Session.resume(library, library.get(session.slot)).note_help("hint")
    assert DAYS.read(library.store) == []


def test_a_game_that_i_only_import_or_watch_does_not_count():
    library = new_library()
    saved(library, read_game(ALMOST_OVER + "took Odani"), [0], Origin.IMPORTED)
    watched = read_game(ALMOST_OVER)
    watched.relabel(watched.header._replace(by_link=True))
    finish_game(saved(library, watched, []))
    assert DAYS.read(library.store) == []


def test_a_battle_is_done_once_i_have_finished_it():
    library, game, date = new_library(), "age-of-war", "2027-03-01"
    Session(library, *daily_game(game, date, "Ann")).save()
    first_attempt(library, game, date)
    assert not battle_is_done(library.store, library.everything()[0], game, date)
    over = read_game(ALMOST_OVER + "took Odani")
    mine, theirs = (
        own_save("a", over, 1, origin)._replace(daily=date)
        for origin in (Origin.DAILY, Origin.IMPORTED)
    )
    assert battle_is_done(library.store, [mine], game, date)
    assert not battle_is_done(library.store, [theirs], game, date)
    assert not battle_is_done(library.store, [mine], game, "2027-03-02")
    assert not battle_is_done(library.store, [mine], "to-war", date)
