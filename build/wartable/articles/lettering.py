"""Fits a picture's text as site/boot/painter.js does, without a browser to measure it."""

import struct
import zlib
from collections.abc import Iterator

from app.drawing.shapes import SMALLEST_TEXT, Text

_WOFF_HEADER, _WOFF_ENTRY = 44, 20
_UNICODE_MAP = 3, 1


class Ruler:
    """The widths of a WOFF font's characters, without kerning."""

    def __init__(self, woff: bytes) -> None:
        tables = dict(_tables(woff))
        (em,) = struct.unpack_from(">H", tables[b"head"], 18)
        (count,) = struct.unpack_from(">H", tables[b"hhea"], 34)
        advances = struct.unpack_from(f">{2 * count}H", tables[b"hmtx"])[::2]
        self._widths = {
            letter: advances[min(glyph, count - 1)] / em
            for letter, glyph in _glyphs(tables[b"cmap"])
        }

    def ems(self, text: str) -> float:
        return sum(self._widths.get(letter, 1.0) for letter in text)

    def fitted(self, shape: Text) -> tuple[int, list[str]]:
        """The largest size at which its lines fit, or else the smallest that may be read."""
        for size in range(max(SMALLEST_TEXT, round(shape.size)), SMALLEST_TEXT - 1, -1):
            lines = self._wrapped(shape.text, shape.width / size, shape.lines)
            if max(map(self.ems, lines)) * size <= shape.width:
                break
        return size, lines

    def _wrapped(self, text: str, room: float, most: int) -> list[str]:
        first, *words = text.split(" ")
        lines = [first]
        for word in words:
            if len(lines) < most and self.ems(f"{lines[-1]} {word}") > room:
                lines.append(word)
            else:
                lines[-1] += f" {word}"
        return lines


def _tables(woff: bytes) -> Iterator[tuple[bytes, bytes]]:
    for number in range(struct.unpack_from(">H", woff, 12)[0]):
        entry = _WOFF_HEADER + _WOFF_ENTRY * number
        tag, start, stored, length = struct.unpack_from(">4s3L", woff, entry)
        data = woff[start : start + stored]
        yield tag, zlib.decompress(data) if stored < length else data


def _glyphs(cmap: bytes) -> Iterator[tuple[str, int]]:
    """From the table's segments, in OpenType's format 4."""

    def word(place: int) -> int:
        return int.from_bytes(cmap[place : place + 2], "big")

    maps = (struct.unpack_from(">2HL", cmap, 4 + 8 * number) for number in range(word(2)))
    start = next(offset for *kind, offset in maps if tuple(kind) == _UNICODE_MAP)
    column = word(start + 6)
    for place in range(start + 14, start + 14 + column, 2):
        first, delta, offset = (place + 2 + column * n for n in (1, 2, 3))
        for code in range(word(first), word(place) + 1):
            listed = offset + word(offset) + 2 * (code - word(first))
            yield chr(code), ((word(listed) if word(offset) else code) + word(delta)) % 0x10000
