"""Folders alone decide what is in which download."""

import shutil

import pytest

from tests.build.copies import copy_sources
from wartable.bundler.features import SCREENS, START, Features
from wartable.bundler.sources import installed_sources

FEATURES = Features(installed_sources().site)


@pytest.mark.parametrize(
    ("path", "owner"),
    [
        ("app/features/puzzles/any_name.py", "puzzles"),
        ("app/features/puzzles/languages/sv/puzzle.toml", "puzzles"),
        ("app/games/to_war/analysis/editor/scenes.py", "analysis"),
        ("app/features/puzzles/entry.py", START),
        ("app/features/puzzles/stored/mistakes.py", START),
        ("app/games/to_war/board/cards.py", START),
        ("app/screens/online.py", START),
        ("app/play/puzzles/task.py", START),
    ],
)
def test_a_files_folder_decides_its_download(path, owner):
    assert FEATURES.owner(path) == owner


@pytest.mark.parametrize(
    ("path", "pack"),
    [
        ("app/games/to_war/board/cards.py", "to_war"),
        ("pygame_core/age_of_war/bots/mind.py", "age_of_war"),
        ("app/screens/setup/screen.py", SCREENS),
        ("app/games/to_war/__init__.py", START),
        ("app/games/spec.py", START),
        ("pygame_core/to_war/rules.py", START),
        ("app/screens/play/screen.py", START),
    ],
)
def test_a_new_game_needs_neither_another_games_folders_nor_the_pages(path, pack):
    assert FEATURES.pack_of(path) == pack


def test_a_feature_comes_with_those_that_it_imports():
    assert FEATURES.needs["analysis"] == ["analysis", "notes"]
    assert FEATURES.needs["notes"] == ["notes"]


def test_a_feature_is_left_out_with_one_that_it_needs(tmp_path):
    site = copy_sources(tmp_path).site
    shutil.rmtree(site / "app/features/notes")
    assert set(FEATURES.needs) - set(Features(site).needs) == {"notes", "analysis"}
