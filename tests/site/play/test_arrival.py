"""A game that arrives by link or in a file, and what becomes of the version that is here."""

import pytest

from app.play.arrival import arrive
from app.play.starting.new_games import rematch
from app.saves.participation import Origin, Role
from pygame_core import Seat, read_game
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, new_match, play_on
from tests.site.devices import new_library, own_save, part_in, saved

START, MOVED, OTHER = "roll 1123ACD", "roll 1123ACD\ndrop", "roll 1111111"
ENDING = ALL_BUT_GIFU_AND_ODANI + "took Gifu\ntook Odani"


def version(events, *lines):
    return read_game("\n".join([AGE + "id: x\nseed: 1", *lines, events]))


def holding(match, mine=None):
    library = new_library()
    saved(library, match, mine)
    return library


def test_an_unknown_game_asks_for_no_choice():
    arrival = arrive(new_library(), version(START))
    assert arrival.relation is None
    assert (arrival.needs_choice, arrival.is_outdated, arrival.needs_seats) == (False,) * 3


@pytest.mark.parametrize(
    ("record", "mine", "origin", "you", "here"),
    [
        (AGE + "bot 1: novice", None, Origin.IMPORTED, 1, {1}),
        (AGE + "play: link", [1], Origin.INVITED, 1, {1}),
        (AGE + "play: link\n" + ENDING, None, Origin.INVITED, None, set()),
    ],
    ids=["running", "invitation", "finished"],
)
def test_whose_seats_an_unknown_game_has(record, mine, origin, you, here):
    part = arrive(new_library(), read_game(record)).accept(mine).participation
    assert (part.origin, part.you, part.here) == (origin, you, here)


@pytest.mark.parametrize(
    ("events", "asks"), [("", False), (START, False), (MOVED, False), (OTHER, True)]
)
def test_a_link_asks_only_if_the_games_have_parted(events, asks):
    arrival = arrive(holding(version(START)), version(events, "title: Theirs"))
    assert (arrival.needs_choice, arrival.is_outdated) == (asks, False)


@pytest.mark.parametrize(
    ("own", "theirs", "events", "asks", "title"),
    [
        ("Mine", "", MOVED, False, "Mine"),
        ("", "Theirs", MOVED, False, "Theirs"),
        ("Mine", "Mine", MOVED, False, "Mine"),
        ("Mine", "Theirs", MOVED, True, "Theirs"),
        ("Mine", "", START, True, ""),
        ("Mine", "Mine", OTHER, True, "Mine"),
    ],
)
def test_a_file_asks_before_it_replaces_a_title_or_a_move(own, theirs, events, asks, title):
    library = holding(version(START, f"title: {own}"))
    arrival = arrive(library, version(events, f"title: {theirs}"), in_file=True)
    assert arrival.needs_choice is asks
    arrival.accept()
    save = library.get("x")
    assert (save.title, save.renamed > 0) == (title, title != own)


def test_a_title_that_a_link_brings_is_not_a_renaming():
    library = holding(version(START))
    arrive(library, version(MOVED, "title: Theirs")).accept()
    assert (library.get("x").title, library.get("x").renamed) == ("Theirs", 0)


def test_a_file_keeps_the_title_of_a_game_by_link():
    session = arrive(new_library(), version(START, "play: link", "title: Final"), True).accept([0])
    assert session.match.header.title == "Final"


def test_a_file_that_changes_the_seats_changes_my_part():
    library = holding(version(START, "bot 2: novice", "play: link"))
    session = arrive(library, version(START, "play: link"), in_file=True).accept()
    assert session.participation.roles == (Role.OWNER, Role.FRIEND)


def test_keeping_both_cannot_shed_the_marks_of_help():
    library = holding(version(START, "help: hint"))
    copy = arrive(library, version(OTHER, "help: undo"), in_file=True).keep_both()
    assert (copy.match.header.help, copy.slot != "x") == (("hint", "undo"), True)


def test_when_both_are_kept_a_friends_next_link_continues_theirs():
    library, theirs = holding(version(START, "play: link"), [0]), version(OTHER, "play: link")
    assert arrive(library, theirs).keep_both().match.events == theirs.events
    play_on(theirs, events=len(theirs.steps) + 1)
    later = arrive(library, theirs)
    assert (later.needs_choice, later.accept().match.events) == (False, theirs.events)
    assert len(library.everything()[0]) == 2


def test_a_save_whose_code_is_damaged_is_set_aside():
    library = new_library()
    damaged = library.put(own_save("x", version(START), 1)._replace(code="g1-abc"))
    assert arrive(library, version(MOVED)).saved is None
    assert [library.text("x"), *library.store.items("").values()] == [None, damaged]


def test_my_seat_is_known_only_for_the_very_next_game_of_a_series():
    first = play_on(new_match("to-war", id="first", by_link=True))
    second, part = rematch(first, part_in(first, [0]))
    third, _ = rematch(second, part)
    assert arrive(holding(first, [1]), third).needs_seats
    assert arrive(holding(second, [0]), third).accept().here == {1}


def test_a_game_with_a_bot_in_my_seat_is_no_rematch_of_mine():
    first = play_on(new_match("to-war", id="first", by_link=True))
    second, _ = rematch(first, part_in(first, [0]))
    second.relabel(second.header._replace(seats=(Seat("Bo", "novice"), Seat("Ann"))))
    assert arrive(holding(first, [1]), second).needs_seats
