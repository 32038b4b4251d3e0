import itertools
from pathlib import Path

import pytest

from app.drawing.view import CHANCE
from app.games.age_of_war.board import BOARD
from app.play.session import Next, Session, Source
from pygame_core import GAMES
from pygame_core.age_of_war import generated
from pygame_core.age_of_war.bots.mind import AgeOfWarMind
from tests.helpers import AGE, DEALS, WAR, new_match, play_on
from tests.site.sittings import Table

DRAWN = WAR + "bot 2: veteran\nseed: 5\n" + DEALS + "draw lancer\n"
MARCH = "march b1 b2 b3"
BOTS_ROLL = "seed: 1\nroll 1111111\nfill Matsumoto 7\nroll 1123ACD\n"


@pytest.mark.parametrize("pace", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_saved_and_shown_event_by_event(game, pace):
    table = Table(new_match(game, seats=("Ann", ("Bo", "novice"))), pace=pace)
    for _ in range(1000):
        table.clock.advance(60)
        if table.match.state.over:
            break
        table.loop.choose(table.match.state.legal()[-1] if table.match.state.legal() else CHANCE)
    assert table.stored.state.over
    assert [event for _, events in table.shown for event in events] == table.stored.events
    assert table.clock.calls == []


def test_each_part_of_a_bots_turn_is_left_on_show_until_skip():
    table = Table(DRAWN)
    table.loop.choose(MARCH)
    table.clock.advance()
    times = [time for time, _ in table.shown]
    assert len(times) == 4
    assert all(later - earlier > 0.3 for earlier, later in itertools.pairwise(times))

    table.loop.choose(table.match.state.legal()[0])
    table.loop.skip()
    table.clock.advance(0)
    assert (table.loop.awaits_choice, table.match.state.turn) == (True, 5)


@pytest.mark.parametrize("seconds", [0, 0.5, 1.2])
def test_undo_under_a_bots_turn_discards_it(seconds):
    table = Table(DRAWN)
    table.loop.choose(MARCH)
    table.clock.advance(seconds)
    table.session.undo()
    table.clock.advance()
    assert table.stored.events[-1] == table.match.events[-1] == "draw lancer"
    assert table.loop.awaits_choice


def test_nothing_happens_to_a_game_that_has_been_left():
    table = Table(DRAWN)
    table.loop.choose(MARCH)
    table.loop.stop()
    table.clock.advance()
    assert table.stored.events[-1] == MARCH


def test_a_choice_does_nothing_while_the_board_is_behind():
    table = Table(DRAWN)
    table.loop.choose(MARCH)
    while table.session.next() is not Next.CHOICE:
        table.clock.advance(0.01)
    events = table.match.events
    table.loop.choose(table.match.state.legal()[0])
    assert (table.loop.is_behind, table.match.events) == (True, events)


def test_a_forced_drop_is_shown_is_no_choice_and_then_plays_itself():
    table = Table(AGE + "roll 1123ACD\nfill Gifu D\nroll 111111")
    table.clock.advance(0.8)
    table.loop.choose("drop")
    assert (table.loop.awaits_choice, len(table.match.steps)) == (False, 3)
    table.clock.advance()
    assert table.stored.events[3:] == ["drop"]


def throwing(record, throws):
    table = Table(record)
    table.session.throws_by_hand = lambda state: BOARD.throws_by_hand(state, throws)
    return table


@pytest.mark.parametrize("throws", ["last", "all", "none"])
def test_the_setting_says_which_throws_wait_and_a_forced_drop_is_part_of_its_throw(throws):
    table = throwing(new_match("age-of-war", seats=("Ann", ("Bo", "novice"))), throws)
    tapped = []
    while table.clock.advance(60) or not table.match.over:
        state = table.match.state
        assert len(state.legal()) != 1
        if state.chance_due:
            tapped.append(len(table.match.steps))
        table.loop.choose(state.legal()[-1] if state.legal() else CHANCE)
    mine = [(n, s) for n, s in enumerate(table.match.steps) if s.is_chance and s.before.mover == 0]
    last = [n for n, s in mine if s.before.laid and len(s.before.open_lines(s.before.target)) == 1]
    assert tapped == {"all": [n for n, _ in mine], "last": [0, *last], "none": [0]}[throws]
    misses = [[step.event, "drop"] for _, step in mine if len(step.after.legal()) == 1]
    assert last and misses and all(miss in [events for _, events in table.shown] for miss in misses)


def test_undo_after_a_miss_takes_back_the_line_before_it():
    table = throwing(AGE + "seed: 3\nroll 1112ADD\n", "last")
    table.loop.choose("fill Marugame DD")
    table.loop.choose(CHANCE)
    assert table.stored.events[-1] == "drop"
    table.session.undo()
    assert table.stored.events == ["roll 1 1 1 2 A D D"]


def test_where_dice_are_final_the_next_roll_waits_for_a_slip_to_be_taken_back():
    table = Table(AGE + "seed: 1\nplay: link\nroll 1123ACD\n", [0])
    table.loop.choose("fill Gifu D")
    table.clock.advance(1.5)
    assert table.session.undo_position() == 1
    table.clock.advance(0.5)
    assert table.session.undo_position() is None


def test_a_friends_turn_is_played_through():
    whole = play_on(new_match("to-war", by_link=True, id="x"), events=6)
    table = Table(whole.copy(4), [0])
    table.clock.advance()
    table.session.take_version(Source.LINK, whole)
    assert (table.loop.shown, table.stored.events) == (4, whole.events)
    table.clock.advance()
    assert [events for _, events in table.shown][:2] == [[event] for event in whole.events[4:]]


def test_a_tab_that_follows_another_plays_nothing_until_it_is_used():
    table = Table(DRAWN)
    before = table.library.text(table.session.slot)
    other = Session.resume(table.library, table.library.get(table.session.slot))
    other.accept(Source.PERSON, 3, [MARCH])
    table.session.follow(before, table.library.text(other.slot))
    table.clock.advance()
    assert (table.loop.is_held_up, table.stored.events[-1]) == (True, MARCH)
    table.loop.hurry()
    table.clock.advance()
    assert (table.loop.awaits_choice, table.stored.state.turn) == (True, 3)


@pytest.fixture
def no_table(monkeypatch):
    monkeypatch.setattr("pygame_core.age_of_war.bots.mind.MIND", AgeOfWarMind(None))


def test_a_lower_rank_needs_no_table(no_table):
    table = Table(f"{AGE}bot 2: veteran\n{BOTS_ROLL}", pace=0)
    table.clock.advance(1)
    assert (table.match.state.turn, table.downloads) == (3, [])


def test_the_master_says_that_its_table_stalls_and_waits_until_told_to_go_without(no_table):
    table = Table(f"{AGE}bot 2: master\n{BOTS_ROLL}", pace=0)
    table.clock.advance(60)
    assert (table.match.state.turn, table.loop.waits_for_data, len(table.downloads)) == (2, True, 1)
    table.minds.go_without(table.match)
    table.clock.advance(1)
    assert (table.match.state.turn, table.loop.waits_for_data) == (3, False)


def test_a_daily_battle_waits_for_the_table_says_so_and_tries_again(no_table):
    table = Table(f"{AGE}bot 2: master\ndaily: 2026-01-01\n{BOTS_ROLL}")
    table.clock.advance(600)
    assert (len(table.match.steps), table.loop.waits_for_data) == (3, True)
    for arrival in (None, b"damaged", Path(generated.__file__).with_name("duel.bin").read_bytes()):
        assert len(table.match.steps) == 3
        table.downloads.pop()(arrival)
        table.clock.advance(60)
    assert (table.match.state.turn, table.loop.waits_for_data) == (3, False)
