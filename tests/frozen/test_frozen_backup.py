"""A backup of 2.0.0: two versions of a game, erased notes, an analysis and settings."""

import json
from pathlib import Path

import pytest

from app.features.analysis.stored import ANALYSES
from app.play.arrival import arrive
from app.saves import backup
from app.saves.settings import Settings
from tests.site.devices import Disk, new_library
from tests.site.features.analysis.test_keeping import Tab

BACKUP = (Path(__file__).parent / "v3/backup.json").read_bytes()


@pytest.fixture(params=["left in storage", "restored"])
def library(request):
    if request.param == "left in storage":
        return new_library(Disk(json.loads(BACKUP)["entries"]))
    backup.restore(library := new_library(), BACKUP, [ANALYSES])
    return library


def test_both_versions_of_a_game_open_and_one_is_resigned(library):
    saves, unreadable = library.everything()
    found = {(s.version_of or s.slot, len(s.open().events), s.absences, *s.winners) for s in saves}
    assert (found, unreadable) == ({("g", 11, ()), ("g", 14, ("resign", ""), 1)}, [])


def test_erased_notes_stay_erased(library):
    older = library.get("g").open().copy(6).with_note(2, "A plan").with_note(4, "Bo is wining")
    arrive(library, older).accept()
    assert [save.open().notes for save in library.everything()[0]] == [{4: "Bo is winning"}] * 2


def test_an_analysis_and_settings_are_whole(library):
    tab, settings = Tab(library, "duel"), Settings(library.store)
    notes = {line[0]: note for line, note in tab.side_lines().items()}
    assert notes == {"fill Edo AC": "Bättre", "fill Gassantoda 8": ""}
    assert tab.left_at.event == "fill Gassantoda 8"
    assert [settings[n] for n in ("throws", "phrases", "told-to-war-threat")] == [
        "all",
        "off",
        "yes",
    ]
