"""The game record: a header of `key: value` lines, then one event a line."""

import re

from pygame_core.errors import BadSetUp, Refusal, Unreadable
from pygame_core.game import Option
from pygame_core.header import FORMAT, read_header
from pygame_core.match import Match

LARGEST_RECORD = 1_000_000


def write_record(match: Match) -> str:
    game, *others = match.header.lines()
    header = [game, Option("format", 0, str(FORMAT)), *others]
    lines = [f"{line.label}: {line.value}" for line in header]
    return "\n".join([*lines, "", *match.events]).rstrip() + "\n"


def read_record(source: str | bytes) -> Match:
    """Replay a record. A `Refusal` names the line, the cause and what would be legal there."""
    numbered = enumerate(re.split("\r\n|\r|\n", decode(source)), 1)
    stripped = ((number, line.strip()) for number, line in numbered)
    lines = [(number, line) for number, line in stripped if line and line[0] != "#"]
    if not lines:
        raise _at(1, Unreadable("empty"))
    header_size = next((i for i, (_, line) in enumerate(lines) if ":" not in line), len(lines))
    match = _open(lines, header_size)
    for number, line in lines[header_size:]:
        try:
            if ":" in line:
                raise Unreadable("late_key", match.state.expected(), key=line.partition(":")[0])
            match.play(line)
        except Refusal as refusal:
            raise _at(number, refusal) from None
    return match


def decode(source: str | bytes, limit: int = LARGEST_RECORD) -> str:
    """Text from a file saved as UTF-8, UTF-16 or Windows-1252."""
    if len(source) > limit or (
        isinstance(source, str) and len(source.encode("utf-8", "replace")) > limit
    ):
        raise Unreadable("too_large")
    if isinstance(source, str):
        return source.lstrip("\ufeff")
    try:
        text = _decode_bytes(source)
    except UnicodeDecodeError:
        raise Unreadable("not_text") from None
    if "\0" in text:
        raise Unreadable("not_text")
    return text.lstrip("\ufeff")


def _decode_bytes(data: bytes) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16")
    if b"\0" in data:
        # UTF-16 without a byte-order mark: the high byte of every Latin letter is zero.
        little_endian = data[1::2].count(0) >= data[::2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(b"\xef\xbb\xbf").decode("cp1252")


def _open(lines: list[tuple[int, str]], header_size: int) -> Match:
    options = [_read_option(line) for _, line in lines[:header_size]]
    try:
        return Match(read_header(options)[0])
    except BadSetUp as refusal:
        blamed = (i for i, option in enumerate(options) if option is refusal.option)
        index = next(blamed, min(header_size, len(lines) - 1))
        if refusal.option is None and any(":" in line for _, line in lines[header_size:]):
            # The header only seems incomplete, because a line in it lacks its colon.
            stray = Unreadable("not_a_key", ["key: value"], text=lines[index][1])
            raise _at(lines[index][0], stray) from None
        raise _at(lines[index][0], refusal) from None


def _read_option(line: str) -> Option:
    label, _, value = line.partition(":")
    label = " ".join(label.lower().split())
    seated = re.fullmatch("([a-z]+) ?0?([1-9][0-9]?)", label)
    return Option(seated[1], int(seated[2]), value) if seated else Option(label, 0, value)


def _at(line: int, refusal: Refusal) -> Refusal:
    refusal.line = line
    return refusal
