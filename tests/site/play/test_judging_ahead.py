"""Slow reviews are worked out while the player thinks, and kept."""

import json

import pytest

from app.clock import Runner
from app.play.help.reviews import Reviews
from app.play.minds import Minds
from pygame_core import finish, read_game
from pygame_core.review import review
from pygame_core.to_war.bots import mind as adviser
from tests.helpers import play_on
from tests.site.devices import Clock, new_library


class TextCache(dict):
    def get(self, name, take):
        take(super().get(name))

    put = dict.__setitem__


@pytest.fixture
def asked(monkeypatch):
    """The positions that the adviser is asked about."""
    states, assess = [], adviser.MIND.assess
    monkeypatch.setattr(adviser, "MASTER_NODES", 300)
    monkeypatch.setattr(adviser.MIND, "assess", lambda state: states.append(state) or assess(state))
    return states


@pytest.fixture
def game():
    start = "game: to-war\nplayer 1: A\nplayer 2: B\narmy 1: north\narmy 2: west\nseed: 2\n"
    return play_on(read_game(start), bot="veteran")


class Visit:
    def __init__(self, cache):
        self.clock, self.is_idle = Clock(), True
        self.reviews = Reviews(Minds(self.clock, None), new_library(), lambda *_: None, cache)

    def think(self, match):
        Runner(self.clock).start(self.reviews.prepare(match, lambda: self.is_idle))
        self.clock.advance(10)

    def review(self, match, graded=lambda _: None):
        return finish(self.reviews.of(match, None, lambda _: None, graded=graded))


def test_a_game_that_was_thought_over_is_reviewed_with_no_search_after_a_reload(game, asked):
    expected, cache = finish(review(game)), TextCache()
    Visit(cache).think(game.copy(20))
    Visit(cache).think(game)
    asked.clear()
    assert (Visit(cache).review(game), asked) == (expected, [])


def test_the_position_to_be_played_is_not_judged(game, asked):
    Visit(TextCache()).think(game.copy(7))
    assert asked == [game.state_at(position) for position in range(7)]


def test_nothing_is_judged_until_the_page_is_left_alone(game, asked):
    visit = Visit(TextCache())
    visit.is_idle = False
    visit.think(game.copy(4))
    assert not asked
    visit.is_idle = True
    visit.clock.advance(1)
    assert len(asked) == 4


def test_what_was_undone_does_not_reach_the_review(game, asked):
    other, cache = game.copy(5), TextCache()
    other.play(next(move for move in other.state.legal() if move != game.events[5]))
    Visit(cache).think(play_on(other, bot="veteran"))
    assert Visit(cache).review(game) == finish(review(game))


@pytest.mark.parametrize("damage", [{"moves": {"march z9": 0.5}}, {"chances": [2, -1]}])
def test_a_damaged_judgement_is_made_again(game, asked, damage):
    expected = Visit(cache := TextCache()).review(game)
    ((name, text),) = cache.items()
    cache[name] = json.dumps({key: each | damage for key, each in json.loads(text).items()})
    assert Visit(cache).review(game) == expected


def test_grades_come_as_they_are_found_and_the_first_needs_one_search(game, asked):
    heard = []
    whole = Visit(None).review(game, lambda decision: heard.append((len(asked), decision)))
    assert tuple(decision for _, decision in heard) == whole.decisions
    assert heard[0][0] == 1


def test_a_game_that_is_quick_to_review_is_left_alone():
    visit = Visit(cache := TextCache())
    visit.think(play_on(read_game("game: age-of-war\nplayer 1: A\nplayer 2: B\nseed: 2\n")))
    assert not cache
