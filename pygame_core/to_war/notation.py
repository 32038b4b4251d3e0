"""To War!'s header lines and events, as people type them."""

import re
from collections.abc import Sequence

from pygame_core.errors import BadSetUp, Unreadable
from pygame_core.game import Option
from pygame_core.to_war.armies import ARMY_NAMES, ARMY_SIZE, EDITIONS, LATEST_EDITION, Army, Unit
from pygame_core.to_war.rules import ToWar

STRAIGHT = "straight"
LONGEST_UNIT_NAME = 40
STRONGEST = 99
_UNIT = "([^ :]+) [x×] ?([0-9]{1,2}) ([0-9]{1,2}) ?/ ?([0-9]{1,2}) (.+)"
_UNIT_EXAMPLE = "rider x6 5/3 mounted sideways diagonal"


def read_unit(line: Option) -> Unit:
    parts = re.fullmatch(_UNIT, line.value)
    words = parts[5].replace(",", " ").split() if parts else []
    readable = (
        len(set(words)) == len(words)
        and set(words) <= {"foot", "mounted", "sideways", "diagonal"}
        and ("foot" in words) != ("mounted" in words)
    )
    if not parts or not readable or not int(parts[2]):
        raise Unreadable("bad_value", [_UNIT_EXAMPLE], key=line.label, value=line.value)
    if len(parts[1]) > LONGEST_UNIT_NAME:
        raise Unreadable("too_long", key=line.label, limit=LONGEST_UNIT_NAME)
    copies, attack, counter = (int(number) for number in parts.group(2, 3, 4))
    flags = ("mounted" in words, "sideways" in words, "diagonal" in words)
    return Unit(parts[1], copies, attack, counter, *flags)


def spell_option(line: Option) -> Option:
    if line.key == "unit":
        return line._replace(value=read_unit(line).spelled())
    if line.key == "variant":
        if line.value != STRAIGHT:
            raise Unreadable("bad_value", [STRAIGHT], key=line.label, value=line.value)
        return line
    parts = re.fullmatch("([a-z]+) ?([1-9][0-9]{0,3})?", line.value)
    if not parts or parts[1] not in ARMY_NAMES:
        raise Unreadable("bad_value", ARMY_NAMES, key=line.label, value=line.value)
    edition = int(parts[2] or 1)
    if edition not in EDITIONS:
        raise Unreadable("newer_edition", [f"{parts[1]} {n}" for n in EDITIONS], edition=edition)
    return line._replace(value=f"{parts[1]} {edition}")


def start(players: int, options: Sequence[Option]) -> ToWar:
    first, second = (_read_army(seat, options) for seat in range(1, players + 1))
    if any(option.key == "variant" for option in options):
        first, second = _straightened(first), _straightened(second)
    reserves = tuple(
        tuple(unit for unit in army.units for _ in range(unit.copies)) for army in (first, second)
    )
    return ToWar((first, second), reserves)


def _straightened(army: Army) -> Army:
    units = tuple(unit._replace(sideways=False, diagonal=False) for unit in army.units)
    return Army(army.name, units)


def _read_army(seat: int, options: Sequence[Option]) -> Army:
    lines = [option for option in options if option.seat == seat]
    if not lines:
        legal = [f"army {seat}: {name}" for name in ARMY_NAMES]
        raise BadSetUp("missing_key", None, legal, key=f"army {seat}")
    if any(line.key == "army" for line in lines):
        if len(lines) > 1:
            raise BadSetUp("army_and_units", lines[-1], seat=seat)
        name, edition = lines[0].value.split()
        return EDITIONS[int(edition)][name]
    units: dict[str, Unit] = {}
    for line in lines:
        unit = read_unit(line)
        if unit.name in units:
            raise BadSetUp("repeated_unit", line, seat=seat, unit=unit.name)
        units[unit.name] = unit
    count = sum(unit.copies for unit in units.values())
    if count != ARMY_SIZE:
        raise BadSetUp("army_size", lines[-1], seat=seat, count=count, size=ARMY_SIZE)
    return Army(None, tuple(sorted(units.values())))


def army_option(seat: int, name: str) -> Option:
    """The header line for the latest edition of an army; `seat` counts from 1."""
    return Option("army", seat, f"{name} {LATEST_EDITION}")


def standard_options(index: int) -> tuple[Option, ...]:
    first, second = divmod(index % len(ARMY_NAMES) ** 2, len(ARMY_NAMES))
    return army_option(1, ARMY_NAMES[first]), army_option(2, ARMY_NAMES[second])


def spell_event(text: str) -> str:
    verb, *words = text.split(" ")
    if verb in ("deal", "draw"):
        return text
    cells = "".join(words).replace(",", "")
    if verb == "march" and re.fullmatch("(?:[a-c][1-4])+", cells):
        return " ".join([verb, *re.findall("..", cells)])
    raise Unreadable("unknown_event", event=text)
