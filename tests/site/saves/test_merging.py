"""Any order and any repetition of merges give the same games, notes and progress."""

from random import Random

import pytest

from app.play.arrival import arrive
from app.play.note_saving import keep_notes
from app.play.session import Session, Source
from app.play.standings.results import own_games
from app.saves.attempts import ATTEMPT_PREFIX, Attempt
from app.saves.backup import write_backup
from app.saves.progress_logs import DAYS, PROGRESS_PREFIX
from pygame_core import GAMES, Header, Match, Seat, read_game, write_record
from pygame_core.chance import seeded_event
from pygame_core.link import read_link, write_fragment
from tests.site.devices import Disk, new_library, restore, saved

SEATS = Seat("Ann"), Seat("Bo", "novice")


def new_match():
    return Match(Header("to-war", SEATS, 7, GAMES["to-war"].standard_options(7), "g"))


def play(session, random, count):
    for _ in range(count):
        state = session.match.state
        if not state.over:
            event = seeded_event(state, 7) if state.chance_due else random.choice(state.legal())
            session.accept(Source.LINK, len(session.match.steps), [event])


def begun(count=8):
    library = new_library()
    play(saved(library, new_match()), Random(0), count)
    return library


def resume(library, slot="g"):
    return Session.resume(library, library.get(slot))


def note(library, position, text, slot="g"):
    match = library.get(slot).open()
    keep_notes(library, slot, match, match.copy(), match.with_note(position, text))


def backup_of(library):
    return write_backup(library.store).encode()


def restored(*backups):
    library = new_library()
    for backup in backups:
        restore(library, backup)
    return library


def contents(library):
    matches = [save.open() for save in library.everything()[0]]
    games = [(m.events, m.header.title, m.header.help, [*m.notes.items()]) for m in matches]
    progress = library.store.items(PROGRESS_PREFIX) | library.store.items(ATTEMPT_PREFIX)
    return sorted(games, key=repr), progress


def live_a_little(library, random):
    session = resume(library, random.choice(sorted(s.slot for s in library.everything()[0])))
    match random.randrange(7):
        case 0 | 1:
            play(session, random, random.randrange(1, 4))
        case 2 | 3:
            text = random.choice(["", "", "safe", "bold", "bold\nand right"])
            note(library, random.choice([2, len(session.match.steps)]), text, session.slot)
        case 4:
            library.rename(library.get(session.slot), random.choice(["One", "Two"]))
        case 5:
            session.note_help(random.choice(["hint", "odds"]))
        case 6:
            DAYS.add(library.store, f"{20_000 + random.randrange(9)} 60")
            attempt = Attempt(random.choice(["", "a", "b"]), 2, random.choice(["", "", "x", "y"]))
            library.store.set(ATTEMPT_PREFIX + "to-war.2026-12-30", attempt.text())


@pytest.mark.parametrize("seed", range(25))
def test_any_order_and_repetition_of_backups_agree(seed):
    random, backups = Random(seed), [backup_of(begun(4))]
    devices = [restored(*backups) for _ in range(3)]
    for _ in range(14):
        live_a_little(device := random.choice(devices), random)
        if random.random() < 0.3:
            restore(device, random.choice(backups))
        backups.append(backup_of(device))

    expected = contents(restored(*backups))
    assert contents(restored(*random.sample(backups * 2, 2 * len(backups)))) == expected
    for device in devices:
        for backup in random.sample(backups, len(backups)):
            restore(device, backup)
        assert contents(device) == expected
    histories = [game[0] for game in expected[0]]
    assert not [a for a in histories for b in histories if a is not b and b[: len(a)] == a]


def test_a_game_played_differently_on_two_devices_is_two_saves_on_each():
    a, b = begun(), begun()
    for seed, device in enumerate((a, b)):
        play(resume(device), Random(seed), 99)
    for _ in range(2):
        restore(a, backup_of(b))
        restore(b, backup_of(a))
    assert contents(a) == contents(b)
    assert [len(own_games(each.everything()[0], "to-war")) for each in (a, b)] == [2, 2]


@pytest.mark.parametrize("in_file", [False, True])
def test_keeping_both_twice_keeps_each_once(in_file):
    mine, other = begun(), begun()
    for seed, device in enumerate((mine, other)):
        play(resume(device), Random(seed), 99)
    record = write_record(other.get("g").open())
    for _ in range(3):
        kept = arrive(mine, read_game(record), in_file).keep_both()
        assert kept.match.events == other.get("g").open().events
    saves = mine.everything()[0]
    assert (len(saves), len(own_games(saves, "to-war"))) == (2, 1)


def test_an_older_backup_or_link_brings_back_no_deleted_note_and_no_old_wording():
    library = begun()
    note(library, 2, "Secret plan")
    note(library, 4, "Bo is wining")
    backup, link = backup_of(library), write_fragment(library.get("g").open())
    note(library, 2, "")
    note(library, 4, "Bo is winning")
    play(resume(library), Random(1), 2)
    restore(library, backup)
    arrive(library, read_link(link)).accept()
    assert library.get("g").open().notes == {4: "Bo is winning"}
    assert restored(backup, backup_of(library)).get("g").open().notes == {4: "Bo is winning"}


def test_a_note_that_is_written_again_stands():
    library = begun()
    note(library, 2, "Bold")
    note(library, 2, "")
    erased = backup_of(library)
    note(library, 2, "Bold")
    restore(library, erased)
    assert library.get("g").open().notes == {2: "Bold"}


def test_undo_moves_a_note_and_an_older_backup_does_not_double_it():
    library = begun()
    note(library, 8, "Here")
    backup, session = backup_of(library), resume(library)
    session.accept(Source.UNDO, 6, ())
    restore(library, backup)
    assert sum("Here" in text for text in library.get("g").open().notes.values()) == 1


@pytest.mark.parametrize("notes", [{}, {3: "Moved"}, {2: "Reworded"}])
def test_an_edited_record_has_just_its_own_notes(notes):
    library = begun()
    note(library, 2, "Moved")
    backup, edited = backup_of(library), library.get("g").open().without_notes()
    edited.annotate(notes)
    arrival = arrive(library, read_game(write_record(edited)), in_file=True)
    assert arrival.needs_choice
    arrival.accept()
    restore(library, backup)
    assert [save.open().notes for save in library.everything()[0]] == [notes]


def test_correcting_an_early_event_in_a_record_moves_no_later_note():
    library = new_library(Disk())
    header = Header("age-of-war", (Seat("Ann"), Seat("Bo")), id="g")
    saved(library, Match(header, ["roll 1 1 1 1 1 1 1", "drop", "roll 2 2 2 2 2 2", "drop"]))
    note(library, 4, "Late")
    record = write_record(library.get("g").open()).replace("1 1 1 1 1 1 1", "1 1 1 1 1 1 2")
    assert arrive(library, read_game(record), in_file=True).accept().match.notes == {4: "Late"}
