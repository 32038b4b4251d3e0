import re
from random import Random

import pytest

from pygame_core import Option, Refusal, link_code, read_game, write_link, write_record
from pygame_core.age_of_war import rules
from pygame_core.link import read_link, write_fragment
from pygame_core.range_coder import ALPHABET, Unpacker, number, pack
from tests.helpers import AGE, cases, new_match, play_on

BASE = "https://example.org/war/"
MATCH = play_on(new_match("to-war", id="k3j2h1g0f"))
FRAGMENT = write_fragment(MATCH)


def refusal_of(link):
    with pytest.raises(Refusal) as caught:
        read_link(link)
    return caught.value.code


def test_the_range_coder_returns_what_it_was_given():
    random = Random(1)
    for _ in range(200):
        totals = [random.choice((1, 2, 62, 5001, 65536)) for _ in range(random.randrange(60))]
        values = [random.choice((0, total - 1, random.randrange(total))) for total in totals]
        source = Unpacker(pack(map(number, values, totals)))
        assert [source.number(total) for total in totals] == values
        source.check_end()


@pytest.mark.parametrize("case", cases("replays")[::3])
def test_games_with_real_dice_and_custom_armies_travel(case):
    match = read_game(case["record"])
    fragment = write_fragment(match)
    assert write_record(read_link(fragment)) == write_record(match)
    assert re.fullmatch("[A-Za-z0-9-]*[A-Za-z0-9]", fragment)
    assert max(map(len, fragment.split("-"))) < 300


def test_every_key_and_every_kind_of_event_travels():
    record = (
        "game: age-of-war\nid: a b/c\ntitle: <b>合戦</b> 🎲\ndaily: 2026-01-31\nplay: link\n"
        "help: odds\nplayer 1: محمد\nplayer 2: Ελένη\nplayer 3: Bo\nbot 3: points\nholds 3: Edo\n"
        "took Edo\nfailed\nroll 1112233\nreseed 18446744073709551615\ndrop\nroll DDDDDD\n"
    )
    match = play_on(read_game(record), events=30)
    assert write_record(read_game(write_link(match, BASE))) == write_record(match)


@pytest.mark.parametrize(
    "mangled",
    [
        f"{BASE}#{FRAGMENT}.",
        f"({BASE}#{FRAGMENT})",
        f"<{BASE}#{FRAGMENT}>,\n",
        f"{BASE}#{FRAGMENT[:30]}\r\n  {FRAGMENT[30:]}",
        f"{BASE}#{FRAGMENT[:30]}%20%0A{FRAGMENT[30:]}%29",
        f"{BASE}%23{FRAGMENT.replace('-', '%2D')}",
        f"{BASE}?fbclid=IwAR0#{FRAGMENT}",
        f"{BASE}#{FRAGMENT}?fbclid=IwAR0",
        f"{BASE}#watch-{FRAGMENT}",
        f"{BASE}#{FRAGMENT}。",
        FRAGMENT,
    ],
)
def test_what_chat_and_mail_programs_do_makes_no_difference(mangled):
    assert write_record(read_game(mangled)) == write_record(MATCH)


def test_a_link_that_is_cut_short_anywhere_is_refused():
    assert {refusal_of(FRAGMENT[:end]) for end in range(3, len(FRAGMENT))} == {"link_damaged"}


def test_a_link_with_any_character_changed_added_or_lost_is_refused():
    random = Random(2)
    for place in range(3, len(FRAGMENT)):
        head, tail = FRAGMENT[:place], FRAGMENT[place + 1 :]
        other = random.choice(ALPHABET.replace(FRAGMENT[place], ""))
        for middle in ("", other, FRAGMENT[place] + other, "-" + FRAGMENT[place], "é"):
            assert refusal_of(head + middle + tail) == "link_damaged"


def test_other_texts_are_named_for_what_they_are():
    assert refusal_of(BASE) == "not_a_link"
    assert refusal_of("g2" + FRAGMENT[2:]) == "link_newer"
    assert refusal_of("g1-" + "A" * 1_000_000) == "link_too_long"


def test_a_key_from_a_later_version_is_named(monkeypatch):
    match = new_match("age-of-war")
    lines = [*match.header.lines(), Option("weather", 0, "rain")]
    monkeypatch.setattr(type(match.header), "lines", lambda _: lines)
    fragment = write_fragment(match)
    monkeypatch.undo()
    assert refusal_of(fragment) == "unknown_key"


def test_a_changed_engine_cannot_open_a_different_game(monkeypatch):
    match = play_on(new_match("age-of-war"), events=2)
    fragment = write_fragment(match)
    monkeypatch.setattr(rules, "FACES", "321ACD")
    assert refusal_of(fragment) == "link_damaged"


def test_a_game_too_long_for_a_link_says_so():
    with pytest.raises(Refusal, match="too long for a link"):
        write_link(read_game(AGE + "failed\n" * (link_code.MOST_EVENTS + 1)))
