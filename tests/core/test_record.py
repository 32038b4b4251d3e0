import pytest

from pygame_core import Refusal, read_game, write_record
from tests.helpers import AGE, DEALS, WAR

STANDARD = """\
game: age-of-war
format: 1
id: abc123
title: Søndag: the Rematch
seed: 81723
help: hint, undo
player 1: Åsa Öberg
player 2: Bo
bot 2: master
holds 2: Gifu, Edo

roll 1 2 3 3 A C C
fill Edo AC
reseed 5
roll 1 A C C D
drop
"""
TYPED = """\
# Our game
  Player 2 :Bo
HOLDS 2: edo,GIFU
player1:  Åsa   Öberg
Bot 2: Master
Help: Undo hint
ID: ABC123
seed: 081723

title: Søndag: the Rematch
Game: Age of War
ROLL 332ACC1
\tfill  edo  ca

# A new seed
Reseed 5
roll d, c, c, a, 1
Drop"""


def refusal_of(record):
    with pytest.raises(Refusal) as caught:
        read_game(record)
    return caught.value


def test_a_record_is_written_as_it_was_read():
    assert write_record(read_game(STANDARD)) == STANDARD


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_how_it_was_typed_and_saved_makes_no_difference(newline, encoding):
    assert write_record(read_game(TYPED.replace("\n", newline).encode(encoding))) == STANDARD


def test_the_order_of_unit_lines_makes_no_difference():
    header = "game: to-war\nseed: 3\nplayer 1: A\nplayer 2: B\narmy 2: West\n"
    units = ["unit 1: Zed X9 1 / 2 Foot\n", "unit 1: ox x8 3/4 diagonal mounted sideways\n"]
    first, second = read_game(header + "".join(units)), read_game(header + "".join(units[::-1]))
    assert first.play_chance().event == second.play_chance().event
    assert write_record(first) == write_record(second)
    assert "army 2: west 1\nunit 1: ox x8 3/4 mounted sideways diagonal\n" in write_record(first)


def test_written_dice_stand_even_with_a_seed():
    assert read_game(AGE + "seed: 1\nroll DDDDDDD").state.rolled == "DDDDDDD"


@pytest.mark.parametrize(
    ("record", "line", "words"),
    [
        (AGE + "colour: red", 4, ["“colour” is not a known key", "holds N"]),
        (AGE + "army 1: north", 4, ["“army 1” is not a known key"]),
        (AGE + "\n# note\nplayer 1: Cy", 6, ["“player 1” is given twice"]),
        ("format: 2\nnew key: 1\n" + AGE, 1, ["Format 2", "newer"]),
        ("format: one\n" + AGE, 1, ["not a valid “format”"]),
        (AGE + "player 4: Di", 4, ["no “player 3”"]),
        (AGE + "bot 2: wizard", 4, ["wizard", "novice; veteran; master"]),
        (AGE + "seed: -4", 4, ["not a valid “seed”"]),
        (AGE + "seed: " + "9" * 5000, 4, ["not a valid “seed”"]),
        (AGE + "player 3: " + "x" * 41, 4, ["longer than 40"]),
        (AGE + "player 3: \x1b[31m", 4, ["cannot be shown"]),
        (AGE + "player 3:", 4, ["no value"]),
        (WAR + "player 3: Cy", 6, ["cannot be played by 3"]),
        ("game: chess", 1, ["chess", "age-of-war; to-war"]),
        ("game: age-of-war\nplayer 1 Ann\nplayer 2: Bo", 2, ["no colon"]),
        ("player 1: Ann\n\nroll 1", 3, ["no “game”"]),
        ("\n\n", 1, ["empty"]),
        (AGE + "roll 1 2 3", 4, ["3 dice, but 7", "roll with 7"]),
        (AGE + "roll 1234567", 4, ["are not dice"]),
        (AGE + "roll DDDDDDD\r\nfill Odani 10", 5, ["do not fill", "drop; fill Gassantoda D"]),
        (AGE + "roll DDDDDDD\nfill Gifu daimyo", 5, ["no open line DAIMYO", "fill Gifu D"]),
        (AGE + "roll DDDDDDD\nseed: 4", 5, ["must come before"]),
        (AGE + "charge!", 4, ["“charge!” cannot be read", "roll with 7"]),
        (WAR + DEALS + "draw ninja", 8, ["no “ninja” left", "draw lancer; draw levy"]),
    ],
)
def test_a_refusal_names_the_line_the_cause_and_what_is_legal(record, line, words):
    message = str(refusal_of(record))
    assert message.startswith(f"line {line}: ")
    assert [word for word in words if word not in message] == []
    assert len(message) < 1000
    assert "\x1b" not in message


def test_a_name_of_forty_characters_is_fine_in_any_script():
    assert read_game(AGE + "player 3: " + "城" * 40).header.seats[2].name == "城" * 40


def test_a_record_over_a_megabyte_is_refused_before_it_is_read():
    padding = 1_000_000 - len(AGE)
    assert not read_game(AGE + "#" * padding).steps
    assert refusal_of(AGE + "#" * (padding + 1)).code == "too_large"
    assert refusal_of(AGE + "#" + "城" * (padding // 2)).code == "too_large"


def test_a_binary_file_is_named_as_such():
    assert refusal_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\x81").code == "not_text"
