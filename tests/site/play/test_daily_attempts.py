"""Only the first attempt that a device has seen gets the day's score."""

import pytest

from app import text
from app.play.arrival import arrive
from app.play.daily import daily_game, own_daily
from app.play.session import Session, Source
from app.play.starting.new_games import take_over
from app.play.what_counts import cost_of_looking, counts, gets_score
from app.saves.backup import write_backup
from tests.helpers import play_on
from tests.site.devices import ENGLISH, first_release_save, look_at, new_library, restore

GAME, DATE = "to-war", "2026-12-25"
text.use(ENGLISH)
FRIENDS = play_on(daily_game(GAME, DATE, "Bo").match)


def begin(library, events=6):
    session = Session(library, *daily_game(GAME, DATE, "Ann"))
    session.save()
    session.become_practice()
    return reach(session, events)


def reach(session, events=None):
    session.take_version(Source.LINK, FRIENDS.copy(events))
    return session


def test_the_first_attempt_scores_whatever_is_seen_after_it():
    library = new_library()
    session = begin(library)
    assert not look_at(library, session.match.copy(4), [DATE])
    reach(session)
    assert not look_at(library, FRIENDS, [DATE])
    assert gets_score(library, session)


@pytest.mark.parametrize("events", [6, None], ids=["running", "finished"])
def test_deleting_and_starting_again_is_practice_also_after_a_restore(events):
    library, other = new_library(), new_library()
    library.remove(begin(library, events).slot)
    restore(other, write_backup(library.store).encode())
    for device in library, other:
        assert not gets_score(device, begin(device, 8))


@pytest.mark.parametrize("seen", [FRIENDS, take_over(FRIENDS, 4, 0, "master").match])
def test_another_game_with_the_days_dice_costs_the_score_before_or_during(seen):
    before, during = new_library(), new_library()
    assert look_at(before, seen, [DATE])
    assert not gets_score(before, reach(begin(before)))
    session = begin(during)
    assert look_at(during, seen, [DATE])
    assert not gets_score(during, reach(session))


def test_asking_what_a_look_would_cost_leaves_the_score():
    library = new_library()
    assert cost_of_looking(library, FRIENDS, None, [DATE]).is_asked
    assert gets_score(library, reach(begin(library)))


def test_practice_with_the_first_attempts_very_moves_neither_scores_nor_counts():
    library = new_library()
    first = begin(library, None)
    assert counts(library.get(first.slot))
    library.remove(first.slot)
    again = begin(library, None)
    assert not gets_score(library, again)
    assert not counts(library.get(again.slot))
    assert own_daily(library, GAME, DATE).slot == again.slot


def test_going_back_to_a_backup_costs_the_score():
    library = new_library()
    session = begin(library, 4)
    early = write_backup(library.store).encode()
    library.remove(reach(session, 10).slot)
    restore(library, early)
    assert not gets_score(library, reach(Session.resume(library, library.get(session.slot)), 5))


def test_an_attempt_goes_on_at_another_device_by_backup():
    library, other = new_library(), new_library()
    slot = begin(library).slot
    restore(other, write_backup(library.store).encode())
    reach(Session.resume(other, other.get(slot)))
    restore(library, write_backup(other.store).encode())
    assert library.get(slot).over
    assert gets_score(library, Session.resume(library, library.get(slot)))


def test_a_friends_game_is_not_my_daily_battle_but_one_of_the_first_release_is():
    library = new_library()
    library.put(first_release_save("old", FRIENDS))
    assert not gets_score(library, arrive(library, FRIENDS.copy(6)).accept())
    save = own_daily(library, GAME, DATE)
    assert (save.slot, gets_score(library, Session.resume(library, save))) == ("old", True)
