import pickle
from random import Random

import pytest

from pygame_core import Header, Match, Refusal, Seat, read_game, write_link, write_record
from pygame_core.header import SEED_LIMIT
from pygame_core.link import find_fragment
from pygame_core.match import MOST_STEPS
from pygame_core.record import LARGEST_RECORD
from pygame_core.to_war.armies import EDITIONS, Army, Unit
from pygame_core.to_war.notation import army_options, record_name
from tests.helpers import AGE, DEALS, WAR, cases, new_match, play_on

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

OWN = "game: to-war\nplayer 1: Ann\nplayer 2: Bo\narmy 2: west\n"
OXEN = OWN + "unit 1: ox x17 1/2 foot\n"


def rewritten(record):
    return write_record(read_game(record))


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
        (AGE + "bot 2: wizard", 4, ["wizard", "novice", "veteran", "master"]),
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
        (AGE + "roll: 1 2 3", 4, ["3 dice, but 7"]),
        (AGE + "a: b\n" * 198, 201, ["more than 200 lines"]),
        (WAR + "deal" + " levy" * 1000, 6, ["cannot be read as an event"]),
        (AGE + "???", 4, ["“???” cannot be read"]),
        (AGE + "reseed: -5", 4, ["not a valid “seed”"]),
        (AGE + "failed\nAnn: well played", 5, ["cannot be read as an event"]),
        ("```\n> " + AGE + "\n> 7. took Ōsaka.", 6, ["no castle called “osaka”"]),
        ("colour: red\n\n" + AGE, 1, ["not a known key"]),
        ("seed 5\n" + AGE, 1, ["no colon"]),
        ("game to-war\n" + WAR.partition("\n")[2], 1, ["no colon"]),
        ("game: age-of-war\nplayer 1: Ann\nplayer 2 Bo\nfailed", 3, ["no colon"]),
        ("Friday\nat the club\n" + AGE, 2, ["“at the club”", "no colon"]),
        ("x" * 81 + "\n" + AGE, 1, ["“title” is longer than 80"]),
        ("Friday\n" + AGE + "title: Monday", 1, ["“title” is given twice"]),
        ("took Edo\n" + AGE, 1, ["after the whole header"]),
        ("game: age-of-war\nfailed\nplayer 1: A\nplayer 2: B", 2, ["after the whole header"]),
        (WAR + "army name 1: Ours", 6, ["only for an army of the player’s own"]),
        (OWN + "unit 1: ox x17 -1/2 foot", 5, ["whole numbers", "0 to 99"]),
        (OWN + "unit 1: ox x17 100/2 foot", 5, ["“ox”", "0 to 99"]),
        (OWN + f"unit 1: ox x17 1/{'9' * 5000} foot", 5, ["0 to 99"]),
        (OWN + "unit 1: ox x100 1/2 foot", 5, ["1 to 17 cards"]),
        (OWN + "unit 1: big ox x17 1/2 foot", 5, ["one word"]),
        (OWN + "unit 1: ox x17 1/2", 5, ["either “foot” or “mounted”"]),
        (OWN + "unit 1: ox x17 1/2 foot flying", 5, ["“flying”", "sideways; diagonal"]),
        (OWN + "army 1: north 0", 5, ["not a valid", "north 1; north 2"]),
        (WAR + "field 1:\nfield 2:\nfallen 1: levy x100", 8, ["only 4 of “levy”"]),
        ((AGE + "note a\0b").encode(), 4, ["“note” holds a character that cannot be shown"]),
        ((AGE + "title: a\0").encode(), 4, ["“title” holds a character that cannot be shown"]),
        (OXEN + "unit name 1: cow: Cow", 6, ["no unit called “cow”", "ox"]),
        (OXEN + "unit name 1: Big Ox", 6, ["not a valid", "rider: Light Rider"]),
        (OXEN + "unit name 1: ox: Ox\nunit name 1: ox: OX", 7, ["twice"]),
        (OXEN + "unit name 1: ox: " + "x" * 41, 6, ["longer than 40"]),
        (OXEN + "army name 1: " + "x" * 41, 6, ["longer than 40"]),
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


def test_a_record_over_the_limit_is_refused_before_it_is_read():
    full = AGE + "#" * (LARGEST_RECORD - len(AGE))
    assert not read_game(full).steps
    assert "over 5 MB" in str(refusal_of(full + "#"))
    assert refusal_of(AGE + "x\n" * 200_000).code == "too_many_events"


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_message_too_long_to_search_for_its_link_is_named_as_such(gap):
    message = f"words{gap}" * 20_000 + write_link(read_game(AGE))
    assert refusal_of(message).code == "message_too_long"
    with pytest.raises(Refusal, match="Paste only the link"):
        find_fragment(message)


def test_the_longest_game_has_a_record_that_can_be_read():
    match, longest = read_game(AGE), f"reseed {SEED_LIMIT - 1}"
    match.steps = [match.play(longest)] * (MOST_STEPS - 1)
    match.play(longest)
    with pytest.raises(Refusal, match="at most 150000 events"):
        match.play(longest)
    match.annotate(dict.fromkeys(range(10), "🏯\n" * 250))
    written = write_record(match)
    assert len(written.replace("\n", "\r\n").encode()) <= LARGEST_RECORD
    assert refusal_of("format: 9\n" + written).code == "newer_format"


def test_a_binary_file_is_named_as_such():
    assert refusal_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\x81").code == "not_text"


@pytest.mark.parametrize("case", cases("typed"), ids=lambda case: case["form"])
def test_a_typed_record_reads_like_the_clean_one(case):
    typed, clean = read_game(case["typed"]), read_game(case["clean"])
    assert (typed.header._replace(title=None), typed.events) == (clean.header, clean.events)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (AGE + "(1) Roll: [3-3-2] a/c/c; 1!\n- fill Edo: A+C", AGE + "roll 332ACC1\nfill Edo AC"),
        (AGE + "---\n12: ｔｏｏｋ　Ｅｄｏ。\n• fai\u00adled\u200f", AGE + "took Edo\nfailed"),
        (AGE + "\x1b[1;32mfailed\x1b[0m", AGE + "failed"),
        (AGE + "Reseed: 5. # new: dice", AGE + "reseed 5"),
        (AGE + "seed: 5  # lucky\nBot #2: “Master”.", AGE + "seed: 5\nbot 2: master"),
        (AGE + "holds_1: O\u0304dani; Edo.", AGE + "holds 1: Odani, Edo"),
        (AGE + "daily: 2026–12–25", AGE + "daily: 2026-12-25"),
        ("```text\n" + WAR.replace("west", "West (2)") + "```", WAR.replace("west", "west 2")),
        (WAR + DEALS + "draw “Levy”.\nmarch a1→a2→a3", WAR + DEALS + "draw levy\nmarch a1 a2 a3"),
        (OWN + "unit 1: Ox: ×17, 1/2, foot. # slow", OXEN),
    ],
)
def test_habits_like_those_make_no_difference_either(typed, clean):
    assert rewritten(typed) == rewritten(clean)


@pytest.mark.parametrize(
    "title",
    ["Game night", "2026, Åsa’s", "Friday at 19:30", "Age of War: the final", "https://a.org/#b"],
)
def test_a_plain_line_above_the_header_is_the_title(title):
    assert read_game(f"> {title}\n> =====\n{AGE}").header.title == title


def test_names_and_titles_keep_their_accents_and_punctuation():
    name = "> 1. A\u030asa：#1, Ｂ.\u200f"
    header = read_game(f"{AGE}player 3: {name}\ntitle: {name}\nid: É #1.").header
    assert (header.seats[2].name, header.title, header.id) == (name, name, "é #1.")


def test_own_units_may_be_called_anything():
    names = ["é", "e", "e\u0301", "#1", "a,b", "a", "->", "🐎", "lévy", "drâw", "(a1)", "x.", "1."]
    units = [f"unit 1: {name} x1 1/1 foot\n" for name in [*names, "ｗ", "\u200b", "#", "*"]]
    for seed in range(4):
        match = play_on(read_game(f"{OWN}seed: {seed}\n{''.join(units)}"), seed)
        assert read_game(write_record(match)).events == match.events
        assert read_game(write_link(match)).events == match.events


def test_own_units_are_found_however_they_are_typed():
    units = "unit 1: man-at-arms x9 1/1 foot\nunit 1: bågar x7 1/1 foot\nunit 1: 🐎 x1 1/1 foot\n"
    match = read_game(OWN + units + "Deal: Man at arms, bagar,BÅGAR; 🐎, man–at–arms, bågar. # ok")
    assert match.events == ["deal man-at-arms bågar bågar 🐎 man-at-arms bågar"]


def own_army(title, labels):
    units = []
    for label in labels:
        name = record_name(label, [unit.name for unit in units])
        copies = 1 if units else 18 - len(labels)
        units.append(Unit(name, copies, len(units) % 3, 2, False, True, False, label=label))
    return Army(None, tuple(sorted(units)), title)


def match_of(*armies):
    options = [line for seat, army in enumerate(armies, 1) for line in army_options(seat, army)]
    return Match(Header("to-war", (Seat("Ann"), Seat("Bo")), 3, tuple(options)))


def test_the_names_of_the_largest_armies_travel_as_typed():
    army = own_army("Åsa’s Box: #2", [f"Kind {letter}: Big" for letter in "ABCDEFGHIJKLMNOPQ"])
    match = play_on(match_of(army, army), events=6)
    for text in write_record(match), write_link(match):
        assert read_game(text).state.armies == (army, army)
    assert pickle.loads(pickle.dumps(army)) == army


def test_names_change_no_draw_and_are_written_only_when_they_say_something():
    named = own_army("Ours", ["Zed", "big Ox", "ant"])
    plain = Army(None, tuple(unit._replace(label="") for unit in named.units))
    west = EDITIONS[1]["west"]
    assert play_on(match_of(named, west)).events == play_on(match_of(plain, west)).events
    assert " name " not in write_record(match_of(plain, west))
    assert "army 2: west 1" in write_record(match_of(plain, west))
    assert "ant: ant" not in write_record(match_of(named, west))
    assert rewritten(OXEN + "unit name 1: OX: ox\narmy name 1:") == rewritten(OXEN)
    assert read_game(OXEN + "army name 1: Ours\nvariant: straight").state.armies[0].title == "Ours"


def test_a_typed_name_gives_one_unique_word():
    assert record_name(" Heavy  Knight: Élite ") == "heavy-knight-élite"
    assert record_name("Ox", ["ox", "ox-2"]) == "ox-3"
    assert record_name("İ" * 40, [record_name("İ" * 40)]) == "i\u0307" * 19 + "-2"


def answering(move):
    def bot(state, random):
        yield
        return move

    return bot


@pytest.mark.parametrize(
    "move", ["reseed 5", "roll 111111", "failed", "fill Edo 9", None, ["drop"]]
)
def test_a_bot_may_only_make_a_legal_move(move):
    match = read_game(AGE + "roll 1111111")
    with pytest.raises(Refusal, match="not a legal move"):
        match.play_bot(answering(move), Random(1))
    assert len(match.steps) == 1
    assert match.play_bot(answering("Fill edo 3"), Random(1)).event == "fill Edo 3"


def test_a_bot_may_not_choose_its_dice():
    with pytest.raises(Refusal, match="no move is due"):
        new_match("age-of-war").play_bot(answering("roll DDDDDDD"), Random(1))
