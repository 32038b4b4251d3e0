"""The parts of a link that no whole game shows: its word list, its address and its limits."""

import pytest

from pygame_core import Refusal, link_code, read_game, write_link, write_record
from pygame_core.link import (
    FROM,
    LONGEST_MESSAGE,
    MOST_LINKS_TRIED,
    WATCH,
    clean_fragment,
    find_fragment,
    is_record,
    read_link,
    read_saved,
    write_fragment,
)
from pygame_core.link_text import text_symbols
from pygame_core.pasted import unquote
from pygame_core.range_coder import Unpacker, pack
from tests.helpers import AGE

BASE = "https://example.org/war/"
MATCH = read_game(AGE + "took Edo")
FRAGMENT = write_fragment(MATCH)


def refusal_of(link):
    with pytest.raises(Refusal) as caught:
        read_link(link)
    return caught.value


def test_the_words_of_version_1_keep_their_numbers():
    words = (
        "game,id,title,seed,daily,play,help,player,bot,holds,army,unit,variant,age-of-war,to-war,"
        "link,straight,novice,veteran,master,random,points,plain,Novice,Veteran,Master,"
        "north 1,west 1,east 1,south 1,north 2,west 2,east 2,south 2"
    )
    for place, word in enumerate(words.split(",")):
        assert text_symbols(word) == [(0, 1, 2), (place, 1, 34)]


def test_texts_of_version_1_keep_their_alphabets_and_lengths():
    assert text_symbols("9") == [(1, 1, 2), (0, 1, 4), (0, 7, 8), (1, 1, 16), (9, 1, 10)]
    assert text_symbols("z" * 16)[1:5] == [(1, 1, 4), (7, 1, 8), (16, 1, 512), (35, 1, 36)]
    assert text_symbols("0123456789")[1] == (0, 1, 4)


def test_a_link_replaces_the_fragment_of_its_base():
    assert write_link(MATCH) == f"#{FRAGMENT}"
    assert write_link(MATCH, BASE) == write_link(MATCH, BASE + "#a#b") == f"{BASE}#{FRAGMENT}"


@pytest.mark.parametrize(
    ("address", "fragment"),
    [
        ("#rules-to-war", "rules-to-war"),
        (f"{BASE}?a=1#daily-to%2Dwar?fbclid=x", "daily-to-war"),
        ("#watch-g1-a B&c=d", "watch-g1-aB"),
        ("#games).", "games"),
        ("#a#b.", "a#b"),
        ("#!", ""),
    ],
)
def test_a_fragment_is_cleaned_of_what_travel_adds(address, fragment):
    assert clean_fragment(address) == fragment


@pytest.mark.parametrize(
    ("message", "fragment"),
    [
        (f"See {BASE}#games", "games"),
        (f"{BASE}#\nrules-\nto-war", "rules-to-war"),
        (f"{BASE}#{WATCH}\n{FRAGMENT}", f"watch-{FRAGMENT}"),
        (f"{BASE}#{FROM}{FRAGMENT}", f"from-{FRAGMENT}"),
    ],
    ids=["screen", "broken", "replay", "fork"],
)
def test_an_address_is_found_in_a_message(message, fragment):
    assert find_fragment(message) == fragment


def test_escapes_are_read_in_either_case_and_bad_ones_are_replaced():
    assert unquote("%c3%a5%C3%85 x%ff") == "åÅ x\ufffd"


def test_a_short_code_is_a_damaged_link_only_alone_or_after_a_hash():
    links = "g1-abc", "#g1-abc now", "# g1-abc now", "g0-abc", "g01-abc"
    assert {refusal_of(link).code for link in links} == {"link_damaged"}
    assert refusal_of("my g1-abc phone").code == "not_a_link"


def test_a_message_is_read_up_to_its_limits():
    assert read_link("#g1-a. " * (MOST_LINKS_TRIED - 1) + FRAGMENT).events == MATCH.events
    assert refusal_of("#g1-a. " * MOST_LINKS_TRIED + FRAGMENT).code == "link_damaged"
    assert read_link(FRAGMENT.ljust(LONGEST_MESSAGE)).events == MATCH.events
    assert "over 100000 characters" in str(refusal_of(FRAGMENT.ljust(LONGEST_MESSAGE + 1)))


@pytest.mark.parametrize("limit", ["MOST_EVENTS", "LONGEST_CODE"])
def test_a_game_gets_a_link_up_to_each_limit(monkeypatch, limit):
    def set_limit(size):
        if limit == "LONGEST_CODE":
            monkeypatch.setattr(link_code, limit, size)
        else:
            for version in link_code.VERSIONS:
                monkeypatch.setitem(link_code.MOST_EVENTS, version, size)

    size = 1 if limit == "MOST_EVENTS" else len(FRAGMENT.removeprefix("g1-"))
    set_limit(size)
    assert read_link(write_fragment(MATCH)).events == MATCH.events
    set_limit(size - 1)
    with pytest.raises(Refusal, match="too long for a link"):
        write_fragment(MATCH)


def test_a_save_may_hold_a_record():
    assert read_saved(write_record(MATCH)).events == MATCH.events


@pytest.mark.parametrize("key", ["player 1", "player 2"])
def test_a_player_line_makes_a_text_a_record(key):
    assert is_record(f"{key}: Ann")


@pytest.mark.parametrize(
    "value", ["a" * 507, "a" * 508, "a" * 512, "城" * 400], ids=["short", "full", "over", "wide"]
)
def test_a_long_value_travels_in_pieces(value):
    source = Unpacker(pack(link_code._value_symbols(value)))
    assert link_code._read_value(source) == value
