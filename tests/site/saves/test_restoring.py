"""What a backup brings, and what it must leave alone."""

import json

import pytest

from app.saves import backup
from app.saves.backup import BackupError, looks_like_backup, write_backup
from app.saves.kinds import StoredKind, latest_edit
from app.saves.library import GAME_PREFIX
from app.saves.merging import put_back
from app.saves.save import read_save, save_of
from pygame_core import read_game
from tests.helpers import AGE
from tests.site.devices import ENGLISH, Disk, new_library, own_save, part_in, restore

NOTES = StoredKind(
    "wartable.note.", "notes", latest_edit(lambda text: int(text) if text.isdecimal() else None)
)


def version(lines, renamed=0):
    return own_save("x", read_game(AGE + "id: x\n" + lines), 1)._replace(renamed=renamed)


def backup_of(entries):
    return json.dumps({"wartable-backup": 1, "entries": entries}).encode()


def met(mine, theirs):
    library = new_library()
    library.put(mine)
    put_back(library, "x", theirs.text())
    return library.get("x")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_is_told_from_a_record_however_it_was_saved(encoding):
    assert looks_like_backup(("\r\n " + write_backup(new_library().store)).encode(encoding))
    assert not looks_like_backup(AGE.encode(encoding))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b" " * (backup.LARGEST_BACKUP + 1), "too_large"),
        (b"{\0\0", "damaged"),
        (b'{"entries": {}}', "damaged"),
        (b'{"wartable-backup": 1, "entries": []}', "damaged"),
        (b'{"wartable-backup": 2, "code": ""}', "newer"),
        (b"[" * 100, "too_deep"),
    ],
    ids=["large", "no text", "no mark", "no entries", "newer", "deep"],
)
def test_a_refused_backup_has_a_reason_that_can_be_shown(data, code):
    with pytest.raises(BackupError) as caught:
        restore(new_library(), data)
    assert caught.value.code == code
    assert f"backup.{code}" in ENGLISH


def test_a_backup_may_be_larger_than_a_record():
    data = backup_of({GAME_PREFIX + "x": version("").text()}) + b" " * 1_000_000
    assert restore(new_library(), data) == {"added": 1}


def test_a_save_that_was_exported_as_it_stood_is_restored():
    library = new_library()
    assert restore(library, version("took Edo").text().encode()) == {"added": 1}
    assert [save.open().events for save in library.everything()[0]] == [["took Edo"]]


def test_small_things_get_room_before_games():
    disk = Disk()
    disk.room = 1
    entries = {GAME_PREFIX + "x": version("").text(), "wartable.settings": '{"theme":"dark"}'}
    counts = restore(new_library(disk), backup_of(entries))
    assert counts == {"settings": 1, "no_room": 1}


@pytest.mark.parametrize(
    ("mine", "theirs", "counted", "kept"),
    [
        ("1", "2", ["notes"], "2"),
        ("2", "1", [], "2"),
        ("2", "02", [], "2"),
        ("bad", "1", ["notes"], "1"),
        ("1", "bad", ["refused"], "1"),
        ("bad", "bad", [], "bad"),
    ],
)
def test_of_two_documents_the_later_readable_one_stays(mine, theirs, counted, kept):
    key = NOTES.prefix + "a"
    library = new_library(Disk({key: mine}))
    assert list(backup.restore(library, backup_of({key: theirs}), [NOTES])) == counted
    assert library.store.get(key) == kept


@pytest.mark.parametrize("damaged", ["{", version("failed")._replace(code="g1-a").text()])
@pytest.mark.parametrize("outcome", ["updated", "unreadable"], ids=["here", "in the backup"])
def test_a_whole_save_gets_the_slot_and_a_damaged_one_is_kept_beside_it(damaged, outcome):
    whole = version("").text()
    mine, theirs = (damaged, whole) if outcome == "updated" else (whole, damaged)
    library = new_library(Disk({GAME_PREFIX + "x": mine}))
    assert restore(library, backup_of({GAME_PREFIX + "x": theirs})) == {outcome: 1}
    assert library.text("x") == whole
    assert sorted(library.store.items("").values()) == sorted([whole, damaged])


@pytest.mark.parametrize(("mine", "theirs"), [("failed", ""), ("", "failed")])
def test_the_help_of_both_versions_stays_marked(mine, theirs):
    save = met(version("help: hint\n" + mine), version("help: undo\n" + theirs))
    assert (save.open().header.help, save.open().events) == (("hint", "undo"), ["failed"])


@pytest.mark.parametrize(("theirs", "title"), [("", "Mine"), ("Theirs", "Theirs")])
def test_where_nobody_renamed_a_game_a_backup_can_change_its_title_but_not_clear_it(theirs, title):
    assert met(version("title: Mine"), version(f"title: {theirs}\nfailed")).title == title


def test_an_opponents_backup_does_not_give_me_their_seat():
    match = read_game(AGE + "id: x\nplay: link\nfailed")
    save = met(version("play: link"), save_of("x", match, part_in(match, [1]), 2))
    assert (save.participation.here, save.mover) == ({0}, 1)


def test_each_version_that_went_another_way_gets_one_slot():
    library = new_library()
    library.put(version("failed"))
    for lines in "took Edo", "took Gifu", "title: Later\nhelp: hint\ntook Edo\nfailed":
        put_back(library, "x", version(lines).text())
    saves = library.everything()[0]
    events = sorted(save.open().events for save in saves)
    assert events == [["failed"], ["took Edo", "failed"], ["took Gifu"]]
    assert {(save.open().header.id, save.version_of or save.slot) for save in saves} == {("x", "x")}


def test_a_save_is_read_back_as_it_was_written():
    plain = version("failed")
    for save in plain, version("series: a, game 2, wins 1 0", renamed=1):
        assert read_save("x", save.text()) == save
    assert not {"renamed", "untouched", "series"} & set(json.loads(plain.text()))
