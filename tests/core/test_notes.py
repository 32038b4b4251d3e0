"""Notes in matches, records and links."""

from random import Random

import pytest

from pygame_core import GAMES, Refusal, read_game, write_link, write_record
from pygame_core.link import find_fragment, first_shown, replay_fragment, write_fragment
from pygame_core.notes import LONGEST_IN_ALL, LONGEST_NOTE, MOST_NOTES
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, new_match, play_on

PIECES = [
    *"aZ09 #:：-*_>|.,\"'`()\n\t\u200b\u200f\u202e\u2028\u00a0",
    *("note", "drop", "seed: 5", "Åäö é", "e\u0301", "שלום", "城", "👨‍👩‍👧", "❤️", "<b>&amp;"),
    *("---", "```", "12. ", "https://example.com/#g1-abc", "%41"),
]
PROSE = (
    "Ann could have taken Edo here, but she keeps her dice for the larger castle. "
    "It is a brave choice, and the only one that leaves Bo without a good reply."
)


def annotated(game="age-of-war", notes=None):
    match = play_on(new_match(game), events=12)
    match.annotate(notes or {0: "Before", 5: "Two\nlines", 12: "Last"})
    return match


def refusal_of(source):
    with pytest.raises(Refusal) as caught:
        read_game(source)
    return str(caught.value)


@pytest.mark.parametrize("game", GAMES)
def test_any_notes_come_back_from_a_record_and_a_link(game):
    random, whole = Random(1), play_on(new_match(game), events=20)
    for _ in range(150):
        match = whole.copy(random.randrange(21))
        for _ in range(random.randrange(5)):
            text = "".join(random.choices(PIECES, k=random.randrange(8)))
            match.annotate({random.randint(0, len(match.steps)): text})
        for written in (write_record(match), write_link(match, "https://example.com/")):
            read = read_game(written)
            assert (read.header, read.events) == (match.header, match.events)
            assert read.notes == match.notes


@pytest.mark.parametrize(
    "line",
    [
        "note {}",
        "NOTE\t  {}  ",
        "Note: {}",
        "Note:{}",
        "Note : {}",
        "ｎｏｔｅ：{}",
        "no\u200bte {}\u200e",
        "12. note {}",
        "- Note. {}",
        "> > note {}",
        "**Note:** {}",
        "**Note**: {}",
        "`note {}`",
        "“note {}”",
        "\x1b[32mnote {}\x1b[0m",
    ],
)
def test_a_typed_note_keeps_its_text(line):
    text = "Ödön's #1 idea: take EDO -> win! 🏯"
    assert read_game(f"{AGE}failed\n{line.format(text)}\nfailed").notes == {1: text}


def test_notes_may_stand_anywhere_and_are_no_events():
    match = read_game(
        f"Note: above\n{AGE}note seed: 5\n{ALL_BUT_GIFU_AND_ODANI}note\n# private\n"
        "took Gifu\ntook Odani\nnote The end.\nnote Really."
    )
    assert match.notes == {0: "above\nseed: 5", 2: "The end.\nReally."}
    assert (match.header.title, match.header.seed, len(match.steps)) == (None, None, 2)


def test_a_plain_line_above_the_header_is_still_the_title():
    match = read_game(f"Note to self\n{AGE}")
    assert (match.header.title, match.notes) == ("Note to self", {})
    match = read_game(f"The final\nnote Hello\n{AGE}")
    assert (match.header.title, match.notes) == ("The final", {0: "Hello"})


@pytest.mark.parametrize("line", ["notes are fun", "note-taking", "notebook"])
def test_other_words_begin_no_note(line):
    assert refusal_of(f"{AGE}failed\n{line}").startswith(f"line 5: “{line}” cannot be read")


def test_limits_are_refused_with_their_line():
    full = f"note {'x' * LONGEST_NOTE}\n"
    most = AGE + (full + "failed\n") * (LONGEST_IN_ALL // LONGEST_NOTE)
    assert read_game(write_link(read_game(most))).notes == read_game(most).notes
    assert refusal_of(most + "note y") == (
        "line 24: The notes of one game may have at most 5000 characters in all."
    )
    assert refusal_of(AGE + full + "note y") == (
        "line 5: The note at one move may have at most 500 characters."
    )
    assert refusal_of(AGE + "note x\nfailed\n" * (MOST_NOTES + 1)) == (
        "line 404: One game may have notes at no more than 200 moves."
    )
    assert refusal_of(AGE + "note a\x1b[2J") == (
        "line 4: “note” holds a character that cannot be shown."
    )
    assert refusal_of("note alone").startswith("line 1: The header has no “game” line.")


def test_a_refused_note_changes_nothing():
    match = annotated()
    with pytest.raises(Refusal):
        match.annotate({0: "", 1: "x" * (LONGEST_NOTE + 1)})
    with pytest.raises(ValueError, match="no such position"):
        match.annotate({13: "Too late"})
    assert match.notes == annotated().notes


def test_copies_and_cuts_keep_the_notes_up_to_there():
    match = annotated()
    assert match.copy(5).notes == {0: "Before", 5: "Two\nlines"}
    assert match.with_note(5, " ").notes == {0: "Before", 12: "Last"}
    assert list(match.with_note(3, "New").notes) == [0, 3, 5, 12]
    assert match.without_notes().notes == {}
    assert match.notes == annotated().notes
    match.rewind(4)
    assert match.notes == {0: "Before"}


def test_any_changed_letter_of_a_link_with_notes_is_refused():
    fragment = write_fragment(annotated())
    for place in range(3, len(fragment)):
        other = "b" if fragment[place] == "a" else "a"
        refusal_of(f"#{fragment[:place]}{other}{fragment[place + 1 :]}")
        refusal_of(f"#{fragment[:place]}")


def test_prose_takes_less_room_in_a_link_than_on_the_page():
    match = annotated(notes={3: PROSE})
    assert len(write_fragment(match)) - len(write_fragment(match.without_notes())) < len(PROSE)


def test_a_range_is_found_in_a_message_wherever_its_line_breaks():
    fragment = replay_fragment(annotated(), 10)
    assert fragment.startswith("watch-from-10-g1-")
    assert (first_shown(fragment), read_game(fragment).notes) == (10, {12: "Last"})
    for place in range(len(fragment)):
        message = f"See https://example.com/#{fragment[:place]}\n> {fragment[place:]}, and enjoy"
        assert find_fragment(message) == fragment


def test_a_replay_of_a_whole_game_has_the_plain_address():
    fragment = replay_fragment(annotated())
    assert (fragment, first_shown(fragment)) == ("watch-" + write_fragment(annotated()), 0)
