import pytest

from app.drawing.view import View
from app.games import board_for
from app.play.arrival import arrive
from app.play.lineup import lineup_of
from app.play.sides import viewer
from app.play.standings import series
from app.play.starting.new_games import part_in_rematch, quick_game, rematch, take_over
from app.saves.participation import Origin
from app.saves.save import read_save
from pygame_core import GAMES, Match, Refusal, Seat, read_game, write_record
from pygame_core.link import write_fragment
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, TESTS, WAR, new_match, play_on
from tests.site.devices import new_library, own_save, part_in, saved


def names_in(match):
    return [seat.name for seat in match.header.seats]


def won_by(match, *seats):
    """Shared wins are too rare to play for."""
    match.__class__ = type("Decided", (Match,), {"winners": seats, "over": True})
    return match


def fair_game(**header):
    return Match(series.as_fair_match(new_match("to-war", 1, id="first", **header).header))


def test_a_first_game_has_no_word_of_a_series():
    match = play_on(new_match("to-war", id="first"))
    assert "series" not in write_record(match)
    assert (series.standing(match), series.saved_standing(own_save("a", match, 1))) == (None, None)
    assert series.rematch_label(match.header) == "Rematch"


@pytest.mark.parametrize(("game", "seats"), [("to-war", "AB"), ("age-of-war", "ABC")])
def test_players_keep_their_wins_colours_and_side_while_the_start_moves_on(game, seats):
    match = new_match(game, seats=seats, id="first", by_link=True)
    part, wins = part_in(match), dict.fromkeys(seats, 0)
    for number in range(2, 6):
        winners = play_on(match, number).state.winners()
        for seat in winners:
            wins[names_in(match)[seat]] += 1 / len(winners)
        old, (match, part) = match, rematch(match, part)
        names = names_in(match)
        assert names[0] == seats[(number - 1) % len(seats)]
        assert [seats[colour] for colour in lineup_of(match.header, part).colours] == names
        assert names[viewer(match.header, part)] == "A"
        assert series.is_rematch_of(match, old)
        assert not series.is_rematch_of(old, match)
        for copy in read_game(write_record(match)), read_game(write_fragment(match)):
            assert series.standing(copy) == (number, tuple(wins[name] for name in names))
        stored = read_save("a", own_save("a", match, 1).text())
        assert series.saved_standing(stored) == series.standing(match)


@pytest.mark.parametrize(("game", "seats"), [("to-war", "AB"), ("age-of-war", "ABC")])
def test_plates_keep_their_places(game, seats):
    def plates(match):
        view = View(
            match.state,
            tuple(names_in(match)),
            viewer=viewer(match.header, part_in(match)),
            colours=match.header.seat_colours(),
        )
        items = board_for(game).scene(view, 390, 700, False).by_id()
        return {name: items[f"plate-{seat}"].rect for seat, name in enumerate(view.names)}

    first = new_match(game, seats=seats)
    assert plates(rematch(first, part_in(first)).match) == plates(first)


def test_shared_wins_count_their_share():
    match = new_match("age-of-war", seats=("Ann", "Bo", "Cy"), id="An odd id!")
    second, part = rematch(won_by(match, 0, 1), part_in(match))
    third, _ = rematch(won_by(second, 0, 1, 2), part)
    assert ", game 3, wins 1/3 5/6 5/6\n" in write_record(third)
    standing = series.standing(won_by(third, 1))
    assert series.standing_text(standing, names_in(third)) == "Game 3: Ann 1⅚, Bo ⅚, Cy ⅓"
    assert series.standing_text(series.Standing(1, (0.2, 1)), "AB") == "Game 1: A 0.2, B 1"


def test_friends_who_both_start_a_rematch_get_one_game():
    mine = play_on(new_match("to-war", id="first", by_link=True))
    theirs = Match(mine.header._replace(title="Private", help=("hint", "undo")), mine.events)
    here, there = rematch(mine, part_in(mine, [0])), rematch(theirs, part_in(theirs, [1]))
    assert write_record(here.match) == write_record(there.match)
    assert (here.participation.here, there.participation.here) == ({1}, {0})
    assert part_in_rematch(part_in(theirs, [1], Origin.INVITED)) == there.participation

    renamed = Match(mine.header._replace(seats=(Seat("Spelare 1"), Seat("Bo"))), mine.events)
    ended_otherwise = play_on(mine.copy(6), seed=9)
    ids = [rematch(old, part_in(old)).match.header.id for old in (mine, renamed, ended_otherwise)]
    assert ids[0] == ids[1] == ids[2] != "first"
    assert series.is_rematch_of(here.match, mine.copy(6))
    assert not series.is_rematch_of(here.match, new_match("to-war", id="other", by_link=True))


def test_rematches_at_one_device_get_new_dice_each_time():
    match = play_on(new_match("to-war", id="first"))
    assert len({rematch(match, part_in(match)).match.seed for _ in range(3)}) > 1


def test_a_rematch_of_a_daily_battle_is_an_ordinary_game():
    match = new_match("to-war", id="first", daily="2026-01-02")
    again, part = rematch(match, part_in(match, origin=Origin.DAILY))
    assert (again.header.daily, part.origin) == (None, Origin.OWN)


def test_a_real_table_starts_again_from_the_normal_start():
    match = read_game(AGE + "help: hint, undo\n" + ALL_BUT_GIFU_AND_ODANI)
    again = rematch(match, part_in(match)).match
    assert (again.start, again.seed, again.header.help) == (read_game(AGE).start, None, ("hint",))


def test_a_fair_match_is_one_deal_from_both_sides_with_fresh_draws():
    first = play_on(fair_game(by_link=True))
    assert series.rematch_label(first.header) == "Game 2: change sides"
    assert series.fair_text(first, names_in(first)) == "Fair match, game 1 of 2"
    second, part = rematch(first, part_in(first))
    assert names_in(second) == ["Bo", "Ann"]
    assert second.state == first.state_at(2)
    assert (second.seed, second.value_due) == (None, True)
    assert read_game(write_fragment(second)).state == second.state
    assert series.fair_text(second, names_in(second)) == "Fair match, game 2 of 2"
    assert series.rematch_label(second.header) == "New fair match"
    third = rematch(play_on(second), part).match
    assert (names_in(third), third.state) == (["Ann", "Bo"], first.start)


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        ([(0,), (1,)], "The fair match goes to Ann, 2–0."),
        ([(0,), (0,)], "The fair match ends level, 1–1."),
        ([(0, 1), (0,)], "The fair match goes to Bo, 1½–½."),
        ([(0,), (1,), (1,), (0,)], "The fair match goes to Bo, 2–0."),
    ],
)
def test_the_verdict_is_on_the_last_pair(results, verdict):
    match = fair_game()
    for winners in results[:-1]:
        match = rematch(won_by(match, *winners), part_in(match)).match
    assert series.fair_text(won_by(match, *results[-1]), names_in(match)) == verdict


def test_a_fork_leaves_the_series():
    first = play_on(fair_game())
    fork = take_over(rematch(first, part_in(first)).match, 2, 0, "novice").match
    assert series.standing(fork) is None


def test_the_lines_are_read_as_people_type_them():
    header = read_game(WAR + "Series: K3X9 Game 2; wins: 2/4 1/2.\nFAIR: game2 wins 1 0").header
    assert header.series.spelled() == "k3x9, game 2, wins 1/2 1/2"
    assert header.fair.spelled() == "game 2, wins 1 0"


@pytest.mark.parametrize(
    "record",
    [
        WAR + "series: k3, game 1",
        WAR + "series: k3, game 2",
        WAR + "series: k3, game 2, wins 1",
        WAR + "series: k3, game 2, wins 1 1",
        WAR + "series: k3, game 2, wins 1/0 0",
        WAR + "series: k3, game 2, wins 1/7 0",
        WAR + "fair: game 3, wins 1 1",
        WAR + "fair: game 2, wins 1 0 0",
        AGE + "fair: game 1",
    ],
)
def test_an_impossible_place_in_a_series_is_refused_at_its_line(record):
    with pytest.raises(Refusal) as refusal:
        read_game(record)
    assert refusal.value.line == len(record.splitlines())


def test_the_frozen_sample_leads_to_the_same_rematch_on_every_device():
    match = read_game((TESTS / "frozen/v2/fair-series.txt").read_bytes())
    assert series.standing(match) == (2, (0.0, 2.0))
    header = rematch(match, part_in(match)).match.header
    assert (header.id, header.sealed) == ("pmizzp9e9", True)


def test_a_quick_game_never_pits_an_army_against_itself():
    pairs = {GAMES["to-war"].quick_options(index) for index in range(48)}
    assert len(pairs) == 12
    for _ in range(60):
        first, second = quick_game("to-war", "", "novice").match.start.armies
        assert first != second


def test_a_bot_gives_way_to_a_player_with_its_name():
    assert names_in(quick_game("to-war", "máster", "master").match) == ["máster", "Master 2"]


def test_a_friends_rematch_arrives_with_my_seat_known():
    library, first = new_library(), play_on(new_match("to-war", id="first", by_link=True))
    second, theirs = rematch(first, part_in(first, [0]))
    assert arrive(library, second).needs_seats
    saved(library, first, [1])
    assert not arrive(library, second).needs_seats
    assert (arrive(library, second).accept().here, theirs.here) == ({0}, {1})


def test_a_rematch_of_a_game_from_a_field_starts_with_a_deal():
    match = play_on(read_game(WAR + "seed: 1\nfield 1: a1 levy\nfield 2: c4 spear\n"))
    again = rematch(match, part_in(match)).match
    assert (again.start.turn, again.start.board()) == (0, {})
