"""The game record: a header of `key: value` lines, then one event a line."""

import json
import re
from codecs import BOM_UTF8
from contextlib import suppress
from itertools import islice

from pygame_core.errors import BadSetUp, Refusal, Unreadable
from pygame_core.game import Option
from pygame_core.games import GAMES
from pygame_core.header import ALL_KEYS, FORMAT, read_header
from pygame_core.match import ASIDES, MOST_STEPS, Match
from pygame_core.notes import LONGEST_IN_ALL, note_lines, read_note
from pygame_core.typed import Line, lines_in, plain_words, words

LARGEST_RECORD = 5_000_000
"""In bytes of a file or characters of a text. No record that `write_record` writes is larger."""
MOST_HEADER_LINES = 200
_MOST_LINES = MOST_HEADER_LINES + MOST_STEPS + LONGEST_IN_ALL
_VERBS = set(ASIDES).union(*(game.verbs for game in GAMES.values()))
_COLON = re.compile("[:：﹕︓꞉∶]")


def write_record(match: Match) -> str:
    """For people, and so only what is `public`."""
    return write_whole_record(match.public())


def write_whole_record(match: Match) -> str:
    game, *others = match.header.lines()
    header = [game, Option("format", 0, str(FORMAT)), *others]
    lines = [f"{line.label}: {line.value}".rstrip() for line in header]
    for position, event in enumerate(["", *match.events]):
        lines += [event, *note_lines(match.notes.get(position, ""))]
    return "\n".join(lines).rstrip() + "\n"


def read_record(source: str | bytes) -> Match:
    """Replay a record. A `Refusal` names the line, the cause and what would be legal there."""
    everything = list(islice(lines_in(decode(source)), _MOST_LINES + 1))
    if len(everything) > _MOST_LINES:
        raise _at(everything[-1].number, Unreadable("too_many_events", limit=MOST_STEPS))
    notes = _notes_among(everything)
    lines = [line for line in everything if line.number not in notes]
    if not everything:
        raise _at(1, Unreadable("empty"))
    title = lines.pop(0) if _begins_with_title(lines[:MOST_HEADER_LINES]) else None
    header: list[tuple[Line, Option]] = []
    for line in lines:
        if (option := read_option(line)) is None:
            break
        if len(header) == MOST_HEADER_LINES:
            raise _at(line.number, Unreadable("long_header", limit=MOST_HEADER_LINES))
        header.append((line, option))
    events = lines[len(header) :]
    if title:
        _check_title(title, [option for _, option in header])
        header.append((title, Option("title", 0, title.text)))
    match = _open(header, events[:MOST_HEADER_LINES], everything[-1])
    in_header = {line.number for line, _ in header}
    for line in everything:
        if line.number in in_header:
            continue
        try:
            if line.number in notes:
                _add_note(match, notes[line.number])
                continue
            if _has_known_key(line):
                key = _COLON.split(line.item)[0]
                raise Unreadable("late_key", match.state.expected(), key=key)
            match.play(line.item)
        except Refusal as refusal:
            raise _at(line.number, refusal) from None
    return match


def _notes_among(lines: list[Line]) -> dict[int, str]:
    """By line number. One plain line above the header is the title, even "Note to self"."""
    notes = {line.number: note for line in lines if (note := read_note(line)) is not None}
    if _begins_with_title(lines[:MOST_HEADER_LINES]) and _has_known_key(lines[1]):
        notes.pop(lines[0].number, None)
    return notes


def _add_note(match: Match, text: str) -> None:
    if text:
        position = len(match.steps)
        match.annotate({position: f"{match.notes.get(position, '')}\n{text}"})


def read_option(line: Line) -> Option | None:
    """The line as `key: value`, unless it is an event or has no colon."""
    colon = _COLON.search(line.text) and _COLON.search(line.item)
    if not colon:
        return None
    label, value = line.item[: colon.start()], line.item[colon.end() :]
    option = _option(label, value)
    if option.pattern not in ALL_KEYS and ("#" in label or _is_event(line)):
        return None
    return option


def decode(source: str | bytes, limit: int = LARGEST_RECORD) -> str:
    """Text from a file saved as UTF-8, UTF-16 or Windows-1252."""
    if len(source) > limit:
        raise Unreadable("too_large")
    if isinstance(source, str):
        return source.lstrip("\ufeff")
    try:
        return source.decode(json.detect_encoding(source)).lstrip("\ufeff")
    except (UnicodeError, LookupError):  # The browser's Python has no UTF-32.
        return source.removeprefix(BOM_UTF8).decode("cp1252", "replace")


def _option(label: str, value: str) -> Option:
    key = " ".join(words(label)) or label.strip()
    seated = re.fullmatch("([a-z]+(?: [a-z]+)?) ?0?([1-9][0-9]?)", key)
    return Option(seated[1], int(seated[2]), value) if seated else Option(key, 0, value)


def _is_event(line: Line) -> bool:
    return not _VERBS.isdisjoint(plain_words(line.item)[:1])


def _has_known_key(line: Line) -> bool:
    option = read_option(line)
    return option is not None and option.pattern in ALL_KEYS


def _with_colon(line: Line) -> Option | None:
    """The header line that this would be, had it a colon after a known key."""
    parts = line.item.replace("=", " ").split(maxsplit=3)
    options = (_option(" ".join(parts[:size]), " ".join(parts[size:])) for size in (3, 2, 1))
    return next((option for option in options if option.pattern in ALL_KEYS), None)


def _begins_with_title(lines: list[Line]) -> bool:
    if not any(map(_has_known_key, lines[1:])):
        return False
    option = read_option(lines[0])
    if option is None:
        return True
    # "Friday at 19:30" and "Age of War: the final" are titles, but "colour: red" is a wrong key.
    like_a_key = " " not in option.key and not option.value.startswith("//")
    set_apart = lines[1].number > lines[0].number + 1 or not option.value.startswith(" ")
    return option.pattern not in ALL_KEYS and not like_a_key and set_apart


def _check_title(title: Line, options: list[Option]) -> None:
    """A header line that lacks its colon, or an event, must not pass for the title."""
    meant, mistake = _with_colon(title), None
    with suppress(Refusal):
        if meant and meant.key != "title":
            read_header([meant, *options])
            mistake = Unreadable("not_a_key", ["key: value"], text=title.text)
        else:
            Match(read_header(options)[0]).play(title.item)
            mistake = Unreadable("early_event", event=title.item)
    if mistake:
        raise _at(title.number, mistake)


def _open(header: list[tuple[Line, Option]], events: list[Line], last: Line) -> Match:
    try:
        return Match(read_header([option for _, option in header])[0])
    except BadSetUp as refusal:
        blamed = next((line for line, option in header if option is refusal.option), None)
        if events and refusal.code in ("missing_key", "army_size", "no_such_seat"):
            # The header may only seem incomplete, because a line in it ended it too soon.
            stray, late = events[0], any(map(_has_known_key, events))
            if late and _is_event(stray):
                raise _at(stray.number, Unreadable("early_event", event=stray.item)) from None
            if late or _with_colon(stray):
                cause = Unreadable("not_a_key", ["key: value"], text=stray.text)
                raise _at(stray.number, cause) from None
        raise _at((blamed or (events[0] if events else last)).number, refusal) from None


def _at(line: int, refusal: Refusal) -> Refusal:
    refusal.line = line
    return refusal
