"""The first files of puzzles, and days whose puzzles people have already had."""

import json
from pathlib import Path

import pytest

from pygame_core import GAMES, write_record
from pygame_core.puzzles import position_id
from wartable.shipped_puzzles import open_puzzles

FOLDER = Path(__file__).parent / "v2"
SAMPLES = json.loads((FOLDER / "puzzles.json").read_bytes())
DAYS = ("2026-01-01", "2026-12-01", "2026-12-29")
PAST = {
    "age-of-war": "0b24fb62 00d0e910 0478c0e6",
    "to-war": "1b6999d9 0114721d 0c1a7b4a",
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("release", ["v2", "v3"])
def test_a_set_opens_whole(name, release):
    game, sample = GAMES[name], SAMPLES[name]
    found = open_puzzles(game, FOLDER.with_name(release) / f"puzzles-{name}.bin")
    assert [puzzle.id for puzzle in found.puzzles] == sample["listed"]
    assert {date: found.of_date(date).id for date in sample["days"]} == sample["days"]
    for id, expected in sample["puzzles"].items():
        puzzle = found.by_id[id]
        facts = puzzle.theme, puzzle.level, list(puzzle.answers), write_record(puzzle.match())
        assert facts == tuple(expected.values())
        assert position_id(game, puzzle.match().state) == id


@pytest.mark.parametrize("name", PAST)
def test_past_days_have_kept_their_puzzles(name):
    """If this fails, the set was mined afresh. Restore the old file, and mine over it."""
    found = open_puzzles(GAMES[name])
    assert [found.of_date(date).id for date in DAYS] == PAST[name].split()
