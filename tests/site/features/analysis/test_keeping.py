"""An analysis that has been worked on is a saved thing."""

import json
from random import Random

import pytest

from app.features.analysis.analyses import AnalysisKeeper
from app.features.analysis.lines import Lines
from app.features.analysis.stored import ANALYSES, ANALYSIS_PREFIX, StoredAnalysis, stored_analyses
from app.saves import backup
from app.saves.store import Store
from pygame_core import read_game
from tests.helpers import AGE
from tests.site.devices import Disk, new_library

GAME = read_game(AGE + "roll 1 2 3 3 A C C\ndrop\nroll 1 1 2 3 A D")


class Tab:
    def __init__(self, library, name="a", game=GAME, drafts=None):
        self.lines = Lines(game, 1)
        self._keeper = AnalysisKeeper(library.store, drafts or Store(Disk()), name, self.lines)
        self.left_at = self._keeper.restore()

    def keep(self):
        self._keeper.keep(lambda: StoredAnalysis(1, "age-of-war", "Ann v Bo", "", "code"))

    def try_line(self, move, note=""):
        self.lines.at = self.lines.start.children[0]
        self.lines.play(move)
        self.lines.at.note = note
        self.keep()

    def side_lines(self):
        side = (node for node in self.lines.nodes() if not node.in_game)
        return {tuple(step.event for step in node.back()): node.note for node in side}


def backup_of(library):
    return backup.write_backup(library.store).encode()


def restored(*backups, into=None):
    library = into or new_library()
    for data in backups:
        backup.restore(library, data, [ANALYSES])
    return library


def test_every_analysis_outlasts_its_tab_with_its_lines_notes_and_position():
    library = new_library()
    for name in range(40):
        (first := Tab(library, str(name))).try_line("fill Edo AC", f"Note {name}")
    again = Tab(restored(backup_of(library)), "39")
    assert (again.side_lines(), again.left_at.event) == (first.side_lines(), "fill Edo AC")
    assert [*Tab(library, "0").side_lines().values()] == ["Note 0"]


def test_one_that_is_only_looked_at_is_not_stored_but_its_tab_knows_the_place():
    library, drafts = new_library(), Store(Disk())
    tab = Tab(library, drafts=drafts)
    tab.lines.at = tab.lines.following()
    tab.keep()
    assert (stored_analyses(library.store), Tab(library, drafts=drafts).left_at.event) == (
        {},
        "drop",
    )


def test_lines_come_back_also_when_the_game_has_been_undone():
    library = new_library()
    tab = Tab(library)
    tab.lines.at = tab.lines.end()
    tab.lines.play("drop")
    tab.keep()
    again = Tab(library, game=GAME.copy(1))
    assert again.left_at.state == tab.lines.at.state
    assert [node.in_game for node in again.lines.start.onward()] == [True] * 2 + [False] * 3


def test_two_tabs_keep_each_others_lines_and_wordings():
    library = new_library()
    one, two = Tab(library), Tab(library)
    one.try_line("fill Edo AC", "Bold")
    two.try_line("fill Edo AC", "Rash")
    two.try_line(min({*GAME.state_at(1).legal()} - {"drop", "fill Edo AC"}))
    assert sorted(Tab(library).side_lines().values()) == ["", "Bold\nRash"]
    Tab(library).try_line("fill Edo AC", "Right")
    assert sorted(Tab(library).side_lines().values()) == ["", "Right"]


def test_an_older_backup_brings_back_no_deleted_line():
    library = new_library()
    (tab := Tab(library)).try_line("fill Edo AC", "Secret")
    old = backup_of(library)
    tab.lines.remove(tab.lines.at)
    tab.keep()
    assert Tab(restored(old, into=library)).side_lines() == {}
    assert b"Secret" not in backup_of(library)


@pytest.mark.parametrize("seed", range(10))
def test_any_order_and_repetition_of_backups_agree(seed):
    random, devices, backups = Random(seed), [new_library() for _ in range(3)], []
    moves = [move for move in GAME.state_at(1).legal() if move != "drop"][:3]
    for _ in range(15):
        tab = Tab(device := random.choice(devices))
        tab.try_line(random.choice(moves), random.choice(["", "a", "b"]))
        if random.random() < 0.3:
            tab.lines.remove(tab.lines.at)
            tab.keep()
        backups.append(backup_of(restored(*random.sample(backups, bool(backups)), into=device)))
    expected = Tab(restored(*backups)).side_lines()
    for device in [*devices, new_library()]:
        assert Tab(restored(*random.sample(backups * 2, 30), into=device)).side_lines() == expected


def test_a_damaged_analysis_is_set_aside_and_a_bad_step_loses_only_itself():
    library = new_library(Disk({ANALYSIS_PREFIX + "a": "{"}))
    Tab(library).try_line("fill Edo AC")
    assert "{" in library.store.items(ANALYSIS_PREFIX).values()
    stored = stored_analyses(library.store)["a"].edited(["step 0 fill", "step", "note 0 \0"], [])
    library.store.set(ANALYSIS_PREFIX + "a", stored.text())
    assert len(Tab(library).side_lines()) == 1


def test_what_the_last_release_kept_in_the_tab_is_saved():
    events = ["roll 1 2 3 3 A C C", "drop", "fill Edo AC"]
    kept = {"a": {"after": [0, 1, 1], "events": events, "at": 3, "notes": {"3": "Safer"}}}
    library = new_library()
    Tab(library, drafts=Store(Disk({"wartable.analyses": json.dumps(kept)}))).keep()
    assert [*Tab(library).side_lines().values()] == ["Safer"]
