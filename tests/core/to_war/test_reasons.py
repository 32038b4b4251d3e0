import pytest

from pygame_core.to_war.armies import Army, Unit
from pygame_core.to_war.bots.mind import MIND
from pygame_core.to_war.field import CELLS
from pygame_core.to_war.rules import Piece, ToWar

UNITS = {
    name: Unit(name, 1, strength, strength, False, False, False)
    for name, strength in (("weak", 1), ("even", 5), ("strong", 9))
}


def position(own, other, cards_left=3):
    """Player 1 has drawn an `even`; sides are given as in "a1 weak, b2 strong"."""
    field = dict.fromkeys(CELLS)
    for seat, side in enumerate((own, other)):
        for cell, name in (entry.split() for entry in side.split(",") if entry):
            field[cell] = Piece(seat, UNITS[name])
    army, reserve = Army(None, tuple(UNITS.values())), (UNITS["weak"],) * cards_left
    return ToWar(
        (army, army), (reserve, reserve), tuple(field.values()), turn=9, drawn=UNITS["even"]
    )


COLUMN_B = "b1 weak, b2 weak, b3 weak, b4 weak"


@pytest.mark.parametrize(
    ("state", "cells", "code", "fields"),
    [
        (position(COLUMN_B, ""), "b1 b2 b3 b4", "breaks_through", {"column": "b"}),
        (position("", COLUMN_B), "b1", "stops", {"column": "b"}),
        (position("", COLUMN_B), "a1", "allows", {"column": "b"}),
        (position("c1 weak, c2 weak, c3 weak", ""), "c1 c2 c3 c4", "threatens", {"column": "c"}),
        (position("", "a1 weak"), "a1", "defeats", {"unit": "weak", "cell": "a1"}),
        (position("", "a1 even"), "a1", "trades", {"unit": "even", "cell": "a1"}),
        (position("a1 weak", "a2 strong"), "a1 a2", "gives_up", {"unit": "weak"}),
        (position("", "a1 strong"), "a1", "spends", {"unit": "even"}),
        (position("", ""), "c1", "guards", {"unit": "even", "cell": "c1"}),
        (position("a1 strong", ""), "a1 a2", "advances", {"unit": "strong", "cell": "a2"}),
        (position("", "", 0), "a1", "ends_ahead", {"own": 1, "other": 0}),
        (position("", "c4 weak", 0), "a1", "ends_level", {"own": 1, "other": 1}),
        (position("", "a1 strong", 0), "a1", "ends_behind", {"own": 0, "other": 1}),
    ],
)
def test_the_reason_says_what_the_march_does(state, cells, code, fields):
    assert MIND.reason(state, f"march {cells}") == (f"tw_{code}", fields)
