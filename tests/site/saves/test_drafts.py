from app.saves.backup import write_backup
from app.saves.drafts import DraftDisk
from app.saves.store import Store
from tests.site.devices import Disk

KEY = "wartable.typed.1"


def tab(device):
    return Store(DraftDisk(Disk(), device))


def test_what_is_typed_outlasts_its_tab_and_nothing_else_does():
    first = tab(device := Disk())
    first.set(KEY, "Half a thou")
    first.set("wartable.puzzle.1", "open")
    assert tab(device).items("") == {KEY: "Half a thou"}
    assert "Half" not in write_backup(Store(device))
    tab(device).remove(KEY)
    assert device == {}


def test_two_tabs_keep_their_own_and_neither_erases_the_others():
    one, two = tab(device := Disk()), tab(device)
    one.set(KEY, "one")
    two.set(KEY, "two")
    assert one.get(KEY) == "one"
    one.remove(KEY)
    assert tab(device).get(KEY) == "two"


def test_with_the_devices_storage_full_the_tab_still_has_it():
    device = Disk()
    device.full = True
    (only := tab(device)).set(KEY, "typed")
    assert (only.get(KEY), only.unsaved) == ("typed", {})
