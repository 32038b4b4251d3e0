"""A whole match as a short code, for links and saves. See docs/reference/formats.md."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from pygame_core.chance import seeded_event
from pygame_core.errors import BadSetUp, Refusal, Unreadable
from pygame_core.game import Option
from pygame_core.header import read_header
from pygame_core.link_notes import note_symbols, read_notes
from pygame_core.link_text import read_text, text_symbols
from pygame_core.match import RESEED, Match, Step
from pygame_core.notes import check_length
from pygame_core.range_coder import Symbol, Unpacker, number, pack, rarely
from pygame_core.state import State

MOST_EVENTS = 4000
LONGEST_CODE = 12_000
# The rest are part of version 1: changing one would break every link.
_EVENT_COUNTS = 5001
_HEADER_LINES = 64
_SEATS = 16
_HALF_WORD = 1 << 16
_UNUSUAL_RARITY = 256
_LONGEST_PIECE, _FULL_PIECE = 511, 508
"""Bytes of a value. A full piece, which has no room for every letter, is followed by another."""
_MOST_PIECES = 8
_NOTES = "notes"
"""The key of a last header line that counts them. An older reader names it as unknown."""
_RESEED, _WRITTEN, _SHORTCUT = _UNUSUAL = range(3)


def write_code(match: Match) -> str:
    """The game alone, as other players' devices get it."""
    return write_annotated_code(match.without_notes() if match.notes else match)


def write_annotated_code(match: Match) -> str:
    if len(match.steps) > MOST_EVENTS:
        raise Refusal("game_too_long")
    check_length(match.notes)
    lines = match.header.lines()
    if match.notes:
        lines.append(Option(_NOTES, 0, str(len(match.notes))))
    symbols = _count_symbols(len(lines))
    for line in lines:
        symbols += _line_symbols(line)
    symbols.append(number(_header_sum(lines) % _HALF_WORD, _HALF_WORD))
    symbols.append(number(len(match.steps), _EVENT_COUNTS))
    for step in match.steps:
        symbols += _step_symbols(step)
    symbols += note_symbols(match.notes, len(match.steps))
    symbols += [number(half, _HALF_WORD) for half in _checksum(lines, match)]
    code = pack(symbols)
    if len(code) > LONGEST_CODE:
        raise Refusal("game_too_long")
    return code


def read_code(code: str) -> Match:
    """What `write_code` wrote, and so no notes."""
    if len(code) > LONGEST_CODE:
        raise Unreadable("link_too_long")
    match, used = read_leading_code(code)
    if used != code or match.notes:
        raise Unreadable("link_damaged")
    return match


def read_leading_code(text: str) -> tuple[Match, str]:
    """The match that a text begins with, and its code, which the caller compares with the text.

    No letters after a code can change what it says.
    """
    try:
        source = _Source(text)
        lines = [_read_line(source) for _ in range(_read_count(source))]
        if source.number(_HALF_WORD) != _header_sum(lines) % _HALF_WORD:
            raise ValueError("the header's checksum differs")
        has_notes = bool(lines) and lines[-1].label == _NOTES
        match = Match(read_header(lines[:-1] if has_notes else lines)[0])
        events = source.number(_EVENT_COUNTS)
        if events > MOST_EVENTS:
            raise ValueError("no link has so many events")
        for _ in range(events):
            _read_step(source, match)
        if has_notes:
            match.annotate(read_notes(source, int(lines[-1].value), events))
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
    state = match.state
    outcome = " ".join(map(str, [*state.scores(), "/", *state.winners()]))
    notes = [f"{position} {note}" for position, note in match.notes.items()]
    text = "\n".join([*match.events, outcome, *notes])
    return divmod(crc32(text.encode(), _header_sum(lines)), _HALF_WORD)


@lru_cache(maxsize=64)
def _line_symbols(line: Option) -> tuple[Symbol, ...]:
    seat = [number(line.seat, _SEATS)] if line.seat else []
    flag = number(bool(line.seat), 2)
    return (*text_symbols(line.key), flag, *seat, *_value_symbols(line.value))


def _value_symbols(value: str) -> list[Symbol]:
    piece = value.encode()[:_LONGEST_PIECE].decode(errors="ignore")
    is_full = len(piece.encode()) >= _FULL_PIECE
    return text_symbols(piece) + (_value_symbols(value[len(piece) :]) if is_full else [])


def _read_value(source: Unpacker) -> str:
    pieces = []
    for _ in range(_MOST_PIECES):
        pieces.append(read_text(source))
        if len(pieces[-1].encode()) < _FULL_PIECE:
            return "".join(pieces)
    raise ValueError("no value is so long")


def _read_line(source: Unpacker) -> Option:
    key = read_text(source)
    seat = source.number(_SEATS) if source.number(2) else 0
    return Option(key, seat, _read_value(source))


# A game is saved after every event; the cache spares working out the earlier ones again.
@lru_cache(maxsize=1500)
def _step_symbols(step: Step[State]) -> tuple[Symbol, ...]:
    state, event = step.before, step.event
    usual = rarely(False, _UNUSUAL_RARITY)
    if step.is_reseed:
        return (*_unusual(_RESEED), *text_symbols(str(step.seed)))
    if step.is_shortcut:
        return (*_unusual(_SHORTCUT), _one_of(state.shortcuts(), event))
    if step.is_move:
        return usual, _one_of(state.legal(), event)
    if step.seed is not None and event == seeded_event(state, step.seed):
        return (usual,)
    picks = [number(*pick) for pick in state.picks(event)]
    return (usual, *picks) if step.seed is None else (*_unusual(_WRITTEN), *picks)


def _unusual(kind: int) -> tuple[Symbol, Symbol]:
    return rarely(True, _UNUSUAL_RARITY), number(kind, len(_UNUSUAL))


def _one_of(events: Sequence[str], event: str) -> Symbol:
    return number(events.index(event), len(events))


def _read_step(source: Unpacker, match: Match) -> None:
    state = match.state
    kind = source.number(len(_UNUSUAL)) if source.is_rare(_UNUSUAL_RARITY) else None
    if kind == _RESEED:
        match.play(f"{RESEED} {read_text(source)}")
    elif not state.chance_due or kind == _SHORTCUT:
        events = state.legal() if kind is None else state.shortcuts()
        if not events:
            raise ValueError("no such event can come here")
        match.append(events[source.number(len(events))])
    elif kind == _WRITTEN or match.seed is None:
        match.append(state.chance(source.number))
    else:
        match.play_chance()
