"""A game's poster art: the drawings that its posters have in common, each under a number.

Snippets in other people's pages hold these numbers, so a file of art never changes. What a board
draws differently in a later release is not found in it, and is written out in the poster instead.
"""

import json
import zlib
from collections.abc import Iterable
from typing import Any

from app.features.embeds.posters.rows import Row

EDITION = 1
_GZIP = 31


def file_name(game: str) -> str:
    return f"{game}-poster-{EDITION}.bin"


class Art:
    def __init__(self, packed: bytes | None = None) -> None:
        """Without a file, as for a game that has none, everything is written out."""
        entries = json.loads(zlib.decompress(packed, _GZIP)) if packed else []
        self.numbers: dict[Row, int] = {_tuples(row): n for n, row in enumerate(entries)}

    def shortened(self, row: Row) -> Row | int:
        """With a number in place of every part that is in the art."""
        if row[0] == "Group":
            row = "Group", self.all_shortened(row[1]), *row[2:]
        elif row[0] == "Theme":
            row = "Theme", self.all_shortened(row[1]), self.all_shortened(row[2])
        return self.numbers.get(row, row)

    def all_shortened(self, rows: Iterable[Row]) -> tuple[Row | int, ...]:
        return tuple([self.shortened(row) for row in rows])


def _tuples(row: list[Any]) -> Row:
    return tuple([_tuples(field) if type(field) is list else field for field in row])
