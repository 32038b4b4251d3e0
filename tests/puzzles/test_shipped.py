"""The sets that ship: cheap properties of every puzzle, and the adviser's word on a sample."""

import json
from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from os import environ
from random import Random

import pytest

from pygame_core import GAMES, finish, read_game
from pygame_core.puzzles import LEVELS, position_id, question, themes
from wartable.cli import main
from wartable.shipped_puzzles import open_puzzles, puzzles_path
from wartable.training.puzzles.grading import as_candidate, graded
from wartable.training.puzzles.selection import Distinct
from wartable.training.puzzles.source import source_of

LEAST = {"age-of-war": 1000, "to-war": 400}
MARGINS = {"age-of-war": 0.02, "to-war": 0.15}
YARDSTICKS = {"age-of-war": "points", "to-war": "plain"}
SAMPLE = int(environ.get("PUZZLE_SAMPLE", "6"))
each_game = pytest.mark.parametrize("name", LEAST)


def printed(*arguments):
    with redirect_stdout(StringIO()) as out:
        assert main(list(map(str, arguments))) == 0
    return out.getvalue().splitlines()


@cache
def listed(name):
    return [json.loads(line) for line in printed("puzzles", name, "--json")]


@cache
def states(name):
    return {puzzle: puzzle.match().state for puzzle in open_puzzles(GAMES[name]).puzzles}


def sample(puzzles):
    return Random(1).sample(list(puzzles), min(SAMPLE, len(puzzles)))


def test_the_sets_are_small():
    assert sum(puzzles_path(GAMES[name]).stat().st_size for name in LEAST) < 150_000


@each_game
def test_there_are_enough_of_every_theme_and_level(name):
    puzzles = states(name)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= LEAST[name]
    of_theme = Counter(puzzle.theme for puzzle in puzzles)
    of_level = Counter(puzzle.level for puzzle in puzzles)
    assert all(1 / 10 < of_theme[theme] / len(puzzles) < 1 / 3 for theme in themes(GAMES[name]))
    assert all(1 / 20 < of_level[level] / len(puzzles) < 1 / 3 for level in LEVELS)


@each_game
def test_every_id_and_theme_follows_from_the_position(name):
    game = GAMES[name]
    for puzzle, state in states(name).items():
        assert puzzle.id == position_id(game, state)
        assert set(puzzle.answers) < set(state.legal())
        assert {game.puzzles().theme(state, move) for move in puzzle.answers} == {puzzle.theme}


@each_game
def test_no_two_are_near_duplicates(name):
    assert all(map(Distinct(source_of(GAMES[name])).admit, states(name)))


@each_game
def test_the_command_lists_them_all(name):
    facts = [(p.id, list(p.answers), p.theme, p.level) for p in states(name)]
    assert [(p["id"], p["answers"], p["theme"], p["level"]) for p in listed(name)] == facts
    assert [line.split()[0] for line in printed("puzzles", name)] == [id for id, *_ in facts]


@each_game
def test_advise_agrees(name, tmp_path):
    for puzzle in sample(listed(name)):
        (tmp_path / "record.txt").write_text(puzzle["record"], encoding="utf-8")
        (advice,) = map(json.loads, printed("advise", "--json", tmp_path / "record.txt"))
        others = {each["move"]: each["win"] for each in advice["moves"]}
        (best,) = {others.pop(move) for move in puzzle["answers"]}
        assert advice["exact"], puzzle
        assert best - max(others.values()) >= MARGINS[name], puzzle


@each_game
def test_a_link_to_one_gets_the_same_verdict(name):
    game = GAMES[name]
    for puzzle in sample(listed(name)):
        state = read_game(puzzle["record"]).state
        asked = question(game, state, finish(game.mind().assess(state)))
        assert asked.clear and asked.theme == puzzle["theme"], puzzle
        assert set(asked.answers) == set(puzzle["answers"]), puzzle


@each_game
def test_simple_bots_solve_only_the_first_level(name):
    mind = GAMES[name].mind()
    for puzzle in sample(states(name)):
        bots = map(mind.bot, ("novice", YARDSTICKS[name]))
        moves = [finish(bot(states(name)[puzzle], Random(0))) for bot in bots]
        assert sum(move in puzzle.answers for move in moves) == (puzzle.level == 1), puzzle


@each_game
def test_the_miner_grades_them_as_they_ship(name):
    for puzzle in sample(states(name)):
        assert graded(GAMES[name], as_candidate(puzzle.match())) == puzzle
