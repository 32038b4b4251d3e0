"""The shapes and limits of messages."""

import json

import pytest

from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.leagues import League
from app.features.online.protocol.messages import Budget, Message
from app.features.online.protocol.pages import entry_for, paginate
from app.features.online.protocol.reading import BadMessage, NewerMessage, read_message
from app.features.online.transport.seam import LONGEST_MESSAGE
from tests.site.features.online.protocol.signed_games import KEYS, LIMIT, Table


def test_a_message_may_be_as_long_as_the_limit():
    text = Message().text()
    assert text == '{"version":2}' and read_message(text.ljust(LONGEST_MESSAGE)) == Message()
    with pytest.raises(BadMessage):
        read_message(text.ljust(LONGEST_MESSAGE + 1))


@pytest.mark.parametrize("version", [None, "3", 1, 3])
def test_only_a_later_version_is_known_as_newer(version):
    with pytest.raises(BadMessage) as refusal:
        read_message(json.dumps({"version": version}))
    assert isinstance(refusal.value, NewerMessage) is (version == 3)


def test_a_budget_takes_what_fits_with_its_comma():
    assert Budget(9).fitting(["ab", "too long", "c", "d"]) == ("ab", "c")


def test_a_page_tells_games_from_leagues():
    game, league = SignedGame(Table().terms), League(0, KEYS[0], "to-war", LIMIT, ())
    (page,) = paginate([entry_for(game, 1), entry_for(league, 2)])
    assert (page.games, page.leagues) == ((game,), (league,))


@pytest.mark.parametrize(
    "said",
    [
        {"running": ["a" * 24] * 201},
        {"running": ["a" * 25]},
        {"games": json.loads("[" * 30 + "]" * 30)},
        {"holdings": ["a" * 64]},
        {"roster": [[0, "a" * 64, "x" * 41, "a" * 128], [], [], []]},
        {"roster": [[True, "a" * 64, "", "a" * 128], [], [], []]},
        {"phrases": [[0, 0, "a" * 64, "<b>", "a" * 128]]},
        {"padding": "x" * 40_000},
    ],
)
def test_a_message_beyond_the_limits_is_refused(said):
    assert read_message('{"version":2}') == Message()
    with pytest.raises(BadMessage):
        read_message(json.dumps({"version": 2, **said}))
