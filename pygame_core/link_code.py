"""A whole match as a short code, for links and saves. See docs/reference/formats.md."""

import re
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from pygame_core.errors import BadSetUp, Refusal, Unreadable
from pygame_core.game import Option
from pygame_core.header import read_header
from pygame_core.link_notes import note_symbols, read_notes
from pygame_core.link_steps import MOST_EVENTS, EventReader, event_symbols
from pygame_core.link_text import read_text, text_symbols
from pygame_core.match import Match
from pygame_core.notes import check_length
from pygame_core.range_coder import Symbol, Unpacker, number, pack

VERSIONS = (1, 2)
LONGEST_CODE = 12_000
# The rest are part of the versions: changing one would break every link.
_HEADER_LINES = 64
_SEATS = 16
_HALF_WORD = 1 << 16
_LONGEST_PIECE, _FULL_PIECE = 511, 508
"""Bytes of a value. A full piece, which has no room for every letter, is followed by another."""
_MOST_PIECES = 8
_NOTES = "notes"
"""The key of a last header line that counts them. An older reader names it as unknown."""
_SERIES = re.compile("(.+), game ([0-9]+), wins (.+)")
"""Version 2 stores only these parts of a `series` line."""


def write_annotated_code(match: Match, version: int = 1) -> str:
    if len(match.steps) > MOST_EVENTS[version]:
        raise Refusal("game_too_long")
    check_length(match.notes)
    lines = match.header.lines()
    if match.notes:
        lines.append(Option(_NOTES, 0, str(len(match.notes))))
    symbols = _count_symbols(len(lines))
    for line in lines:
        symbols += _line_symbols(line, version)
    symbols.append(number(_header_sum(lines) % _HALF_WORD, _HALF_WORD))
    symbols += event_symbols(match, version)
    symbols += note_symbols(match.notes, len(match.steps))
    symbols += [number(half, _HALF_WORD) for half in _checksum(lines, match)]
    code = pack(symbols)
    if len(code) > LONGEST_CODE:
        raise Refusal("game_too_long")
    return code


def read_leading_code(text: str, version: int = 1) -> tuple[Match, str]:
    """The match that a text begins with, and its code, which the caller compares with the text.

    No letters after a code can change what it says.
    """
    try:
        source = _Source(text)
        lines = [_read_line(source, version) for _ in range(_read_count(source))]
        if source.number(_HALF_WORD) != _header_sum(lines) % _HALF_WORD:
            raise ValueError("the header's checksum differs")
        has_notes = bool(lines) and lines[-1].label == _NOTES
        match = Match(read_header(lines[:-1] if has_notes else lines)[0])
        EventReader(source, match, version).read()
        if has_notes:
            match.annotate(read_notes(source, int(lines[-1].value), len(match.steps)))
        if (source.number(_HALF_WORD), source.number(_HALF_WORD)) != _checksum(lines, match):
            raise ValueError("the checksum differs")
    except BadSetUp:
        # The header arrived whole, so its own fault is the news: a newer key, for instance.
        raise
    except ValueError:
        raise Unreadable("link_damaged") from None
    return match, source.code_so_far()


class _Source(Unpacker):
    def code_so_far(self) -> str:
        return pack(self._symbols)


def _count_symbols(lines: int) -> list[Symbol]:
    """The highest number says that another follows, to be added."""
    most = _HEADER_LINES - 1
    parts = [lines] if lines < most else [most, lines - most]
    return [number(part, _HEADER_LINES) for part in parts]


def _read_count(source: Unpacker) -> int:
    lines = source.number(_HEADER_LINES)
    return lines + source.number(_HEADER_LINES) if lines == _HEADER_LINES - 1 else lines


def _header_sum(lines: Sequence[Option]) -> int:
    return crc32("".join(f"{line.label}: {line.value}\n" for line in lines).encode())


def _checksum(lines: Sequence[Option], match: Match) -> tuple[int, int]:
    """Covers the dice and the outcome too, so a changed engine cannot open another game."""
    outcome = " ".join(map(str, [*match.state.scores(), "/", *match.winners]))
    notes = [f"{position} {note}" for position, note in match.notes.items()]
    text = "\n".join([*match.events, outcome, *notes])
    return divmod(crc32(text.encode(), _header_sum(lines)), _HALF_WORD)


@lru_cache(maxsize=64)
def _line_symbols(line: Option, version: int) -> tuple[Symbol, ...]:
    seat = [number(line.seat, _SEATS)] if line.seat else []
    flag = number(bool(line.seat), 2)
    series = version > 1 and line.key == "series" and _SERIES.fullmatch(line.value)
    parts = series.groups() if series else [line.value]
    value = (symbol for part in parts for symbol in _value_symbols(part, version))
    return (*text_symbols(line.key, version), flag, *seat, *value)


def _value_symbols(value: str, version: int = 1) -> list[Symbol]:
    piece = value.encode()[:_LONGEST_PIECE].decode(errors="ignore")
    is_full = len(piece.encode()) >= _FULL_PIECE
    rest = _value_symbols(value[len(piece) :], version) if is_full else []
    return text_symbols(piece, version) + rest


def _read_value(source: Unpacker, version: int = 1) -> str:
    pieces = []
    for _ in range(_MOST_PIECES):
        pieces.append(read_text(source, version))
        if len(pieces[-1].encode()) < _FULL_PIECE:
            return "".join(pieces)
    raise ValueError("no value is so long")


def _read_line(source: Unpacker, version: int) -> Option:
    key = read_text(source, version)
    seat = source.number(_SEATS) if source.number(2) else 0
    if version > 1 and key == "series":
        id, game, wins = (_read_value(source, version) for _ in range(3))
        return Option(key, seat, f"{id}, game {game}, wins {wins}")
    return Option(key, seat, _read_value(source, version))
