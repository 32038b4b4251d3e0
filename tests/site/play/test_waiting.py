"""Pauses, slices of work and downloads, on a clock that the test turns."""

from itertools import pairwise
from types import SimpleNamespace

import pytest

from app.clock import SLICE, Runner
from app.games import board_for
from app.play.help.reviews import Reviews
from app.play.minds import Minds
from app.play.session import Source
from pygame_core import read_game
from pygame_core.age_of_war.bots.mind import AgeOfWarMind
from tests.helpers import AGE, DEALS, WAR, new_match, play_on
from tests.site.devices import Clock
from tests.site.sittings import MOTION, Table
from wartable.bench import waits

DRAWN = WAR + "bot 2: novice\nseed: 5\n" + DEALS + "draw lancer\n"
ROLLED = AGE + "seed: 1\nroll 1123ACD\n"


def test_long_work_is_cut_into_slices():
    clock, done = Clock(), []

    def work():
        for step in range(5):
            clock.time += 0.6 * SLICE
            done.append(step)
            yield None

    Runner(clock).start(work())
    slices = []
    while clock.calls:
        clock.calls.pop()[1]()
        slices.append(len(done))
    assert slices == [2, 4, 5]


def test_a_wait_lasts_its_time_unless_it_is_hurried_or_stopped():
    clock, times = Clock(), []

    def routine():
        while True:
            times.append(clock.now())
            yield 10

    runner = Runner(clock)
    runner.start(routine())
    clock.advance(12)
    runner.hurry()
    clock.advance(1)
    runner.stop()
    runner.hurry()
    assert (times, clock.calls) == ([0, 10, 12], [])


@pytest.mark.parametrize("pace", [0.5, 2])
@pytest.mark.parametrize(
    ("record", "move", "pause"),
    [
        (ROLLED, "fill Gifu D", 0.1),
        (DRAWN, "march b1 b2 b3", 0.2),
        (AGE + "roll 1123ACD\nfill Gifu D", "roll 111111", 0.9),
    ],
    ids=["before a roll", "after my turn", "to read a forced move"],
)
def test_a_pause_follows_the_motion_and_shrinks_with_the_pace(record, move, pause, pace):
    table = Table(record, pace=pace)
    table.clock.advance(10)
    table.loop.choose(move)
    table.clock.advance(10)
    (chosen, _), (next_shown, _) = table.shown[:2]
    assert next_shown - chosen == pytest.approx(MOTION + pause / pace)


def test_without_pauses_a_bots_turn_is_shown_whole_and_at_once():
    table = Table(DRAWN, pace=0)
    table.loop.choose("march b1 b2 b3")
    table.clock.advance(0)
    assert table.loop.awaits_choice
    assert [events for _, events in table.shown][1] == table.match.events[4:6]


def test_skipping_ends_with_the_turn_that_was_skipped():
    table = Table(DRAWN)
    table.loop.choose("march b1 b2 b3")
    table.loop.skip()
    table.clock.advance(0)
    table.loop.choose(table.match.state.legal()[0])
    table.clock.advance(0)
    assert not table.loop.awaits_choice


def test_what_the_player_has_not_seen_is_shown_turn_by_turn():
    match = play_on(new_match("to-war", by_link=True), events=8)
    table = Table(match, [1], seen=6)
    table.clock.advance()
    *missed, seal, draw = match.events[6:]
    assert [events for _, events in table.shown] == [*([event] for event in missed), [seal, draw]]
    assert table.shown[0][0] <= 0.5


def test_a_friends_other_version_takes_the_board_back_to_where_they_part():
    table = Table(AGE + "play: link\ntook Edo\ntook Gifu", [0])
    table.session.take_version(Source.LINK, read_game(AGE + "play: link\ntook Edo\nfailed"))
    assert (table.loop.shown, table.shown) == (1, [(0, [])])
    table.clock.advance()
    assert table.shown[1][1] == ["failed"]


class Waiter:
    """Asks, with two seconds of patience, for a mind that needs a file."""

    def __init__(self, daily=None):
        self.clock, self.requests, self.data = Clock(), [], None
        self.ready_at = None
        self.overdue_at = []
        self.clock.advance(100)
        minds = Minds(self.clock, lambda name, take: self.requests.append((name, take)))
        game, header = SimpleNamespace(mind=lambda: self), SimpleNamespace(daily=daily)
        match = SimpleNamespace(game=game, header=header, start=None)
        Runner(self.clock).start(self._wait(minds, match))
        self.clock.advance(0)

    def _wait(self, minds, match):
        mind = yield from minds.ready(match, 2, lambda: self.overdue_at.append(self.clock.now()))
        assert mind is self
        self.ready_at = self.clock.now()

    def missing_data(self, state):
        return None if self.data else "table"

    def load(self, name, data):
        yield 3
        if data == b"damaged":
            raise ValueError
        self.data = name, data


@pytest.mark.parametrize(
    ("answers", "seconds", "data"),
    [([], 2, None), ([None], 0, None), ([b"ok"], 3, ("table", b"ok")), ([b"damaged"], 3, None)],
    ids=["stalled", "failed", "being unpacked", "damaged"],
)
def test_how_long_a_download_is_waited_for(answers, seconds, data):
    waiter = Waiter()
    [(name, take)] = waiter.requests
    for answer in answers:
        take(answer)
    waiter.clock.advance(10)
    assert waiter.ready_at == pytest.approx(100 + seconds, abs=0.11)
    assert (name, waiter.data, waiter.overdue_at) == ("table", data, [])


def test_a_daily_battle_says_once_that_it_waits_and_asks_again_after_five_seconds():
    waiter = Waiter(daily="2026-01-01")
    waiter.requests.pop()[1](None)
    waiter.clock.advance(4.9)
    assert waiter.requests == []
    waiter.clock.advance(0.2)
    assert [name for name, _ in waiter.requests] == ["table"]
    assert (len(waiter.overdue_at), waiter.ready_at) == (1, None)


def test_a_bots_turn_is_shown_in_the_boards_beats():
    table = Table(AGE + "seed: 1\nbot 1: novice\n")
    table.clock.advance()
    beats = board_for("age-of-war").beats([s for s in table.match.steps if s.before.turn == 1])
    shown = table.shown[: len(beats) + 1]
    gaps = [later[0] - earlier[0] for earlier, later in pairwise(shown)]
    assert [len(events) for _, events in shown[:-1]] == [count for count, _ in beats]
    assert gaps == pytest.approx([MOTION + rest for _, rest in beats])


def test_play_goes_on_by_itself_once_a_tab_is_used_again():
    table = Table(DRAWN)
    assert not table.loop.follows_another_tab
    table.session.accept(Source.TAB, 3, ["march b1 b2 b3"])
    table.loop.hurry()
    assert (table.loop.is_held_up, table.loop.waits_for_data) == (False, False)


@pytest.fixture
def stalled(monkeypatch):
    monkeypatch.setattr("pygame_core.age_of_war.bots.mind.MIND", AgeOfWarMind(None))


def test_a_hint_waits_eight_seconds_for_the_table_and_the_tutor_less_than_one(stalled):
    hinted, tutored = Table(ROLLED), Table(ROLLED, settings=["tutor"])
    hinted.coach.ask()
    hinted.clock.advance(7.9)
    assert hinted.coach.is_thinking
    hinted.clock.advance(0.2)
    assert not hinted.coach.hint.exact
    tutored.coach.choose("drop")
    tutored.clock.advance(1)
    assert not tutored.coach.is_checking


@pytest.mark.parametrize("daily", ["", "daily: 2026-01-01\n"])
def test_the_master_waits_in_plain_sight_until_it_is_told_to_go_without(stalled, daily):
    table = Table(daily + AGE + "bot 1: master\nseed: 1\nroll 1123ACD\n")
    minds = table.loop._minds
    table.clock.advance(60)
    assert (table.loop.waits_for_data, len(table.match.steps)) == (True, 1)
    assert minds.may_go_without(table.match) == (not daily)
    minds.go_without(table.match)
    table.clock.advance(60)
    assert table.loop.waits_for_data == bool(daily)
    assert table.match.state.mover == (0 if daily else 1)


def test_in_a_daily_battle_hints_and_reviews_say_that_they_wait(stalled):
    table, told = Table("daily: 2026-01-01\n" + ROLLED), []
    reviews = Reviews(Minds(table.clock, lambda name, take: None), table.library, lambda *_: None)
    Runner(table.clock).start(
        reviews.of(table.match, None, told.append, lambda: told.append("late"))
    )
    table.coach.ask()
    table.clock.advance(9)
    assert (table.coach.waits_for_data, table.coach.hint, told) == (True, None, ["late"])


@pytest.mark.parametrize(("game", "players"), [("to-war", 2), ("age-of-war", 2), ("age-of-war", 6)])
def test_nine_in_ten_waits_are_short(game, players):
    row = waits.figure(game, players, games=2)
    assert row.met, row


@pytest.mark.parametrize(
    ("people", "bots", "haste"), [(1, 1, 1), (2, 2, 1), (0, 3, 1), (1, 2, 1.5), (1, 4, 3)]
)
def test_bots_that_outnumber_the_people_show_each_turn_in_one_quicker_motion(people, bots, haste):
    seats = [(f"Bot {n}", "novice") for n in range(bots)] + [f"Person {n}" for n in range(people)]
    table, hastes = Table(new_match("age-of-war", seats=seats)), []
    show = table.show_position
    table.show_position = lambda steps: hastes.append(table.loop.haste) or show(steps)
    table.clock.advance(20)
    turn = [step.event for step in table.match.steps if step.before.turn == 1]
    assert hastes[0] == haste
    assert (table.shown[0][1] == turn) == (haste > 1)
    assert table.loop.haste == 1
