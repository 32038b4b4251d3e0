import json

import pytest

from app.features.embeds.snippet import Embed
from app.features.embeds.stored import EmbeddedGame
from app.features.online.stored import CLUB_PREFIX, STORED_KINDS
from app.games.to_war.own_armies import OwnArmy, own_armies, put_army
from app.markup import h
from app.play.arrival import arrive
from app.play.lineup import listed_names
from app.play.session import Session, Source
from app.play.starting.new_games import quick_game, take_over
from app.saves.backup import BackupError, needs_backup, write_backup
from app.saves.library import GAME_PREFIX, Library, Listing
from app.saves.merging import put_back
from app.saves.save import RawSave, read_save
from app.saves.settings import Settings
from app.saves.store import DEEPEST_JSON, PREFIX, Store, read_object
from app.saves.trash import Trash
from pygame_core import Match, Refusal, read_game
from pygame_core.to_war.armies import Unit
from tests.helpers import AGE, new_match, play_on
from tests.site.devices import Disk, new_library, own_save, restore, saved

WHOLE = play_on(new_match("to-war", id="game1"))


def holding(match, updated):
    library = new_library()
    library.put(own_save(match.header.id, match, updated))
    return library


def restore_from(source, target):
    return restore(target, write_backup(source.store).encode())


def lengths(library):
    return sorted(len(save.open().steps) for save in library.everything()[0])


def test_saving_a_move_touches_as_much_storage_with_1000_games_as_with_one():
    calls = []
    for others in (0, 1000):
        disk = Disk({f"wartable.game.g{number}": "{}" for number in range(others)})
        session = saved(new_library(disk), WHOLE.copy(4))
        disk.calls = 0
        session.take_version(Source.LINK, WHOLE.copy(5))
        calls.append(disk.calls)
    assert calls == [2, 2]


def test_when_storage_is_full_play_goes_on_and_the_last_good_save_stays():
    disk, waiting = Disk(), []
    library = Library(Store(disk, lambda: waiting.append(len(library.store.unsaved))))
    session = saved(library, WHOLE.copy(4))
    disk.full = True
    session.take_version(Source.LINK, WHOLE.copy(5))
    assert (lengths(library), lengths(new_library(disk)), waiting) == ([5], [4], [0, 1])
    disk.full = False
    Settings(library.store)["theme"] = "dark"
    assert (lengths(new_library(disk)), waiting[-1]) == ([5], 0)


def test_a_game_too_long_for_a_link_is_saved_backed_up_and_opened():
    source, target = new_library(), new_library()
    arrive(source, read_game(AGE + "failed\n" * 6000), in_file=True).accept()
    assert restore_from(source, target) == {"added": 1}
    assert lengths(target) == [6000]


@pytest.mark.parametrize(
    "change",
    [
        {"names": ["one"]},
        {"mover": 7},
        {"game": "chess"},
        {"participation": {"origin": "own", "roles": [None], "unnamed": []}},
        {"updated": 10**30},
        {"scores": [10**400, 0]},
        {"title": "x" * 81},
        {"costs": [1e999, 0.0]},
    ],
)
def test_a_save_that_makes_no_sense_is_unreadable_but_kept(change):
    text = json.dumps(json.loads(own_save("a", WHOLE, 1).text()) | change)
    assert read_save("a", text) == RawSave("a", text, newer=False)


def test_half_a_surrogate_pair_in_a_save_can_still_be_stored_and_exported():
    text = json.dumps(json.loads(own_save("a", WHOLE, 1).text()) | {"title": "\ud800"})
    save = read_save("a", text)
    assert read_save("a", save.text().encode().decode()) == save


def test_renaming_checks_the_title_and_keeps_the_date():
    library = holding(WHOLE, 5)
    library.rename(library.get("game1"), "  Our  best ")
    save = library.get("game1")
    assert (save.title, save.open().header.title, save.updated) == ("Our best", "Our best", 5)
    with pytest.raises(Refusal, match="longer than 80"):
        library.rename(save, "x" * 81)


def test_a_backup_restores_everything_and_twice_makes_no_copies():
    source, target = holding(WHOLE, 5), new_library()
    source.store.set("wartable.game.broken", "{not json")
    put_army(source.store, OwnArmy("Mine", (Unit("ox", 17, 1, 2, False, False, False),), 1))
    Settings(source.store)["theme"] = "dark"
    assert restore_from(source, target) == {
        "added": 1,
        "unreadable": 1,
        "settings": 1,
        "armies": 1,
    }
    assert restore_from(source, target) == {"kept": 2}
    assert target.store.items("") == source.store.items("")
    assert own_armies(target.store)["Mine"].units[0].spelled() == "ox x17 1/2 foot"


@pytest.mark.parametrize(
    ("backed_up", "when", "expected"),
    [
        (WHOLE.copy(4), 1, [6]),
        (WHOLE.copy(4), 9, [6]),
        (WHOLE.copy(8), 1, [8]),
        (WHOLE.copy(8), 9, [8]),
        (play_on(WHOLE.copy(3), seed=5, events=5), 9, [6, 8]),
        (play_on(WHOLE.copy(3), seed=5, events=5), 1, [6, 8]),
    ],
    ids=["older", "shorter", "longer but earlier", "newer", "parted later", "parted earlier"],
)
def test_a_backup_loses_no_move_of_either_version(backed_up, when, expected):
    target = holding(WHOLE.copy(6), 5)
    for _ in range(2):
        restore_from(holding(backed_up, when), target)
        assert lengths(target) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"wartable-backup": 1, "entr', "damaged"),
        ('{"wartable-backup": 2}', "newer"),
        ('{"a":' * 100_000, "too_deep"),
    ],
    ids=["cut short", "newer", "deep"],
)
def test_a_bad_backup_changes_nothing(text, code):
    library = new_library()
    with pytest.raises(BackupError, match=code):
        restore(library, text.encode())
    assert library.store.items("") == {}


def test_settings_fall_back_when_they_are_damaged():
    settings = Settings(Store(Disk({"wartable.settings": '{"speed": [], "name": 3}'})))
    assert (settings["speed"], settings["name"]) == ("normal", "")


@pytest.mark.parametrize("name", ["x" * 41, "\ud800", "a\0b"])
def test_a_stored_name_that_no_game_could_have_is_ignored(name):
    assert Settings(Store(Disk({"wartable.settings": json.dumps({"name": name})})))["name"] == ""


@pytest.mark.parametrize("unnamed", [[1.0], [[]], 5, "1", [10**30]])
def test_a_save_is_listed_whatever_it_says_of_its_seats(unnamed):
    fields = json.loads(own_save("a", WHOLE, 1).text())
    fields["participation"]["unnamed"] = unnamed
    assert listed_names(read_save("a", json.dumps(fields)))[0] == "Ann"


def test_json_beyond_the_limits_never_reaches_the_parser(monkeypatch):
    def nested(depth, first='""'):
        return f'{{"a":{first},"b":{"[" * (depth - 1)}{"]" * (depth - 1)}}}'

    assert read_object(nested(DEEPEST_JSON, json.dumps('"[{' * 50)))
    monkeypatch.delattr(json, "loads")
    hidden = [nested(DEEPEST_JSON + 1, json.dumps(text)) for text in ("]" * 50, "\\", '"')]
    for text in (*hidden, "[" * 5000, "[" + "[]," * 20_000, " " * 20_000_001):
        assert read_object(text) == {}


def test_a_later_backup_of_a_game_that_went_another_way_finds_the_same_copy():
    target, other = holding(WHOLE.copy(6), 5), play_on(WHOLE.copy(3), seed=5, events=9)
    assert restore_from(holding(other.copy(8), 1), target) == {"both": 1}
    assert restore_from(holding(other, 1), target) == {"updated": 1}
    assert lengths(target) == [6, 12]


def test_the_later_title_arrives_by_restore_and_outlasts_play():
    here, there = holding(WHOLE.copy(6), 9), holding(WHOLE.copy(4), 1)
    there.rename(there.get("game1"), "Old")
    old = write_backup(there.store).encode()
    there.rename(there.get("game1"), "New")
    assert restore_from(there, here) == {"updated": 1}
    Session.resume(here, here.get("game1")).note_help("hint")
    assert restore(here, old) == {"kept": 1}
    assert (here.get("game1").title, lengths(here)) == ("New", [6])


def test_settings_arrive_and_a_malformed_entry_refuses_only_itself():
    library = new_library(Disk({"wartable.settings": '{"theme":"light","speed":"fast"}'}))
    entries = {
        "other": "x",
        "wartable.game.a b": "{}",
        "wartable.game.number": 5,
        "wartable.daily.x": "[]",
        "wartable.game.good": own_save("good", WHOLE, 1).text(),
        "wartable.settings": '{"theme":"dark","speed":7}',
    }
    counts = restore(library, json.dumps({"wartable-backup": 1, "entries": entries}).encode())
    assert counts == {"refused": 4, "added": 1, "settings": 1}
    assert [Settings(library.store)[name] for name in ("theme", "speed")] == ["dark", "fast"]


def test_a_restore_counts_only_what_was_stored():
    text, disk = own_save("a", WHOLE, 1).text(), Disk()
    source = new_library(Disk({f"{GAME_PREFIX}g{number}": text for number in range(50)}))
    target, disk.room = new_library(disk), 6
    assert restore_from(source, target) == {"added": 6, "no_room": 44}
    assert (len(disk), target.store.unsaved) == (6, {})


def test_every_deletion_can_be_undone_even_if_the_game_has_come_back():
    library, drafts = holding(WHOLE.copy(8), 1), Store(Disk())
    trash = Trash(library.store, drafts, GAME_PREFIX)
    library.put(own_save("other", Match(WHOLE.header._replace(id="other"), WHOLE.events[:2]), 1))
    trash.delete("game1")
    trash.delete("other")
    library.put(own_save("game1", WHOLE.copy(4), 9))
    assert [deleted.name for deleted in trash.contents()] == ["other", "game1"]
    for deleted in Trash(library.store, drafts, GAME_PREFIX).contents():
        put_back(library, *trash.take(deleted.number)[1:])
    assert (lengths(library), trash.contents()) == ([2, 8], [])


def test_games_that_were_only_started_come_last_in_carry_on():
    library = holding(WHOLE.copy(6), 1)
    dealt = quick_game("to-war", "", "novice")
    dealt.match.play_chance()
    for game in dealt, take_over(WHOLE, 8, 0, "novice"):
        Session(library, *game).save()
    assert [save.untouched for save in Listing(library.store).running()] == [False, True, True]


def test_a_list_follows_another_tab_without_reading_storage():
    text = own_save("a", WHOLE, 1).text()
    disk = Disk({GAME_PREFIX + slot: text for slot in "ab"})
    listing = Listing(Store(disk))
    disk.calls = 0
    listing.note(GAME_PREFIX + "c", text)
    listing.note(GAME_PREFIX + "a", None)
    listing.note("wartable.settings", "{}")
    assert ([save.slot for save in listing.saves()], disk.calls) == (["b", "c"], 0)
    disk.clear()
    listing.note(PREFIX, None)
    assert listing.saves() == []


def test_an_embed_resumes_only_its_own_running_game():
    library = holding(WHOLE.copy(4), 1)
    EmbeddedGame(library, "first").remember("game1")
    assert EmbeddedGame(library, "first").running().slot == "game1"
    assert EmbeddedGame(library, "second").running() is None
    assert "embed" not in write_backup(library.store)
    library.put(own_save("game1", WHOLE, 2))
    assert EmbeddedGame(library, "first").running() is None


def test_markup_escapes_text_and_attributes():
    assert (
        h("p", "<b>", h("i", "&"), title='"><x')
        == '<p title="&quot;&gt;&lt;x">&lt;b&gt;<i>&amp;</i></p>'
    )


def test_a_snippet_has_a_frame_and_a_plain_link():
    snippet = Embed("to-war", "new-to-war", "dark", bot="master").snippet(
        "https://x.org/", "<a>", "<b>"
    )
    assert 'src="https://x.org/?embed=to-war&amp;theme=dark&amp;bot=master#new-to-war"' in snippet
    assert snippet.endswith('<p><a href="https://x.org/#new-to-war">&lt;b&gt;</a></p>')
    assert 'title="&lt;a&gt;"' in snippet


def test_with_full_storage_a_board_exports_its_game_unless_a_club_would_be_lost_too():
    unsaved = [GAME_PREFIX + "a", PREFIX + "settings"]
    assert not needs_backup(unsaved, STORED_KINDS)
    assert needs_backup([*unsaved, CLUB_PREFIX + "b"], STORED_KINDS)
