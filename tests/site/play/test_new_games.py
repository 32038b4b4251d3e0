"""Who sits where when a game begins."""

from app.play.daily import daily_game
from app.play.lineup import lineup_of, listed_names
from app.play.starting.new_games import (
    Entrant,
    distinct_seats,
    participation_of,
    quick_game,
    rematch,
    seats_for,
    starting_with,
)
from app.saves.participation import Origin, Role
from app.saves.save import save_of
from pygame_core import Seat, read_game
from tests.helpers import AGE, WAR, new_match
from tests.site.devices import part_in

OWNER, GUEST, BOT, FRIEND = Role


def test_people_are_numbered_by_seat_and_bots_among_themselves():
    novice = Entrant(bot="novice")
    seats = seats_for([novice, Entrant(), novice, Entrant(), Entrant(bot="master")])
    names = ["Novice 1", "Player 2", "Novice 2", "Player 4", "Master"]
    assert [seat.name for seat in seats] == names


def test_a_bot_that_gives_up_its_name_is_still_a_bot():
    seats = distinct_seats([Entrant(bot="master"), Entrant("Master"), Entrant("Master 2")])
    assert seats[0] == Seat("Master 3", "master")


def test_other_people_are_guests_unless_the_players_are_apart():
    entrants = [Entrant("Ann"), Entrant(), Entrant(bot="novice")]
    assert participation_of(entrants, Origin.OWN, [0]).roles == (OWNER, GUEST, BOT)
    assert participation_of(entrants, Origin.OWN, [0], apart=True).roles == (OWNER, FRIEND, BOT)


def test_a_daily_battle_is_against_the_master_and_begins_unaided():
    match, part = daily_game("to-war", "2026-12-25", "Ann")
    assert match.header.seats == (Seat("Ann"), Seat("Master", "master"))
    assert part.aids == frozenset()


def test_what_belongs_to_a_seat_moves_with_it_when_another_starts():
    match = read_game(AGE + "player 3: Player 3\nholds 1: Edo")
    moved, part = starting_with(2, match.header, part_in(match))
    assert [seat.name for seat in moved.header.seats] == ["Player 3", "Ann", "Bo"]
    assert moved.header.options == (("holds", 2, "Edo"),)
    assert (part.roles, part.unnamed) == ((GUEST, OWNER, GUEST), {0})


def test_a_rematch_keeps_a_chosen_position_but_not_the_aids_that_were_on():
    match = read_game(AGE + "seed: 1\nholds 1: Edo")
    again, part = rematch(match, part_in(match)._replace(aids=frozenset({"hint"})))
    assert (again.header.options, part.aids) == ((("holds", 2, "Edo"),), None)


def test_only_the_unnamed_player_of_this_device_is_called_you():
    match, part = quick_game("to-war", "", "novice")
    assert lineup_of(match.header, part) == (("You", "Novice"), (0, 1), 0)
    assert lineup_of(match.header) == (("Player", "Novice"), (0, 1), None)


def test_default_names_from_another_language_are_shown_in_mine():
    match = new_match("age-of-war", seats=("Spelare 1", ("Meester", "master"), "Spelare X"))
    names = listed_names(save_of("a", match, part_in(match), 1))
    assert names == ["Player 1", "Master", "Spelare X"]


def test_an_option_of_the_whole_game_stays_so_in_a_rematch():
    match = read_game(WAR + "variant: straight")
    assert ("variant", 0, "straight") in rematch(match, part_in(match)).match.header.options
