"""A player keeps their colour, side and name wherever a game is shown."""

import json

import pytest

from app.features.pictures.subject import Subject
from app.features.puzzles.task import position_task
from app.games import board_for, spec_for
from app.play.lineup import lineup_of, listed_names
from app.play.seedless import without_seed
from app.play.sides import seen_from, viewer
from app.play.standings.ladder import Suggestion
from app.play.standings.ranking import ranking
from app.play.starting.new_games import rematch, starting_with, suggested_game, take_over
from app.saves.participation import Origin, taking_part
from app.saves.save import read_save
from app.saves.store import Store
from app.ui.options import NEAREST_SEAT, SEAT_COLOURS
from pygame_core import Refusal, read_game, write_link, write_record
from tests.helpers import AGE, TESTS, WAR, new_match, play_on
from tests.site.devices import Disk


def colours_by_name(match):
    names, colours, _ = lineup_of(match.header)
    return dict(zip(names, colours, strict=True))


def begun_by(first, game, seats):
    header = new_match(game, seats=seats).header
    return starting_with(first, header, taking_part(header, Origin.OWN, range(len(seats))))


@pytest.mark.parametrize(
    ("game", "seats", "first"),
    [("to-war", "AB", 1), ("age-of-war", "ABC", 1), ("age-of-war", "ABCDEF", 4)],
)
def test_colours_and_sides_are_those_of_the_set_up_whoever_begins(game, seats, first):
    listed = {name: colour for colour, name in enumerate(seats)}
    match, part = begun_by(first, game, seats)
    assert match.header.seats[0].name == seats[first]
    for _ in range(len(seats) + 1):
        copies = match, read_game(write_record(match)), read_game(write_link(match))
        for copy in *copies, without_seed(match), take_over(match, 0, 0, None).match:
            assert colours_by_name(copy) == listed
        assert match.header.seats[viewer(match.header, part)].name == "A"
        match, part = rematch(match, part)


def test_a_game_that_seat_1_begins_needs_no_colours_line_nor_do_its_rematches():
    game = begun_by(0, "age-of-war", "ABC")
    assert "colours" not in write_record(game.match) + write_record(rematch(*game).match)


def test_i_keep_my_colour_against_the_next_rank():
    match = read_game(AGE + "bot 1: novice\nseed: 1")
    part = taking_part(match.header, Origin.OWN, [1])
    again = suggested_game(match, part, Suggestion(level="soldier", met="novice")).match
    assert colours_by_name(again) == {"Bo": 1, "Soldier": 0}


@pytest.mark.parametrize("line", ["colours: 1 1", "colours: 2", "colours: 1 3", "side: 3"])
def test_colours_and_sides_must_fit_the_seats(line):
    with pytest.raises(Refusal, match=r"line 4: .* is not a valid"):
        read_game(AGE + line)


@pytest.mark.parametrize("game", ["to-war", "age-of-war"])
@pytest.mark.parametrize("first", [0, 1])
def test_the_editor_shows_the_colours_and_the_side_of_the_board_to_come(game, first):
    draft = {"first": str(first), NEAREST_SEAT: "1", SEAT_COLOURS: "10"}
    editor = spec_for(game).editor()(Store(Disk()), draft)
    editor.clear()
    view = editor.view(["A", "B"])
    assert dict(zip(view.names, view.colours, strict=True)) == {"A": 1, "B": 0}
    assert view.names[view.viewer] == "B" or not board_for(game).has_sides


@pytest.mark.parametrize("events", [3, 5])
def test_a_puzzle_is_analysed_and_pictured_from_the_solvers_side(events):
    task = position_task(play_on(new_match("to-war"), events=events))
    solver = task.match.state.mover
    assert solver == (events == 5)
    opened = read_game(write_link(task.as_shown()))
    assert viewer(opened.header) == viewer(without_seed(opened).header) == solver
    assert Subject(opened).view().viewer == solver


def test_a_player_sits_at_their_own_side_whichever_a_link_chose():
    header = seen_from(read_game(WAR + "play: link"), 1).header
    assert viewer(header) == 1
    assert viewer(header, taking_part(header, Origin.INVITED, [0])) == 0


@pytest.mark.parametrize("name", ["Captain", "Master", "Kapten", "Sergeant 2"])
def test_a_person_named_like_a_rank_keeps_the_name(name):
    match = read_game(f"game: age-of-war\nplayer 1: {name}\nplayer 2: Novis\nbot 2: novice")
    part = taking_part(match.header, Origin.INVITED, [0])
    assert lineup_of(match.header).names == lineup_of(match.header, part).names == (name, "Novice")
    assert take_over(match, 0, 0, "novice").match.header.seats[0].name == name


def test_an_old_save_that_took_a_captain_for_unnamed_gives_the_name_back():
    match = read_game("game: age-of-war\nplayer 1: Captain\nplayer 2: Speler 2")
    part = {"origin": "imported", "roles": ["owner", "guest"], "unnamed": [0, 1]}
    stored = json.loads((TESTS / "frozen/v1/backup.json").read_bytes())["entries"]
    old = next(json.loads(text) for key, text in stored.items() if ".game." in key)
    old |= {"code": write_link(match)[1:], "names": ["Captain", "Speler 2"], "bots": ["", ""]}
    old |= {"part": part, "scores": [0, 0], "winners": [], "mover": 0, "mine": [0]}
    assert listed_names(read_save("a", json.dumps(old))) == ["Captain", "Player 2"]


@pytest.mark.parametrize(
    ("seats", "shown"),
    [
        ("player 1: Ann\nplayer 2: ANN\nplayer 3: Bo", ("Ann (1)", "ANN (2)", "Bo")),
        ("player 1: Master\nplayer 2: Mästare\nbot 2: master", ("Master (1)", "Master (2)")),
        (f"player 1: {'x' * 40}\nplayer 2: {'x' * 40}", ("x" * 36 + " (1)", "x" * 36 + " (2)")),
    ],
)
def test_namesakes_in_a_record_are_told_apart(seats, shown):
    assert lineup_of(read_game(f"game: age-of-war\n{seats}").header).names == shown


def test_players_level_on_points_are_listed_as_the_tie_break_has_them():
    match = read_game(
        AGE + "player 3: Cy\nholds 1: Kasugayama\nholds 2: Matsumoto, Gifu, Inuyama\n"
        "holds 3: Azuchi, Edo, Kiyosu, Kitanosho, Gassantoda, Takahashi, Matsuyama, Marugame, "
        "Kumamoto\nfailed\nfailed\ntook Odani"
    )
    assert match.state.scores()[:2] == (4, 4)
    assert ranking(match, match.winners) == Subject(match).ranking() == [2, 1, 0]


def test_a_breakthrough_is_told_in_words_that_hold_for_the_loser_too():
    games = (play_on(new_match("to-war"), seed).state for seed in range(20))
    state = next(state for state in games if state.broke_through)
    assert board_for("to-war").verdict(state).startswith("The winner’s ")
