"""The field of 3 columns and 4 rows, and the steps that units can take on it."""

from functools import cache

COLUMNS = 3
ROWS = 4
CELLS = tuple(f"{column}{row}" for row in "1234" for column in "abc")
CELL_INDEX = {name: index for index, name in enumerate(CELLS)}
FIRST_ROW = ((0, 1, 2), (9, 10, 11))
"""Where each player's cards enter the field."""
HOME = (range(6), range(6, 12))
"""The cells that each player's deal fills, in order."""


@cache
def steps_from(cell: int, seat: int, sideways: bool, diagonal: bool) -> tuple[int, ...]:
    """The cells on the field that a unit with these directions can step to."""
    row, column = divmod(cell, COLUMNS)
    forward = -1 if seat else 1
    offsets = [(forward, 0)]
    if sideways:
        offsets += [(0, -1), (0, 1)]
    if diagonal:
        offsets += [(forward, -1), (forward, 1)]
    return tuple(
        (row + down) * COLUMNS + column + across
        for down, across in offsets
        if 0 <= row + down < ROWS and 0 <= column + across < COLUMNS
    )
