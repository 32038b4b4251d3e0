"""The dice, the 14 castles and their clans."""

from functools import cache
from typing import NamedTuple

DICE = 7
FACES = "123ACD"
RED_DAIMYO = "D"
"""The extra line of a castle that an opponent holds."""


class Castle(NamedTuple):
    name: str
    clan: str
    points: int
    lines: tuple[str, ...]
    """Symbols, as in `AC`, or a number of infantry."""


class Clan(NamedTuple):
    name: str
    points: int
    castles: tuple[int, ...]


CASTLES = (
    Castle("Azuchi", "Oda", 3, ("A", "CC", "5")),
    Castle("Matsumoto", "Oda", 2, ("A", "A", "7")),
    Castle("Odani", "Oda", 1, ("10",)),
    Castle("Gifu", "Oda", 1, ("D", "A", "C")),
    Castle("Edo", "Tokugawa", 3, ("AC", "AC", "3")),
    Castle("Kiyosu", "Tokugawa", 2, ("D", "A", "C", "3")),
    Castle("Inuyama", "Tokugawa", 1, ("D", "AA")),
    Castle("Kasugayama", "Uesugi", 4, ("AA", "CC")),
    Castle("Kitanosho", "Uesugi", 3, ("D", "AC", "6")),
    Castle("Gassantoda", "Mori", 2, ("D", "8")),
    Castle("Takahashi", "Mori", 2, ("CC", "5", "2")),
    Castle("Matsuyama", "Chosokabe", 2, ("D", "4", "4")),
    Castle("Marugame", "Chosokabe", 1, ("DD", "C")),
    Castle("Kumamoto", "Shimazu", 3, ("DD", "A", "C", "4")),
)
CASTLE_INDEX = {castle.name: index for index, castle in enumerate(CASTLES)}

_SET_VALUES = {"Oda": 10, "Tokugawa": 8, "Uesugi": 8, "Mori": 5, "Chosokabe": 4, "Shimazu": 3}
CLANS = tuple(
    Clan(name, points, tuple(i for i, castle in enumerate(CASTLES) if castle.clan == name))
    for name, points in _SET_VALUES.items()
)
CLAN_OF = tuple(next(clan for clan in CLANS if clan.name == castle.clan) for castle in CASTLES)


@cache
def fewest_dice(lines: tuple[str, ...]) -> int:
    """How many dice these lines take with the best possible rolls."""
    return sum(-(-int(line) // 3) if line.isdigit() else len(line) for line in lines)


def dice_for(line: str, rolled: str) -> str:
    """The dice of a sorted roll that a line takes; none if the roll does not fill it."""
    if not line.isdigit():
        return line if all(rolled.count(face) >= line.count(face) for face in line) else ""
    taken, missing = "", int(line)
    for face in reversed(rolled):
        if face.isdigit():
            taken += face
            missing -= int(face)
            if missing <= 0:
                return taken
    return ""


LINES = frozenset(line for castle in CASTLES for line in castle.lines)
