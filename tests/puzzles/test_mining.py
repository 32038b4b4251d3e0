"""The command that mines puzzles, and what it turns away."""

from datetime import date

import pytest

from pygame_core import GAMES, read_game
from pygame_core.puzzles import Puzzle, day_number
from tests.helpers import AGE
from wartable.shipped_puzzles import open_puzzles
from wartable.training.age_of_war import puzzles as duels
from wartable.training.puzzles import mining
from wartable.training.puzzles.__main__ import main
from wartable.training.puzzles.grading import Candidate, as_candidate
from wartable.training.puzzles.selection import choose

GAME = GAMES["age-of-war"]
FILE = "puzzles-age-of-war.bin"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(duels, "_GAMES", 1)

    def run(out, *more):
        main(["--game", GAME.name, "--batches", "2", "--out", str(tmp_path / out), *more])
        return tmp_path / out / FILE

    return run


def test_a_seed_gives_the_same_file_with_or_without_the_cache(run, tmp_path, monkeypatch):
    cache = "--cache", str(tmp_path / "cache")
    first = run("first").read_bytes()
    assert run("second", *cache).read_bytes() == first
    monkeypatch.delattr(mining, "as_candidate")
    assert run("third", *cache).read_bytes() == first


def test_mining_over_a_set_keeps_its_past_days(run):
    old = open_puzzles(GAME, run("out"))
    new = open_puzzles(GAME, run("out", "--seed", "2"))
    today = day_number(date.today().isoformat())
    assert set(new.puzzles).isdisjoint(old.puzzles)
    assert all(new.of_day(day) == old.of_day(day) for day in range(-200, today + 2))


def test_a_damaged_set_is_not_overwritten(run, tmp_path, capsys):
    (tmp_path / FILE).write_bytes(b"x")
    with pytest.raises(SystemExit, match="2"):
        run(".")
    assert "is damaged" in capsys.readouterr().err and (tmp_path / FILE).read_bytes() == b"x"


def test_a_position_without_a_clear_answer_is_no_candidate():
    assert as_candidate(read_game(AGE + "roll 1 2 3 A C D D")) is None


def test_of_near_duplicates_the_clearest_is_chosen_and_no_lost_game():
    def candidate(id, holds, chance, margin):
        position = f"holds:2:{holds}|roll 1 1 2 3 A C D"
        puzzle = Puzzle(GAME.name, id, "steal", 1, ("drop",), position)
        return Candidate(puzzle, chance, margin, 0, False)

    candidates = [
        candidate("near", "Edo, Gifu", 0.5, 0.04),
        candidate("clear", "Edo", 0.5, 0.05),
        candidate("far", "Azuchi, Odani", 0.5, 0.03),
        candidate("lost", "Kiyosu, Marugame, Takahashi", 0.1, 0.09),
    ]
    assert {puzzle.id for puzzle in choose(GAME, candidates, 100)} == {"clear", "far"}
