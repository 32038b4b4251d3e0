import re
from random import Random
from urllib.parse import quote

import pytest

from pygame_core import Option, Refusal, link_code, read_game, write_link, write_record
from pygame_core.age_of_war import rules
from pygame_core.link import LONGEST_MESSAGE, find_fragment, is_record, read_link, write_fragment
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
    assert refusal_of("g2" + FRAGMENT[2:]) == "link_damaged"
    assert refusal_of("g3" + FRAGMENT[2:]) == "link_newer"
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
        write_link(read_game(AGE + "failed\n" * (link_code.MOST_EVENTS[2] + 1)))


LONG = write_fragment(play_on(new_match("age-of-war", seed=None), events=150))


def wrapped(text, width, line_break):
    return line_break.join(text[start : start + width] for start in range(0, len(text), width))


def defended(link):
    target = quote(link, safe="/").replace("-", "%2D").replace("%", "-").replace("/", "_")
    return f"https://urldefense.proofpoint.com/v2/url?u={target}&d=DwM&c=x"


MESSAGES = {
    "after a label": lambda link: f"Game: {link}",
    "after a label and a name": lambda link: f"Game: To War!\n{link}\nYour move",
    "before a comma": lambda link: f"{link},thanks",
    "before words": lambda link: f"#friday Look {link} 1 more - and then bed",
    "before Chinese": lambda link: f"看{link}谢谢",
    "with a caption": lambda link: f"<{link}|our game>",
    "in Markdown": lambda link: f"_[our game]({link})_",
    "without a scheme": lambda link: f"see {link.removeprefix('https://')} now",
    "after another address": lambda link: f"https://shop.example/g2-phone#Price or {link}",
    "filtered": lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05%7C",
    "filtered twice": lambda link: f"https://a.example/?q={quote(quote(link + '&b=1'))}&c=2",
    "defended": defended,
    "defended anew": lambda link: f"https://urldefense.com/v3/__{link.replace('#', '*')}__;Iw!!a$",
}


@pytest.mark.parametrize("form", MESSAGES)
@pytest.mark.parametrize(
    "fragment",
    [FRAGMENT, f"watch-{LONG}", f"analyse-{FRAGMENT}", "daily-to-war-2026-12-25"],
    ids=["game", "long replay", "other prefix", "daily"],
)
def test_the_link_is_found_in_a_message(form, fragment):
    message = MESSAGES[form](f"{BASE}#{fragment}")
    assert find_fragment(message) == fragment
    assert not is_record(message)
    if "g1-" in fragment:
        assert fragment.endswith(write_fragment(read_game(message)))


@pytest.mark.parametrize("line_break", ["\n> ", "\r\n> > ", "=\r\n", " "])
def test_a_link_may_be_broken_anywhere(line_break):
    link = f"{BASE}#watch-{FRAGMENT}"
    for width in range(20, 45):
        message = f"Ann wrote:\n> {wrapped(link, width, line_break)}\n> Your move"
        assert find_fragment(message) == f"watch-{FRAGMENT}"


def test_a_link_shown_cut_short_gives_way_to_the_whole_one():
    assert find_fragment(f"[{BASE}#{FRAGMENT[:20]}…]({BASE}#{FRAGMENT})") == FRAGMENT


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (f"{BASE}#{FRAGMENT[:-5]} your move", "link_damaged"),
        (f"{BASE}#rules-to-war {BASE}#g3-abc", "link_newer"),
        (f"See you at {BASE} #friday", "not_a_link"),
        ("", "not_a_link"),
        ("#g1-abc " * 12_000, "link_damaged"),
        ("a " * LONGEST_MESSAGE + FRAGMENT, "message_too_long"),
    ],
    ids=lambda value: value[:16],
)
def test_a_message_without_a_whole_link_is_refused(message, code):
    with pytest.raises(Refusal) as caught:
        find_fragment(message)
    assert caught.value.code == code


def test_a_record_that_mentions_a_link_is_still_a_record():
    link = f"{BASE}#{FRAGMENT}"
    for mention in (f"# From {link}\n", f"title: {BASE}#g1-abc\n", f"{BASE}#g1-abc\n"):
        assert is_record(mention + AGE)
        assert read_game(mention + AGE).game.name == "age-of-war"
    assert is_record(f"> Game: chess\n# {link}")
    assert not is_record(f"Game: {link}\nPlayer 1: Ann")
