"""Loading the duel table. The real one does not ship with the code: tests/training checks it."""

import zlib

import pytest

from pygame_core import finish
from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.bots import duel
from pygame_core.age_of_war.bots.mind import AgeOfWarMind
from pygame_core.mind import Assessment

START = GAME.start(2, ())
SURE_WIN_AT_THE_START = zlib.compress(b"\xfe" + bytes(duel.POSITIONS - 1), 1)


def test_a_duel_is_estimated_until_the_table_is_loaded():
    mind = AgeOfWarMind(None)
    rolled = START.apply("roll 1 2 3 A A C D")
    assert mind.missing_data(START) == "duel.bin"
    assert mind.missing_data(GAME.start(3, ())) is None
    assert finish(mind.assess(START)).chances[0] == pytest.approx(0.5303, abs=0.015)
    estimated = finish(mind.assess(rolled))
    assert not estimated.exact

    finish(mind.load("duel.bin", SURE_WIN_AT_THE_START))
    assert mind.missing_data(START) is None
    assert finish(mind.assess(START)) == Assessment((1, 0), (), True)
    assert finish(mind.assess(rolled)).chances != estimated.chances
    assert not finish(mind.assess(GAME.start(3, ()))).exact


DAMAGE = {
    "empty": lambda data: b"",
    "a web page": lambda data: b"<!doctype html>",
    "cut short": lambda data: data[:-1],
    "a wrong checksum": lambda data: data[:-1] + bytes([data[-1] ^ 1]),
    "trailing bytes": lambda data: data + b"\n",
    "too few positions": lambda data: zlib.compress(b"\x00"),
    "too many positions": lambda data: zlib.compress(bytes(duel.POSITIONS + 1), 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_refused(damage):
    mind = AgeOfWarMind(None)
    with pytest.raises(ValueError, match=r"duel\.bin is damaged"):
        finish(mind.load("duel.bin", DAMAGE[damage](SURE_WIN_AT_THE_START)))
    assert mind.missing_data(START) == "duel.bin"


def test_an_unknown_file_is_refused():
    with pytest.raises(ValueError, match="no data file"):
        finish(AgeOfWarMind(None).load("other.bin", SURE_WIN_AT_THE_START))
