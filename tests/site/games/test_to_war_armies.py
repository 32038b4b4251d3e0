from random import Random

import pytest

from app.games.to_war.armies.draft import BLANK, ArmyDraft, draft_of, read_draft, row_of
from app.games.to_war.board import words
from app.games.to_war.options import ToWarOptions
from app.games.to_war.own_armies import add_army, armies_to_keep, own_armies, replace_army
from app.games.to_war.unit_names import in_lines, unit_name
from app.saves.backup import write_backup
from app.saves.store import Store
from pygame_core import read_game
from pygame_core.link import write_fragment
from tests.helpers import TESTS, new_match, play_on
from tests.site.devices import Disk, new_library, restore

NAMES = ["Heavy Knight", "heavy-knight", "Lätt: ryttare #1", "PIKE", "Levy", "W" * 40]


def draft(name="Box", saved_name="", names=NAMES):
    rows = [row_of(BLANK) | {"name": unit} for unit in names]
    rows[0]["copies"] = str(18 - len(rows))
    return ArmyDraft(name, saved_name, rows)


def game_with(store, choice):
    return new_match("to-war", options=tuple(ToWarOptions(store, {"army-0": choice}).options(2)))


def test_names_stay_as_typed_in_storage_links_and_the_editor():
    store = Store(Disk())
    replace_army(store, "", draft("Åsa’s Host").army())
    match = read_game(write_fragment(play_on(game_with(store, "own:Åsa’s Host"), events=8)))
    army = match.start.armies[0]
    assert words.army_name(army) == "Åsa’s Host"
    assert sorted(map(unit_name, army.units)) == sorted(NAMES)
    assert "Heavy Knight" in words.move_label(match.start, match.events[0])
    saved = own_armies(store)["Åsa’s Host"]
    assert draft_of(saved.name, saved.army().units).army().army() == army


def test_a_long_name_gets_more_lines():
    names = "Light Rider", "Crossbowmen!", "Heavy Knight of Åre"
    expected = [(names[0], 1), ("Crossb- owmen!", 2), (names[2], 3)]
    assert [in_lines(name, 54, 3) for name in names] == expected


def test_a_renamed_army_stays_chosen_and_full_storage_does_not_lose_it():
    disk = Disk()
    store = Store(disk)
    for old, new in ("", "A"), ("A", "B"), ("B", "C"):
        replace_army(store, old, draft(new, old).army())
    assert list(own_armies(store)) == ["C"]
    assert game_with(store, "own:A").start.armies[0].title == "C"
    disk.full = True
    replace_army(store, "C", draft("D", "C").army())
    assert list(own_armies(Store(disk))) == ["C"]


@pytest.mark.parametrize(
    ("wrong", "field", "text"),
    [
        (draft(" "), "army", "Give the army a name."),
        (draft("Taken"), "army", "You already have an army called Taken."),
        (draft(names=["Ox", ""]), "1-name", "Give unit 2 a name."),
        (draft(names=["Ox", " OX"]), "1-name", "Two units are called OX."),
        (draft_of("New", [BLANK._replace(name="ox")]), "", "exactly 17 cards, and has 1."),
        (draft_of("New", [BLANK._replace(name="ox", attack=100)]), "0-attack", "from 0 to 99"),
        (draft(names=["O\x07x"]), "", "cannot be shown"),
    ],
)
def test_a_problem_names_its_cause_and_its_field(wrong, field, text):
    problem = wrong.problem(["Taken"])
    assert problem.field == field
    assert text in problem.text


def test_a_draft_is_read_back_and_rubbish_is_not():
    assert read_draft(draft().text()) == draft()
    assert [read_draft(text) for text in (None, '{"rows":[1]}', '{"rows":[{}]}')] == [None] * 3


@pytest.mark.parametrize("sample", ["v1/own-army", "v2/named-army"])
def test_an_army_from_a_game_is_kept_once_and_over_no_other(sample):
    match, store = read_game((TESTS / f"frozen/{sample}.txt").read_bytes()), Store(Disk())
    (army,) = armies_to_keep(store, match.header)
    add_army(store, draft(army.name).army())
    name = add_army(store, army)
    assert list(own_armies(store)) == [army.name, f"{army.name} 2"]
    assert own_armies(store)[name].army().units in [side.units for side in match.start.armies]
    assert armies_to_keep(store, match.header) == []


def test_an_army_kept_from_straight_ahead_has_its_own_steps():
    record = (TESTS / "frozen/v2/named-army.txt").read_text("utf-8").partition("\n\n")[0]
    (army,) = armies_to_keep(Store(Disk()), read_game(record + "\nvariant: straight").header)
    assert army.army() == read_game(record).start.armies[0]


def test_two_tabs_that_edit_one_army_both_keep_theirs():
    store = Store(Disk())
    replace_army(store, "", draft("A").army())
    begun = own_armies(store)["A"].cards
    names = [replace_army(store, "A", draft("A", "A", [n]).army(), begun) for n in ("Ox", "Elk")]
    assert names == ["A", "A 2"]
    assert len({army.cards for army in own_armies(store).values()} - {begun}) == 2


def test_a_backup_keeps_an_army_that_was_edited_differently_but_not_an_earlier_version():
    mine, theirs = new_library(), new_library()
    for library in mine, theirs:
        replace_army(library.store, "", draft("A").army()._replace(updated=1))
    first = write_backup(mine.store).encode()
    for time, (library, unit) in enumerate([(mine, "Ox"), (theirs, "Elk")], 2):
        replace_army(library.store, "A", draft("A", "A", [unit]).army()._replace(updated=time))
    for _ in range(2):
        for data in write_backup(theirs.store).encode(), first:
            restore(mine, data)
        restore(theirs, write_backup(mine.store).encode())
    assert len(own_armies(mine.store)) == 2
    assert own_armies(mine.store) == own_armies(theirs.store)


@pytest.mark.parametrize("seed", range(6))
def test_backups_in_any_order_leave_each_version_of_an_army_that_no_other_was_made_from(seed):
    random, backups, last_versions = Random(seed), [write_backup(Store(Disk())).encode()], {}
    for time in range(1, 7):
        library, parent = new_library(), random.randrange(time)
        restore(library, backups[parent])
        army = draft("A", "A", [f"Unit {time}"]).army()._replace(updated=time)
        replace_army(library.store, "A", army)
        backups.append(write_backup(library.store).encode())
        last_versions.pop(parent, None)
        last_versions[time] = army.cards
    outcomes = []
    for _ in range(4):
        library, order = new_library(), random.sample(backups, len(backups))
        for data in order:
            restore(library, data)
            backups.append(write_backup(library.store).encode())
        outcomes.append(own_armies(library.store))
        assert not any(restore(library, data) for data in random.sample(backups, 3))
        backups = backups[:7] + random.sample(backups[7:], 3)
    assert all(armies == outcomes[0] for armies in outcomes)
    assert sorted(army.cards for army in outcomes[0].values()) == sorted(last_versions.values())


def test_an_army_is_refused_rather_than_lost_if_its_spare_name_is_taken():
    mine, theirs = new_library(), new_library()
    old = draft("A", names=["Ox"]).army()._replace(updated=1)
    add_army(mine.store, old)
    add_army(mine.store, draft(f"A {old.cards[:3]}", names=["Yak"]).army())
    add_army(theirs.store, draft("A", names=["Elk"]).army())
    before = own_armies(mine.store)
    assert restore(mine, write_backup(theirs.store).encode()) == {"refused": 1}
    assert own_armies(mine.store) == before


def test_a_change_of_army_says_how_many_placed_units_it_lacks():
    store = Store(Disk())
    replace_army(store, "", draft("Box", names=["Ox"]).army())
    fields = {"army-0": "own:Box", "once-a1": "0 ox", "once-fallen-0": "ox ox"}
    options = ToWarOptions(store, fields)
    assert options.lost_units() == ""
    fields["army-0"] = "south"
    assert "lacks 3 units" in options.lost_units()
