"""What a session owes to friends, other tabs and the settings."""

import pytest

from app.play.history import after_last_turn, ends_turn
from app.play.session import Next, Session, Source
from app.saves.participation import Role
from pygame_core import Refusal, read_game
from tests.helpers import AGE, DEALS, WAR, new_match, play_on
from tests.site.devices import new_library, own_save, saved
from tests.site.sittings import Table

ROLLED = AGE + "seed: 1\nroll 1123ACD\n"
BY_LINK = AGE + "player 3: Cy\nbot 2: novice\nplay: link\n"


def session_of(record, mine=None):
    return saved(new_library(), read_game(record), mine)


@pytest.mark.parametrize(
    ("record", "mine", "owes"),
    [
        (BY_LINK + "took Edo", [0], True),
        (BY_LINK + "took Edo\nfailed", [0], True),
        (BY_LINK + "took Edo\nfailed\nfailed", [0], False),
        (BY_LINK + "took Edo\nfailed", [2], False),
        (BY_LINK, [], False),
        (WAR + "play: link\n" + DEALS, [1], True),
        (AGE + "took Edo", [0], False),
    ],
)
def test_a_link_is_owed_until_a_friend_has_played(record, mine, owes):
    assert session_of(record, mine).owes_link is owes


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (WAR + "seed: 1", Next.CHANCE),
        (WAR, Next.CHOICE),
        (WAR + "seed: 1\n" + DEALS, Next.CHANCE),
        (AGE + "seed: 1\nbot 1: novice", Next.CHANCE),
    ],
)
def test_cards_and_a_bots_dice_come_from_the_seed_without_a_tap(record, expected):
    assert session_of(record).next() is expected


def test_the_end_of_a_turn_is_found():
    steps = play_on(new_match("to-war")).steps
    assert [ends_turn(step) for step in steps[:6]] == [False, False, False, True, False, True]
    assert ends_turn(steps[-1])
    assert after_last_turn(read_game(AGE + "failed"), frozenset({0})) == 1


def test_undo_takes_back_a_choice_between_only_two_moves():
    session = session_of(AGE + "seed: 1\nroll 1123ACD\nfill Gifu D\nroll A11111\ndrop")
    assert len(session.match.steps[3].before.legal()) == 2
    assert session.undo_position() == 3


def test_a_bot_gets_other_luck_in_another_game_but_the_same_in_a_daily_battle():
    def luck(**header):
        return saved(new_library(), new_match("to-war", **header)).bot_generator().random()

    assert luck(id="a") != luck(id="b")
    assert luck(id="a", daily="2026-01-01") == luck(id="b", daily="2026-01-01")


def test_a_game_stays_in_the_slot_from_which_it_was_opened():
    library, save = new_library(), own_save("slot", new_match("to-war", id="other"), 1)
    session = Session.resume(library, save)
    session.save()
    assert list(library.store.items("")) == [session.key] == ["wartable.game.slot"]


def test_a_save_that_disagrees_with_its_code_about_the_bots_is_refused():
    save = own_save("a", new_match("to-war"), 1)._replace(bots=["", "novice"])
    with pytest.raises(Refusal, match="altered"):
        Session.resume(new_library(), save)


def test_another_tabs_version_cannot_shed_the_marks_of_help():
    library = new_library()
    session = saved(library, read_game(AGE + "id: x\nhelp: hint\n"))
    library.put(own_save("x", read_game(AGE + "id: x\nhelp: odds\n"), 1))
    session.save()
    assert library.get("x").open().header.help == ("hint", "odds")


def test_a_tab_that_catches_up_takes_the_others_seats_and_writes_nothing():
    library = new_library()
    session = saved(library, read_game(AGE + "id: x\nplay: link\n"), [1])
    theirs = library.put(own_save("x", read_game(AGE + "id: x\nplay: link\nfailed"), 1))
    session.save()
    assert (library.text("x"), session.participation.roles) == (theirs, (Role.OWNER, Role.FRIEND))


@pytest.mark.parametrize("damage", [None, "code", "all", "newer"])
def test_a_tab_keeps_its_game_and_a_write_that_it_cannot_follow(damage):
    library = new_library()
    session = saved(library, read_game(AGE + "id: x\ntook Edo"))
    old, save = library.text("x"), own_save("x", read_game(AGE + "id: x\nfailed"), 1)
    damaged = {"code": save._replace(code="g1-a").text(), "all": "{", "newer": '{"version":9}'}
    new = damaged.get(damage, save.text())
    library.store.set(session.key, new)
    session.follow(old, new)
    assert library.get(session.slot).open().events == ["took Edo"]
    assert new in library.store.items("").values()
    assert (library.text("x") == new) == (damage in (None, "newer"))


def test_the_board_is_told_who_changed_the_game():
    session, told = session_of(ROLLED + "drop"), []
    session.on_events = lambda *change: told.append(change)
    session.undo()
    assert told == [(Source.UNDO, 1)]


def test_an_aid_that_is_switched_off_is_off_in_the_next_game_too():
    table = Table(ROLLED, settings=["tutor"])
    table.coach.toggle("tutor")
    assert '"tutor":"off"' in table.library.store.get("wartable.settings")


def test_a_hint_is_given_once_and_only_where_there_is_a_decision():
    before_the_roll, table = Table(AGE + "seed: 1"), Table(ROLLED)
    before_the_roll.coach.ask()
    table.coach.ask()
    table.clock.advance()
    table.coach.ask()
    assert (before_the_roll.coach.is_thinking, table.coach.is_thinking) == (False, False)
    assert not table.coach.waits_for_data


def test_switching_an_aid_on_keeps_the_hint():
    table = Table(ROLLED)
    table.coach.ask()
    table.clock.advance()
    table.coach.toggle("odds")
    table.coach.toggle("hint")
    assert table.coach.hint


def test_an_advised_real_table_keeps_the_usual_tutor():
    coach = Table(AGE + "help: hint", settings=["tutor"]).coach
    assert [coach.is_on(aid) for aid in ("hint", "odds", "tutor")] == [True] * 3
