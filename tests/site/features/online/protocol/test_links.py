import re

import pytest

from app.features.online.protocol.links import (
    BadLink,
    DeviceLink,
    Invitation,
    WatchLink,
    _fragment,
    clean_name,
    read_link,
)

SECRET, ID = "0123456789abcdef" * 2, "abcdef012345" * 2
LINKS = [
    Invitation(ID, SECRET, 0, ""),
    Invitation(ID, SECRET, 12, "🎲" * 40, "城" * 40, "age-of-war", ID[::-1], 300),
    WatchLink(SECRET, ID, "to-war"),
    DeviceLink(SECRET),
]


def refusal(fragment):
    with pytest.raises(BadLink) as error:
        read_link(fragment)
    return error.value.code


@pytest.mark.parametrize("link", LINKS)
def test_a_link_survives_what_chat_programs_do(link):
    fragment = link.fragment()
    assert re.fullmatch("[a-z]+(-[0-9a-f]{1,120})+", fragment)
    for sent in fragment, fragment.upper(), fragment + ").", f"{fragment[:30]}\n {fragment[30:]}":
        assert read_link(sent) == link


@pytest.mark.parametrize("link", LINKS)
def test_any_other_damage_is_refused(link):
    fragment = link.fragment()
    for place in (place for place, letter in enumerate(fragment) if letter != "-"):
        other = "0" if fragment[place] != "0" else "1"
        assert refusal(fragment[:place] + other + fragment[place + 1 :]) == "damaged"
        assert refusal(fragment[:place]) == "damaged"


@pytest.mark.parametrize(
    "link",
    [
        Invitation(ID, SECRET, 0, "x" * 41),
        Invitation(ID, SECRET, 0, "a\x00"),
        Invitation(ID, SECRET, 0, "", "", "chess", ID),
        WatchLink(SECRET, ID, "chess"),
        DeviceLink(SECRET * 2),
    ],
)
def test_a_whole_link_with_nonsense_in_it_is_refused(link):
    assert refusal(link.fragment()) == "damaged"


def test_an_invitation_of_the_second_release_is_known_as_old():
    assert refusal(f"join-to-war-{SECRET * 2}") == "old"


def test_a_name_is_one_short_line():
    assert clean_name(" Åsa\t\x00 B\ud800o\u2028") == "Åsa Bo"
    assert clean_name("x" * 39 + " y") == "x" * 39


def test_one_kind_of_link_does_not_open_as_another():
    invitation = SECRET + ID + ID, "0 0\n\nAnn\n"
    assert read_link(_fragment("invite", *invitation)).inviter == "Ann"
    for word, (digits, words) in (
        ("live", invitation),
        ("device", invitation),
        ("invite", (SECRET, "")),
        ("live", (SECRET, "")),
        ("invite", (SECRET + ID, "to-war")),
        ("live", (SECRET + ID + "7", "")),
    ):
        assert refusal(_fragment(word, digits, words)) == "damaged"


def test_a_name_keeps_its_words_apart():
    assert clean_name("Ann\nLee") == "Ann Lee"
