"""Which ranks I have beaten, and whom the result suggests."""

from functools import cache
from itertools import count
from random import Random

import pytest

from app.play.standings.ladder import Suggestion, beaten, levels_of, nearest_level, suggestion
from app.play.starting.new_games import quick_game, rematch, suggested_game, take_over
from app.saves.participation import Online, Origin, default_named
from app.saves.settings import LEVELS
from app.views.telling.faces import face, seat_face
from pygame_core import GAMES, Match, read_game
from pygame_core.link import read_link, write_fragment
from pygame_core.series import WIN, Round, Series
from tests.helpers import ALL_BUT_GIFU_AND_ODANI, WAR
from tests.site.devices import SITE, as_if_whole, own_save, part_in
from wartable.arena import play_out
from wartable.bundler.languages import own_strings

GAME = "age-of-war"


@cache
def _played(end, bots):
    seats = "".join(f"player {n}: P{n}\nbot {n}: {bot}\n" for n, bot in enumerate(bots, 2))
    header = read_game(f"game: {GAME}\nplayer 1: Ann\n{seats}{ALL_BUT_GIFU_AND_ODANI}").header
    novices = [GAMES[GAME].mind().bot("novice")] * len(header.seats)
    games = (play_out(header._replace(seed=seed), Random(0), novices) for seed in count())
    return next(game for game in games if game.state.winners() == (0 if end == "won" else 1,))


def finished(end, *bots):
    return _played(end, bots).copy()


def saves_of(*matches, origin=Origin.OWN):
    return [as_if_whole(own_save(f"s{n}", match, n, origin)) for n, match in enumerate(matches)]


def suggested(*matches):
    found = suggestion(matches[-1], part_in(matches[-1]), lambda: saves_of(*matches))
    return found and found.level


@pytest.mark.parametrize("game", GAMES)
def test_every_rank_plays_and_has_its_words_and_a_face(game):
    assert levels_of(game) == LEVELS
    assert len(set(map(face, LEVELS))) == len(LEVELS)
    assert seat_face(0, "random") is seat_face(0, None) is None
    for strings in own_strings(SITE).values():
        names = [strings[f"level.{level}"] for level in LEVELS]
        assert len(default_named(zip(names, LEVELS, strict=True))) == len(LEVELS)
        for key in (f"style.{game}_", "setup.about_", "setup.kind_"):
            assert len({strings[key + level] for level in LEVELS}) == len(LEVELS)


def test_a_game_that_lacks_a_rank_plays_the_next_one_down(monkeypatch):
    three = ("novice", "veteran", "master")
    won = finished("won", "novice")
    monkeypatch.setitem(GAMES, GAME, GAMES[GAME]._replace(bots=three))
    assert [nearest_level(GAME, level) for level in LEVELS] == [
        *["novice"] * 3,
        *["veteran"] * 2,
        "master",
    ]
    begun = quick_game(GAME, "", "captain").match
    assert begun.header.seats[1] == ("Veteran", "veteran")
    assert take_over(begun, 0, 0, "soldier").match.header.seats[1].bot == "novice"
    assert suggested(won) == "veteran"


def test_a_win_leads_one_rank_up_until_the_top():
    assert [suggested(finished("won", level)) for level in LEVELS] == [*LEVELS[1:], None]
    assert suggested(finished("won", "veteran", "novice")) == "captain"


def test_the_next_rank_comes_before_a_rematch_only_after_a_clear_win():
    def leads(**change):
        won = finished("won", "novice")
        won.header = won.header._replace(**change)
        return suggestion(won, part_in(won), list).leads

    assert leads()
    assert not leads(help=("undo",))
    tallies = (WIN, 0), (0, WIN)
    assert [leads(series=Series("a", Round(2, wins))) for wins in tallies] == [True, False]


def test_every_third_loss_in_a_row_offers_one_rank_down():
    lost = finished("lost", "veteran")
    offers = [suggested(*[lost] * times) for times in range(1, 7)]
    assert offers == [None, None, "sergeant"] * 2
    assert suggested(lost, finished("won", "veteran"), lost, lost) is None
    assert suggested(lost, finished("lost", "master"), lost, lost) is None
    assert suggested(*[finished("lost", "novice")] * 3) is None


def test_at_a_larger_table_more_losses_are_usual():
    lost = finished("lost", "soldier", "soldier")
    assert [suggested(*[lost] * times) for times in (3, 6)] == [None, "novice"]


def test_a_daily_battle_does_not_break_a_row_of_losses():
    lost = finished("lost", "veteran")
    saves = saves_of(lost, finished("won", "master"), lost, lost)
    saves[1] = saves[1]._replace(daily="2026-12-25")
    assert suggestion(lost, part_in(lost), lambda: saves) == Suggestion("veteran", "sergeant")


def test_only_a_game_of_my_own_against_ranks_gets_a_suggestion():
    won = finished("won", "novice")
    mine = part_in(won)
    for origin in set(Origin) - {Origin.OWN}:
        assert suggestion(won, mine._replace(origin=origin), list) is None
    assert suggestion(won, mine._replace(online=Online("game", True)), list) is None
    assert suggested(finished("won", "points")) is None
    own, friend = won.header, won.header.seats[1]._replace(bot=None)
    for change in ({"seed": None}, {"fair": Round()}, {"seats": (own.seats[0], friend)}):
        won.header = own._replace(**change)
        assert suggested(won) is None


def test_i_have_beaten_those_who_sat_where_i_won():
    saves = saves_of(finished("won", "soldier", "captain"), finished("lost", "master"))
    saves += saves_of(finished("won", "veteran"), origin=Origin.FORK)
    assert beaten(saves, GAME) == {"soldier", "captain"}
    assert beaten(saves, "to-war") == set()


def test_the_suggested_game_promotes_the_strongest_and_starts_from_the_beginning():
    won = finished("won", "novice", "soldier", "soldier")
    match, part = suggested_game(won, part_in(won), Suggestion("soldier", "sergeant"))
    assert [seat.name for seat in match.header.seats] == ["Ann", "P2", "Sergeant 1", "Sergeant 2"]
    assert (match.start.board(), part.you, part.unnamed) == ({}, 0, {2, 3})
    assert read_link("#" + write_fragment(match)).header.seats == match.header.seats


def test_in_the_suggested_game_i_begin_and_keep_my_army():
    first = Match(read_game(WAR + "bot 2: veteran\nvariant: straight\nseed: 1\nid: a").header)
    first.play("resign 2")
    second = rematch(first, part_in(first))
    assert second.participation.you == 1
    header = suggested_game(*second, Suggestion("veteran", "captain")).match.header
    assert header.seats == (("Ann", None), ("Captain", "captain"))
    assert (set(header.options), header.series) == (set(first.header.options), None)
