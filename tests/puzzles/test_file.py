"""A set's file, and the calendar."""

import zlib
from datetime import date, timedelta

import pytest

from pygame_core import GAMES
from pygame_core.puzzles import (
    FIRST_DAY,
    LARGEST_SET,
    LONGEST_ROW,
    MOST_DAYS,
    MOST_PUZZLES,
    Puzzle,
    PuzzleSet,
    day_number,
    read_puzzles,
    write_puzzles,
)

GAME = GAMES["age-of-war"]
HEADING = "puzzles 1 age-of-war"
ROW = "0123abcd\tsteal\t2\tfill Edo AC\tholds:2:Edo|roll 1 1 2 3 A C D"
A, B, C = (Puzzle(GAME.name, id, "steal", 2, ("drop", "fill Edo 3"), "|roll") for id in "abc")


def packed(*lines):
    return zlib.compress("\n".join(lines).encode())


WHOLE = packed(HEADING, "1 1", "0", ROW)
DAMAGED = {
    "empty": (b"", "cut short"),
    "cut": (WHOLE[:-5], "cut short"),
    "flipped": (WHOLE[:-1] + bytes([WHOLE[-1] ^ 1]), "incorrect data check"),
    "a page": (b"<!doctype html>", "incorrect header"),
    "trailing": (WHOLE + b"x", "too long"),
    "large": (bytes(LARGEST_SET + 1), "too long"),
    "bomb": (zlib.compress(bytes(LARGEST_SET + 1)), "too long"),
    "not text": (zlib.compress(b"\xff"), "decode"),
    "other game": (packed("puzzles 1 to-war", "1 1", "0", ROW), "does not begin"),
    "newer": (packed("puzzles 3 age-of-war", "1 1", "0", ROW), "does not begin"),
    "none": (packed(HEADING), "from 1 to"),
    "many": (packed(HEADING, "1 1", "0", *[ROW] * (MOST_PUZZLES + 1)), "from 1 to"),
    "miscounted": (packed(HEADING, "2 1", "0", ROW), "line 2"),
    "uncounted": (packed("puzzles 2 age-of-war", "1 1", "0", ROW), "line 2"),
    "only earlier days": (packed("puzzles 2 age-of-war", "1 1 1", "0", ROW), "in 0 days"),
    "long cycle": (packed(HEADING, "1 2", "0", ROW), "cycle of 2"),
    "no such puzzle": (packed(HEADING, "1 1", "1", ROW), "line 3"),
    "negative": (packed(HEADING, "1 1", "-1", ROW), "line 3"),
    "many days": (packed(HEADING, "1 1", "0 " * MOST_DAYS + "0", ROW), "line 3"),
    "short row": (packed(HEADING, "1 1", "0", ROW, "x\tsteal"), "line 5 is not"),
    "long row": (packed(HEADING, "1 1", "0", ROW + "x" * LONGEST_ROW), "line 4 is not"),
    "no answer": (packed(HEADING, "1 1", "0", ROW.replace("fill Edo AC", "")), "line 4 is not"),
    "theme": (packed(HEADING, "1 1", "0", ROW.replace("steal", "chain")), "unknown theme"),
    "level": (packed(HEADING, "1 1", "0", ROW.replace("\t2\t", "\t6\t")), "or level"),
}


def test_a_puzzle_opens_with_the_solver_to_move():
    (puzzle,) = read_puzzles(GAME, WHOLE).puzzles
    assert puzzle[1:5] == ("0123abcd", "steal", 2, ("fill Edo AC",))
    assert puzzle.match().state.board() == {"Edo": 2}
    assert "fill Edo AC" in puzzle.match().state.legal()


@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_refused_with_its_cause(name):
    data, cause = DAMAGED[name]
    with pytest.raises(ValueError, match=f"puzzles-age-of-war.bin is damaged: .*{cause}"):
        read_puzzles(GAME, data)


def test_a_day_may_have_a_puzzle_that_has_left_the_set():
    found = read_puzzles(GAME, write_puzzles(GAME, PuzzleSet([A, B], [C, B, A], 2)))
    assert found.puzzles == (A, B) and found.by_id["c"] == C
    assert [found.of_day(day) for day in range(6)] == [C, B, A, B, A, B]


def test_the_dates_before_the_first_day_have_puzzles_of_their_own():
    found = read_puzzles(GAME, write_puzzles(GAME, PuzzleSet([A], [A], 1, [B, C])))
    assert [found.of_day(day) for day in range(-3, 2)] == [C, B, C, A, A]
    assert found.by_id["c"] == C


def test_days_are_counted_as_the_calendar_does():
    first = date.fromisoformat(FIRST_DAY)
    for days in [*range(-400, 900), *range(-700_000, 2_900_000, 9973)]:
        assert day_number((first + timedelta(days)).isoformat()) == days


@pytest.mark.parametrize(
    "text", ["", "2027-02-29", "2027-04-31", "2027-13-01", "2027-01-00", "2027-1-1", "2027-01-01\n"]
)
def test_what_is_no_date_is_refused(text):
    with pytest.raises(ValueError, match="is not a date"):
        day_number(text)
