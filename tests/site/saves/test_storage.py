"""What is stored, under which keys, and within which limits."""

import json
import time

import pytest

from app.play.starting.set_ups import SetUps
from app.saves import schema
from app.saves.library import GAME_PREFIX, Listing, aside
from app.saves.participation import PARTICIPATION, Origin, Participation, Role
from app.saves.save import SLOT, RawSave, Save, read_save, slot_for
from app.saves.settings import CHOICES, SPEEDS, Settings
from app.saves.store import MOST_CONTAINERS, MemoryDisk, StorageError, Store, is_within_limits
from app.saves.trash import Trash
from pygame_core import read_game
from tests.helpers import AGE, new_match
from tests.site.devices import Disk, first_release_save, new_library, own_save, saved

MATCH = read_game(AGE + "failed")


def read_with(change):
    return read_save("a", json.dumps(json.loads(own_save("a", MATCH, 1).text()) | change))


class DeniedDisk:
    def refuse(self, *_):
        raise StorageError

    get = set = remove = items = refuse


def test_where_storage_is_denied_everything_is_held_in_memory():
    store = Store(DeniedDisk())
    store.set("a", "1")
    store.set("b", "2")
    store.remove("a")
    assert (store.get("a"), store.get("b"), store.items("")) == (None, "2", {"b": "2"})


def test_what_is_removed_is_gone():
    library = new_library(MemoryDisk())
    library.put(own_save("a", MATCH, 1))
    library.remove("a")
    library.remove("never there")
    assert library.everything() == ([], [])


def test_the_trash_gives_back_what_is_asked_for_once():
    store = Store(Disk({"x.a": "1", "x.b": "2"}))
    trash = Trash(store, Store(Disk()), "x.")
    for name in "a", "b", "c":
        trash.delete(name)
    number = trash.contents()[1].number
    assert store.items("") == {}
    assert (trash.take(number), trash.take(number)) == ((number, "a", "1"), None)


def test_any_id_has_a_slot_that_is_safe_in_a_key_and_an_address():
    assert (slot_for("k3x9"), slot_for("å #")) == ("k3x9", "xc3a52023")
    assert SLOT.fullmatch(aside("a" * 400, "\ud800").slot)


def test_a_save_is_dated_in_milliseconds():
    library, before = new_library(), int(time.time() * 1000)
    slot = saved(library, MATCH.copy()).slot
    assert before <= library.get(slot).updated <= time.time() * 1000


def test_a_renaming_is_later_than_the_last_whatever_the_clock_says():
    library, future = new_library(), 10**14
    library.rename(own_save("a", MATCH, 1)._replace(renamed=future), "New")
    assert library.get("a").renamed > future


def test_games_are_listed_newest_first_but_those_only_started_come_last():
    library = new_library()
    for slot, match, when in ("a", MATCH, 1), ("b", new_match("to-war"), 3), ("c", MATCH, 2):
        library.put(own_save(slot, match, when))
    listing = Listing(library.store)
    listing.note(GAME_PREFIX + "unknown", None)
    assert [save.slot for save in listing.saves()] == ["b", "c", "a"]
    assert [save.slot for save in listing.running()] == ["c", "a", "b"]


@pytest.mark.parametrize(
    ("field", "highest", "beyond"),
    [
        ("names", ["x" * 40, "Bo"], ["x" * 41, "Bo"]),
        ("title", "x" * 80, "x" * 81),
        ("scores", [10**6, 0], [10**6 + 1, 0]),
        ("mover", 1, 2),
        ("mover", 0, -1),
        ("updated", 0, -1),
        ("costs", [0.0, 0.5], [-0.1, 0.5]),
        ("version", 2, 0),
    ],
)
def test_a_summary_is_read_up_to_its_limits(field, highest, beyond):
    assert isinstance(read_with({field: highest}), Save)
    assert isinstance(read_with({field: beyond}), RawSave)


def test_an_optional_field_that_makes_no_sense_is_left_out():
    assert read_with({"series": 5, "renamed": -1, "untouched": "yes"}) == read_with({})
    for line in "nonsense", "a, game 2, wins 1 0 0":
        assert read_with({"series": line}).place_in_series is None


@pytest.mark.parametrize("origin", ["own", "invited", "daily", "fork", "imported"])
def test_my_part_is_stored_in_the_documented_words(origin):
    stored = {"origin": origin, "roles": ["owner", "guest", "bot", "friend"], "unnamed": [2]}
    part = Participation(Origin[origin.upper()], tuple(Role), frozenset({2}))
    assert (schema.as_json(part), PARTICIPATION(stored)) == (stored, part)
    assert (part.fits(["", "", "novice", ""]), part.fits(["", "", "", ""])) == (True, False)


def test_json_is_within_limits_by_its_brackets_outside_strings():
    assert is_within_limits("[" + "{}," * (MOST_CONTAINERS - 1) + "0]")
    assert not is_within_limits("[" + "{}," * MOST_CONTAINERS + "0]")
    assert not is_within_limits("[" * 21 + "]" * 21)
    assert is_within_limits(json.dumps("[" * 50))


def test_a_new_device_has_sound_and_keys_but_no_aids():
    settings = Settings(Store(Disk()))
    names = "theme", "speed", "sound", "keys", "odds", "tutor", "level"
    assert " ".join(settings[name] for name in names) == "auto normal on on off off novice"


def test_every_speed_on_offer_has_its_pace():
    assert set(SPEEDS) == set(CHOICES["speed"])
    assert SPEEDS["instant"] == 0 < SPEEDS["slow"] < SPEEDS["normal"] == 1 < SPEEDS["fast"]


def test_a_name_of_the_full_length_is_kept():
    settings = Settings(Store(Disk()))
    settings["name"] = "x" * 40
    assert settings["name"] == "x" * 40


@pytest.mark.parametrize(
    ("draft", "offered"), [({"name-0": "Ann "}, "Åsa"), ({"name-0": "Bo"}, "Bo"), ({}, "Åsa")]
)
def test_a_set_up_follows_my_name_unless_it_was_given_another(draft, offered):
    settings = Settings(Store(Disk()))
    settings["name"] = "Ann"
    set_ups = SetUps(settings, Store(Disk()), "setup-hill")
    set_ups.started(draft, with_friends=False)
    settings["name"] = "Åsa"
    assert set_ups.current() == {"name-0": offered}


def test_each_set_up_screen_has_its_own_draft():
    settings, drafts = Settings(Store(Disk())), Store(Disk())
    SetUps(settings, drafts, "setup-hill").keep({"kind-1": "master"})
    assert "kind-1" not in SetUps(settings, drafts, "setup-dale").current()


@pytest.mark.parametrize("line", ["theme light", "speed slow", "sound off", "keys off"])
def test_a_setting_keeps_a_choice_other_than_the_default(line):
    settings, (name, value) = Settings(Store(Disk())), line.split()
    settings[name] = value
    assert settings[name] == value


def test_a_renamed_fork_of_the_first_release_is_still_a_fork():
    library = new_library()
    library.put(first_release_save("a", read_game(AGE + "reseed 1")))
    library.rename(library.get("a"), "New")
    assert library.get("a").participation.origin is Origin.FORK
