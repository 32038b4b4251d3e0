"""Notes in saves: through undo, tabs, backups and arrivals, and never to an opponent."""

import pytest

from app import text
from app.features.analysis.lines import Lines
from app.features.notes.from_review import drafted
from app.features.notes.typing_drafts import TypedNote
from app.play.arrival import arrive
from app.play.note_saving import keep_copy, keep_notes, with_notes_of
from app.play.seedless import without_seed
from app.play.session import Session, Source
from app.play.starting.new_games import rematch
from app.saves.backup import write_backup
from app.saves.library import Listing
from pygame_core import GAMES, Refusal, finish, read_game, write_link, write_record
from pygame_core.notes import LONGEST_IN_ALL, LONGEST_NOTE
from pygame_core.review import NEAR_BEST, review
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, new_match, play_on
from tests.site.devices import ENGLISH, new_library, restore, saved

FULL = "x" * LONGEST_NOTE


def game(notes, events="took Edo\nfailed\ntook Gifu", header=""):
    match = read_game(f"{AGE}id: duel\n{header}\n{events}")
    match.annotate(notes)
    return match


def library_with(notes, **more):
    library = new_library()
    saved(library, game(notes, **more))
    return library


def stored(library):
    return library.get("duel").open()


def all_notes(library):
    return sorted(list(save.open().notes.values()) for save in library.everything()[0])


def tab(library):
    return Session.resume(library, library.get("duel"))


def write(library, seen, position, note):
    return keep_notes(library, "duel", seen, seen.copy(), seen.with_note(position, note))


def test_writing_keeps_the_saves_date_and_review():
    library = library_with({}, events="took Gifu\ntook Odani", header=ALL_BUT_GIFU_AND_ODANI)
    library.note_review("duel", [0.5, 0.25], (50, 60), True)
    before = library.get("duel")
    assert write(library, stored(library), 1, "Good")
    assert stored(library).notes == {1: "Good"}
    assert library.get("duel")._replace(code=before.code) == before


def test_a_game_that_is_gone_does_not_come_back_but_its_note_is_kept():
    library, match = new_library(), game({})
    assert not write(library, match, 1, "Good")
    assert (match.notes, library.get("duel")) == ({1: "Good"}, None)
    assert all_notes(library) == [["Good"]]


def test_undo_moves_a_note_to_where_the_game_now_ends():
    library = library_with({1: "Stays", 2: "Here", 3: "Too soon"})
    session = tab(library)
    session.undo()
    session.accept(Source.PERSON, 2, ["failed"])
    assert stored(library).notes == {1: "Stays", 2: "Here\n[took Gifu] Too soon"}


def test_undo_keeps_a_copy_if_a_note_finds_no_room():
    library = library_with({2: "Here", 3: FULL})
    tab(library).undo()
    assert all_notes(library) == [["Here"], ["Here", FULL]]


@pytest.mark.parametrize("hears", [True, False])
def test_a_tab_that_plays_on_keeps_what_another_writes_changes_and_deletes(hears):
    library = library_with({0: "Old", 1: "Gone"})
    playing, writing, old = tab(library), stored(library), library.text("duel")
    for position, note in {0: "New", 1: "", 3: "Added"}.items():
        write(library, writing, position, note)
    if hears:
        playing.follow(old, library.text("duel"))
    playing.accept(Source.PERSON, 3, ["failed"])
    assert (stored(library).notes, len(stored(library).steps)) == ({0: "New", 3: "Added"}, 4)


def test_a_tab_that_follows_an_undo_does_not_double_a_note():
    library = library_with({3: "Too soon"})
    watching, old = tab(library), library.text("duel")
    tab(library).undo()
    watching.follow(old, library.text("duel"))
    assert watching.match.notes == stored(library).notes == {2: "[took Gifu] Too soon"}


def test_writing_in_a_stale_tab_loses_neither_an_undo_nor_a_note():
    library = library_with({1: "Old"})
    one, other = stored(library), stored(library)
    write(library, one, 1, "One")
    tab(library).undo()
    write(library, other, 1, "Other")
    write(library, other, 3, "Late")
    assert stored(library).notes == {1: "One\nOther", 2: "[took Gifu] Late"}
    assert len(stored(library).steps) == 2


@pytest.mark.parametrize("events", ["took Edo\nfailed", "took Edo\nfailed\ntook Gifu\nfailed"])
def test_a_backup_adds_its_notes_once(events):
    library = library_with({0: "Mine", 1: "Both", 2: "Mine too"})
    backup = write_backup(library_with({1: "Both", 2: "Theirs"}, events=events).store)
    for _ in range(2):
        restore(library, backup.encode())
        notes = stored(library).notes
        assert (notes[0], notes[1]) == ("Mine", "Both")
        assert sorted(notes[2].splitlines()) == ["Mine too", "Theirs"]


def test_a_backup_whose_notes_find_no_room_becomes_one_copy():
    library, backup = library_with({1: "Mine"}), write_backup(library_with({1: FULL}).store)
    for _ in range(2):
        restore(library, backup.encode())
        assert all_notes(library) == [["Mine"], [FULL]]


def test_a_friends_move_keeps_my_notes_and_brings_theirs():
    library = library_with({1: "Mine"}, header="play: link")
    arrival = arrive(library, game({4: "Hi"}, "took Edo\nfailed\ntook Gifu\nfailed", "play: link"))
    assert not arrival.needs_choice
    arrival.accept()
    assert stored(library).notes == {1: "Mine", 4: "Hi"}


def test_an_older_link_adds_its_notes():
    library = library_with({3: "Mine"})
    arrival = arrive(library, game({1: "Theirs"}, "took Edo"))
    assert not arrival.needs_choice
    arrival.merge()
    assert stored(library).notes == {1: "Theirs", 3: "Mine"}


def test_taking_a_version_that_went_another_way_keeps_my_notes():
    library = library_with({1: "Shared", 3: "Mine"})
    arrive(library, game({}, "took Edo\ntook Odani")).accept()
    assert stored(library).notes == {1: "Shared\n[took Gifu] Mine"}


def test_a_file_that_rewords_a_note_asks_and_then_replaces_it():
    library = library_with({1: "Tpyo", 2: "Mine"})
    arrival = arrive(library, game({1: "Typo"}), in_file=True)
    assert arrival.needs_choice
    arrival.accept()
    assert stored(library).notes == {1: "Typo"}


def test_a_link_whose_notes_find_no_room_asks():
    library = library_with({1: "Mine"})
    arrival = arrive(library, game({1: FULL}))
    assert arrival.needs_choice
    arrival.keep_both()
    assert all_notes(library) == [["Mine"], [FULL]]


def test_notes_too_long_for_a_link_are_saved_but_refused_in_an_address():
    letters = iter(map(chr, range(0x4E00, 0x4E00 + LONGEST_IN_ALL)))
    plain = game({}, "failed\n" * 10)
    noted = plain.copy()
    noted.annotate({p: "".join(next(letters) for _ in FULL) for p in range(10)})
    with pytest.raises(Refusal, match="too long for a link"):
        keep_notes(new_library(), None, plain, plain.copy(), noted)
    library = library_with({}, events="failed\n" * 10)
    keep_notes(library, "duel", plain, plain.copy(), noted)
    assert stored(library).notes == noted.notes


def test_a_rematch_has_no_notes_and_is_the_one_that_the_friend_makes():
    plain = play_on(new_match("to-war", id="duel", by_link=True))
    session = saved(new_library(), plain.with_note(0, "Secret"), [0])
    again = [rematch(m, session.participation).match for m in (plain, session.match)]
    assert write_link(again[0]) == write_link(again[1])


def test_side_lines_keep_their_notes_apart_from_the_games():
    lines = Lines(game({1: "Game", 3: "Later"}), 1)
    lines.play("took Odani")
    lines.at.note = "Side"
    again = Lines(game({1: "Changed"}))
    again.at = again.restore(lines.as_json())
    assert again.match().notes == {1: "Changed", 2: "Side"}
    assert again.game.notes == {1: "Changed"}


@pytest.mark.parametrize("notes", [[], {"4": 5}, {"4": FULL + "x"}, {"4": "\x07"}, {"1": "Game"}])
def test_damaged_notes_of_an_analysis_cost_no_line(notes):
    lines = Lines(game({}), 1)
    lines.play("took Odani")
    again = Lines(game({}))
    again.at = again.restore(lines.as_json() | {"notes": notes})
    assert (again.match().events, again.match().notes) == (["took Edo", "took Odani"], {})


def test_all_lines_share_one_allowance():
    lines = Lines(game(dict.fromkeys(range(1, 11), FULL), "failed\n" * 10), 0)
    lines.play("took Edo")
    with pytest.raises(Refusal, match="5000 characters in all"):
        lines.changed_notes({}, {1: "Side"})


def test_a_note_from_the_analysis_board_finds_its_place_past_a_reseed():
    match = read_game(AGE + "took Edo\nnote A\nreseed 5\nnote B\nroll 1111111")
    bare = without_seed(match)
    assert bare.notes == {1: "A\nB"}
    assert with_notes_of(match, bare.with_note(2, "C")).notes == {1: "A", 2: "B", 3: "C"}
    assert with_notes_of(match, bare.with_note(1, "D")).notes == {2: "D"}


@pytest.mark.parametrize("name", GAMES)
def test_drafts_tell_of_the_worst_move_and_leave_my_notes(name):
    text.use(ENGLISH)
    match = play_on(new_match(name), events=6)
    report = finish(review(match))
    (worst,) = report.worst({0, 1}, 1)
    drafts = finish(drafted(match, report, ("Ann", "Bo")))
    assert worst.cost > NEAR_BEST
    assert drafts[worst.position + 1].startswith(ENGLISH[f"grade.{worst.grade}"])
    assert {position + 1 for position in report.turning_points(4)} <= set(drafts)
    match.annotate({worst.position + 1: "Mine"})
    del drafts[worst.position + 1]
    assert finish(drafted(match, report, ("Ann", "Bo"))) == drafts
    assert finish(drafted(match, report, ("Ann", "Bo"), first=7)) == {}
    match.annotate(drafts)
    assert read_game(write_record(match)).notes == match.notes


def test_notes_on_a_link_gather_in_one_copy_that_tells_no_dice_and_counts_for_nothing():
    library, link = new_library(), write_link(game({}, "roll 1111111", "seed: 5\ntitle: Final"))
    # The same link again, as after Back.
    for position, notes in (0, ["Fi", "First"]), (1, ["Second"]):
        match = read_game(link)
        for note in notes:
            keep_notes(library, None, match, match.copy(), match.with_note(position, note))
    (save,), _ = library.everything()
    copy = save.open()
    assert (copy.notes, copy.seed, save.title) == ({0: "First", 1: "Second"}, None, "Final")
    assert (save.slot != "duel", save.participation.you) == (True, None)
    assert Listing(library.store).running() == []


def test_a_line_that_is_saved_twice_has_its_latest_notes():
    library = new_library()
    for note in "Tpyo", "Typo":
        keep_copy(library, game({2: note}))
    assert all_notes(library) == [["Typo"]]


def test_text_that_is_not_saved_waits_at_its_own_place_until_it_is():
    drafts, match = new_library().store, game({1: "Old"})
    TypedNote(drafts, match, 1, "duel").hold(FULL + "x")
    places = (1, "duel"), (2, "duel"), (1, "other"), (1, None)
    assert [TypedNote(drafts, match, *p).text for p in places] == [FULL + "x", "", "Old", "Old"]
    changed = TypedNote(drafts, game({1: "Old\nMore"}), 1, "duel")
    assert changed.text == f"More\n{FULL}x"
    changed.release("Short")
    assert drafts.items("") == {}


def test_a_deleted_side_line_comes_back_with_its_notes_and_leaves_newer_ones():
    lines = Lines(game({}), 1)
    lines.play("took Odani")
    first = lines.at
    first.note = "Old"
    lines.play("failed")
    lines.at.note = "Deleted"
    before = lines.as_json()
    lines.remove(lines.at)
    first.note = "New"
    lines.at = lines.restore(before)
    assert lines.match().notes == {2: "New", 3: "Deleted"}
