"""Which events are great moments, and whose they are."""

import pytest

from app.games import board_for
from app.saves.settings import LEVELS
from app.views.telling.faces import face
from tests.site.games.positions import ARMIES, match_of


def moment(game, record, players=2):
    return board_for(game).moment(match_of(game, record, players).steps[-1])


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ("took Gifu", None),
        ("holds 3: Gifu\nfailed", None),
        ("holds 3: Gifu\nroll 111111D\nfill Gifu D", None),
        ("holds 3: Gifu\ntook Gifu", ("steal", "Gifu changes hands", 0, (2,))),
        ("failed\ntook Kumamoto", ("clan", "Shimazu is safe: 3 points", 1, (0, 2))),
        (
            "holds 1: Takahashi\nholds 2: Gassantoda\ntook Gassantoda",
            ("clan", "Mori is safe: 5 points", 0, (1,)),
        ),
    ],
)
def test_a_steal_and_a_united_clan(record, expected):
    found = moment("age-of-war", record, 3)
    assert (found and (found.kind, *found[2:])) == expected


@pytest.mark.parametrize(
    ("armies", "enemy", "expected"),
    [
        (("north", "east"), "warlord", ("The attack wins, 9 to 5", 0, (1,))),
        (("west", "south"), "warlord", ("The attack fails, 7 to 8", 1, (0,))),
        (("east", "south"), "warlord", ("Both fall, 8 to 8", None, (0, 1))),
        (("north", "east"), "lancer", None),
    ],
)
def test_a_fight_between_warlords(armies, enemy, expected):
    header = "army 1: {}\narmy 2: {}\n".format(*armies)
    found = moment(
        "to-war", f"{header}field 1: a1 warlord\nfield 2: a2 {enemy}\ndraw levy\nmarch a1 a2"
    )
    assert (found and found[2:]) == expected


def test_a_breakthrough():
    field = (
        "field 1: a1 levy, a2 levy, a3 levy, a4 rider\nfield 2: c1 levy, c2 levy, c3 levy, c4 rider"
    )
    found = moment("to-war", f"{ARMIES}{field}\ndraw spear\nmarch a1 a2 a3 a4")
    assert (found.kind, *found[2:]) == ("breakthrough", "Rider breaks through", 0, (1,))


@pytest.mark.parametrize("level", LEVELS)
def test_a_mood_replaces_a_ranks_calm_features(level):
    calm, glad, dismayed = (face(level, mood) for mood in ("", "glad", "dismayed"))
    assert "line calm" in calm and "calm" not in glad + dismayed and glad != dismayed
