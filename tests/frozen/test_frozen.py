"""What each release wrote. Never change a sample: a new format gets a new folder."""

import json
from pathlib import Path

import pytest

from app.features.puzzles.stored.mistakes import own_mistakes
from app.features.puzzles.task import mistake_task
from app.games.to_war.own_armies import own_armies, read_army
from app.play.session import Session
from app.play.what_counts import gets_score
from app.saves.participation import Origin, Role
from app.saves.settings import Settings
from pygame_core import read_game
from tests.site.devices import Disk, new_library, restore

FOLDERS = sorted(Path(__file__).parent.glob("v[0-9]*"))
GAMES = [
    pytest.param(folder / f"{name}.txt", expected, id=f"{folder.name}-{name}")
    for folder in FOLDERS
    for name, expected in json.loads((folder / "games.json").read_bytes()).items()
]


@pytest.mark.parametrize(("record", "expected"), GAMES)
def test_a_record_and_its_link_open_whole(record, expected):
    header, _, events = record.read_text(encoding="utf-8").partition("\n\n")
    for match in read_game(record.read_bytes()), read_game(expected["link"]):
        lines = {f"{line.label}: {line.value}".rstrip() for line in match.header.lines()}
        assert lines | {"format: 1"} == set(header.splitlines())
        assert list(match.events) == events.splitlines()
        assert len(match.events) == expected["events"]
        assert list(match.state.scores()) == expected["scores"]
        assert list(match.winners) == expected["winners"]
        assert match.dice_checked == expected.get("dice_checked", False)
        if "next_chance" in expected:
            while not match.state.chance_due:
                match.play(match.state.legal()[0])
            assert match.play_chance().event == expected["next_chance"]


def test_an_own_army_keeps_its_names():
    army = read_game((FOLDERS[1] / "named-army.txt").read_bytes()).state.armies[0]
    assert army.title == "Åsa’s Winter Host"
    assert [unit.label for unit in army.units] == ["", "Heavy Knight", "Lätt ryttare", "PIKE"]


def test_colours_and_a_side_are_kept():
    header = read_game((FOLDERS[2] / "colours-and-side.txt").read_bytes()).header
    assert (header.seat_colours(), header.side) == ((1, 0), 1)


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_stored_army_keeps_its_units_and_their_names(version):
    army = read_army(json.loads((FOLDERS[2] / "armies.json").read_bytes())[version])
    assert army.army() == read_game((FOLDERS[1] / "named-army.txt").read_bytes()).start.armies[0]
    assert (army.updated, army.former_names) == (1_790_000_000_000, ("Box",))


def left_in_storage(backup):
    return new_library(Disk(json.loads(backup)["entries"]))


def restored(backup):
    library = new_library()
    restore(library, backup)
    return library


@pytest.mark.parametrize("folder", FOLDERS[:1], ids=lambda folder: folder.name)
@pytest.mark.parametrize("library_from", [left_in_storage, restored])
def test_saves_armies_and_settings_open_whole(folder, library_from):
    library = library_from((folder / "backup.json").read_bytes())
    records = [read_game(path.read_bytes()) for path in folder.glob("*.txt")]
    saves, unreadable = library.everything()
    assert (len(saves), unreadable) == (len(records), [])
    for record in records:
        save = library.get(record.header.id)
        assert (save.open().header, save.open().events) == (record.header, record.events)
        assert (save.participation.roles[0], save.scores) == (
            Role.OWNER,
            list(record.state.scores()),
        )
    assert library.get("duel00001").costs == [0.1234, 0]
    units = own_armies(library.store)["Our box"].units
    assert "knight x4 8/6 mounted diagonal" in [unit.spelled() for unit in units]
    settings = Settings(library.store)
    assert [settings[name] for name in ("theme", "language", "level")] == ["dark", "sv", "master"]


@pytest.mark.parametrize("library_from", [left_in_storage, restored])
def test_whose_game_it_is_and_the_first_daily_attempt_are_kept(library_from):
    library = library_from((FOLDERS[1] / "backup.json").read_bytes())
    daily, fork, invited = map(library.get, ("daily", "fork", "invited"))
    assert daily.participation[:4] == (Origin.DAILY, (Role.OWNER, Role.BOT), {1}, frozenset())
    assert fork.participation[:2] == (Origin.FORK, (Role.BOT, Role.OWNER))
    assert invited.participation[:2] == (Origin.INVITED, (Role.FRIEND, Role.OWNER))
    assert [save.untouched for save in (daily, fork, invited)] == [False, True, False]
    assert (invited.open().header.title, invited.renamed > 0) == ("Söndag", True)
    library.remove("daily")
    assert gets_score(library, Session.resume(library, daily))


@pytest.mark.parametrize("library_from", [left_in_storage, restored])
def test_reviews_notes_ranks_and_own_mistakes_are_kept(library_from):
    library = library_from((FOLDERS[1] / "reviewed-and-noted.json").read_bytes())
    assert library.get("bs4qzk4jm").accuracies == (57, 56)
    noted = library.get("n2bb1ef36")
    assert noted.participation.origin is Origin.NOTES
    assert noted.open().notes == {4: "Två tärningar kvar – 🏯"}
    assert Settings(library.store)["level-to-war"] == "sergeant"
    tasks = map(mistake_task, own_mistakes(library.store, "age-of-war"))
    assert [task.played for task in tasks] == ["fill Inuyama D", "fill Edo 3", "fill Edo 3"]
