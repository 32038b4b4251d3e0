"""A start from any position: the header's `field N` and `fallen N` lines."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import repeat

from pygame_core.errors import BadSetUp
from pygame_core.game import Option
from pygame_core.to_war.armies import ARMY_SIZE, Unit
from pygame_core.to_war.field import CELL_INDEX, CELLS
from pygame_core.to_war.rules import Piece, ToWar, turn_with
from pygame_core.typed import plain_words

_NOTHING = ("none", "empty")
_FILLERS = ("on", "at", "and", "x")
_COUNT = re.compile("x?([1-9][0-9]{0,8})x?")


def position_options(
    field: Sequence[Piece | None], fallen: Sequence[Sequence[Unit]]
) -> list[Option]:
    """The header lines for these units, whether or not a game can start from them."""
    lines = []
    for seat, discards in enumerate(fallen):
        cells = zip(CELLS, field, strict=True)
        units = [f"{cell} {own.unit.name}" for cell, own in cells if own and own.seat == seat]
        lines.append(Option("field", seat + 1, ", ".join(units)))
        lines.append(Option("fallen", seat + 1, ", ".join(unit.name for unit in discards)))
    return lines


def read_position(undealt: ToWar, lines: Sequence[Option]) -> ToWar:
    """Take the units that the lines name out of the full reserves. Raises `BadSetUp`."""
    for seat in (1, 2):
        if not any((line.key, line.seat) == ("field", seat) for line in lines):
            raise BadSetUp("missing_key", lines[-1], key=f"field {seat}")
    field = list(undealt.field)
    piles = [list(reserve) for reserve in undealt.reserves]
    discards: list[tuple[Unit, ...]] = [(), ()]
    for line in lines:
        seat = line.seat - 1
        units = {unit.name: unit for unit in undealt.armies[seat].units}
        if line.key == "fallen":
            names = _fallen_names(line, units)
            discards[seat] = tuple(_take(piles[seat], units, name, line) for name in names)
            continue
        for cell, name in _placements(line, units):
            if field[CELL_INDEX[cell]]:
                raise BadSetUp("cell_taken", line, cell=cell)
            field[CELL_INDEX[cell]] = Piece(seat, _take(piles[seat], units, name, line))
    first, second = map(len, piles)
    if second - first not in (0, 1):
        raise BadSetUp("uneven_reserves", lines[-1], first=first, second=second)
    if not second:
        raise BadSetUp("no_reserves", lines[-1])
    reserves = tuple(map(tuple, piles))
    turn = turn_with(first + second)
    return ToWar(undealt.armies, reserves, tuple(field), tuple(discards), second - first, turn)


def _take(pile: list[Unit], units: dict[str, Unit], name: str, line: Option) -> Unit:
    if name not in units:
        raise BadSetUp("no_such_unit", line, list(units), seat=line.seat, unit=name)
    if units[name] not in pile:
        raise BadSetUp("too_many_units", line, seat=line.seat, unit=name, count=units[name].copies)
    pile.remove(units[name])
    return units[name]


def _is_filler_or_count(word: str) -> bool:
    return word in _FILLERS or bool(_COUNT.fullmatch(word))


def _words(line: Option, names: Collection[str]) -> list[str]:
    # A player's name for a unit may itself end in a comma, so only the list's own are cut.
    *most, last = line.value.lower().split(" ", 8 * ARMY_SIZE)
    tokens = [word[:-1] if word[-1:] == "," and word[:-1] in names else word for word in most]
    found = plain_words(" ".join([*tokens, last]), [*names, *CELLS], _is_filler_or_count)
    if len(found) == 1 and found[0] in _NOTHING and found[0] not in names:
        return []
    return [word for word in found if word in names or word not in _FILLERS]


def _placements(line: Option, names: Collection[str]) -> Iterator[tuple[str, str]]:
    """(cell, unit), typed in either order."""
    found = _words(line, names)
    for start in range(0, len(found), 2):
        pair = found[start : start + 2]
        if len(pair) < 2 or CELL_INDEX.keys().isdisjoint(pair):
            raise BadSetUp("bad_placement", line, [f"a1 {min(names)}"], text=" ".join(pair))
        yield (pair[0], pair[1]) if pair[0] in CELL_INDEX else (pair[1], pair[0])


def _fallen_names(line: Option, names: Collection[str]) -> Iterator[str]:
    """A count may stand before its unit, as in `2 levy` and `2x levy`, or after, as `levy x2`."""
    found = _words(line, names)
    if not set(found) <= set(names):
        found = _words(line._replace(value=re.sub(r"(?i) [x×] ?(?=\d)", " x", line.value)), names)
    copies, previous = 1, None
    for place, word in enumerate(found, 1):
        count = None if word in names else _COUNT.fullmatch(word)
        if count and previous and (word[0] == "x" or place == len(found)):
            yield from repeat(previous, int(count[1]) - 1)
            previous = None
        elif count and copies == 1 and place < len(found):
            copies, previous = int(count[1]), None
        else:
            yield from repeat(word, copies)
            copies, previous = 1, word if copies == 1 else None
