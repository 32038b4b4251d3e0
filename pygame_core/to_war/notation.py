"""To War!'s header lines and events, as people type them."""

import re
from collections.abc import Collection, Sequence

from pygame_core.errors import BadSetUp, Unreadable
from pygame_core.game import Option
from pygame_core.state import State
from pygame_core.to_war.armies import ARMY_NAMES, ARMY_SIZE, EDITIONS, LATEST_EDITION, Army, Unit
from pygame_core.to_war.rules import ToWar
from pygame_core.typed import plain_words, words

STRAIGHT = "straight"
POSITION_KEYS = ("field", "fallen")
LONGEST_UNIT_NAME = 40
LONGEST_LABEL = 40
"""Of an own army's name, and of a unit's name as it was typed."""
STRONGEST = 99
_UNIT = "x ?([0-9]+) ([0-9]+) ([0-9]+)(?: (.+))?"
_SIGN_OR_FRACTION = r"[ /x][-−][0-9]|[0-9]\.[0-9]"
_TRAITS = ("foot", "mounted", "sideways", "diagonal")
_UNIT_EXAMPLE = "rider x6 5/3 mounted sideways diagonal"


def read_unit(line: Option) -> Unit:
    name, _, rest = line.value.lower().partition(" ")
    name = name.removesuffix(":")
    numbers = " ".join(plain_words(rest.replace("×", "x")))
    parts = re.fullmatch(_UNIT, numbers)
    if not parts and re.search(f" {_UNIT}", numbers):
        raise Unreadable("unit_name_words", [_UNIT_EXAMPLE])
    if re.search(_SIGN_OR_FRACTION, f" {rest}".partition("#")[0]):
        raise Unreadable("unit_numbers", unit=name, size=ARMY_SIZE, limit=STRONGEST)
    if not parts or not re.fullmatch("[^:]+", name):
        raise Unreadable("bad_value", [_UNIT_EXAMPLE], key=line.label, value=line.value)
    _check_length(line, name, LONGEST_UNIT_NAME)
    # Nine digits tell that a number is too large, and `int` refuses thousands.
    copies, attack, counter = (int(number.lstrip("0")[:9] or 0) for number in parts.group(1, 2, 3))
    if not 1 <= copies <= ARMY_SIZE or max(attack, counter) > STRONGEST:
        raise Unreadable("unit_numbers", unit=name, size=ARMY_SIZE, limit=STRONGEST)
    traits = (parts[4] or "").split()
    for place, trait in enumerate(traits):
        if trait not in _TRAITS or trait in traits[:place]:
            legal = [known for known in _TRAITS if known not in traits]
            raise Unreadable("unit_trait", legal, unit=name, word=trait)
    if ("foot" in traits) == ("mounted" in traits):
        raise Unreadable("foot_or_mounted", unit=name)
    flags = ("mounted" in traits, "sideways" in traits, "diagonal" in traits)
    return Unit(name, copies, attack, counter, *flags)


def _read_label(line: Option) -> tuple[str, str]:
    """A `unit name` line's name in records, and name as typed."""
    name, _, label = (part.strip() for part in line.value.partition(":"))
    if not name or not label:
        raise Unreadable("bad_value", ["rider: Light Rider"], key=line.label, value=line.value)
    _check_length(line, label, LONGEST_LABEL)
    return name.lower(), label


def _check_length(line: Option, text: str, limit: int) -> None:
    if len(text) > limit:
        raise Unreadable("too_long", key=line.label, limit=limit)


def spell_option(line: Option) -> Option:
    if line.key in POSITION_KEYS:
        # Only the armies tell what its words mean: see `respell`. A colon, which is in no
        # unit's name, keeps an empty field from being left out.
        return line._replace(value=line.value or ":" * (line.key == "field"))
    if line.key == "unit":
        return line._replace(value=read_unit(line).spelled())
    if line.key == "unit name":
        name, label = _read_label(line)
        return line._replace(value="" if label == name else f"{name}: {label}")
    if line.key == "army name":
        _check_length(line, line.value, LONGEST_LABEL)
        return line
    if line.key == "variant":
        if line.value != STRAIGHT:
            raise Unreadable("bad_value", [STRAIGHT], key=line.label, value=line.value)
        return line
    parts = re.fullmatch("([a-z]+) ?([0-9]{1,9})?", " ".join(words(line.value)))
    if not parts or parts[1] not in ARMY_NAMES:
        raise Unreadable("bad_value", ARMY_NAMES, key=line.label, value=line.value)
    edition = int(parts[2] or 1)
    if edition not in EDITIONS:
        legal = [f"{parts[1]} {number}" for number in EDITIONS]
        if edition > LATEST_EDITION:
            raise Unreadable("newer_edition", legal, edition=edition)
        raise Unreadable("bad_value", legal, key=line.label, value=line.value)
    return line._replace(value=f"{parts[1]} {edition}")


def start(players: int, options: Sequence[Option]) -> ToWar:
    first, second = (_read_army(seat, options) for seat in range(1, players + 1))
    if any(option.key == "variant" for option in options):
        first, second = _straightened(first), _straightened(second)
    reserves = tuple(
        tuple(unit for unit in army.units for _ in range(unit.copies)) for army in (first, second)
    )
    undealt = ToWar((first, second), reserves)
    if lines := [option for option in options if option.key in POSITION_KEYS]:
        from pygame_core.to_war.position import read_position

        return read_position(undealt, lines)
    return undealt


def respell(options: Sequence[Option], state: State) -> Sequence[Option]:
    """The lines that gave this start, with its position in the standard spelling."""
    if not isinstance(state, ToWar) or not state.turn:
        return options
    from pygame_core.to_war.position import position_options

    others = [option for option in options if option.key not in POSITION_KEYS]
    lines = position_options(state.field, state.discards)
    return others + [line for line in lines if line.value or line.key == "field"]


def _straightened(army: Army) -> Army:
    units = tuple(unit._replace(sideways=False, diagonal=False) for unit in army.units)
    return army._replace(units=units)


def _read_army(seat: int, options: Sequence[Option]) -> Army:
    own = [option for option in options if option.seat == seat]
    lines = [option for option in own if option.key in ("army", "unit")]
    names = [option for option in own if option.key in ("army name", "unit name")]
    if not lines:
        legal = [f"army {seat}: {name}" for name in ARMY_NAMES]
        raise BadSetUp("missing_key", None, legal, key=f"army {seat}")
    if any(line.key == "army" for line in lines):
        if len(lines) > 1:
            raise BadSetUp("army_and_units", lines[-1], seat=seat)
        if names:
            raise BadSetUp("name_without_units", names[0], key=names[0].label)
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
    return _named_army(units, names)


def _named_army(units: dict[str, Unit], names: Sequence[Option]) -> Army:
    title = ""
    for line in names:
        if line.key == "army name":
            title = line.value
            continue
        name, label = _read_label(line)
        if name not in units:
            raise BadSetUp("no_such_unit", line, sorted(units), seat=line.seat, unit=name)
        if units[name].label:
            raise BadSetUp("repeated_key", line, key=f"{line.label}: {name}")
        units[name] = units[name]._replace(label=label)
    return Army(None, tuple(sorted(units.values())), title)


def record_name(typed: str, taken: Collection[str] = ()) -> str:
    """The one word by which records know a unit with this name; none of those `taken`."""
    word = "-".join(typed.lower().replace(":", " ").split()) or "unit"
    endings = ["", *(f"-{number}" for number in range(2, len(taken) + 2))]
    names = (word[: LONGEST_UNIT_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)


def army_options(seat: int, army: Army) -> list[Option]:
    """The header lines for any army; `seat` counts from 1."""
    if army.name:
        plain = _straightened(army)
        edition = max(n for n in EDITIONS if _straightened(EDITIONS[n][army.name]) == plain)
        return [Option("army", seat, f"{army.name} {edition}")]
    lines = [Option("army name", seat, army.title)] if army.title else []
    for unit in army.units:
        lines.append(Option("unit", seat, unit.spelled()))
        if unit.label not in ("", unit.name):
            lines.append(Option("unit name", seat, f"{unit.name}: {unit.label}"))
    return lines


def army_option(seat: int, name: str) -> Option:
    """The header line for the latest edition of an army; `seat` counts from 1."""
    return Option("army", seat, f"{name} {LATEST_EDITION}")


def standard_options(index: int) -> tuple[Option, ...]:
    first, second = divmod(index % len(ARMY_NAMES) ** 2, len(ARMY_NAMES))
    return army_option(1, ARMY_NAMES[first]), army_option(2, ARMY_NAMES[second])


def names_after(verb: str, options: Sequence[Option]) -> Collection[str]:
    own = {option.value.partition(" ")[0] for option in options if option.key == "unit"}
    if not own or verb not in ("deal", "draw"):
        return ()
    armies = (option.value.split() for option in options if option.key == "army")
    return own | {unit.name for name, n in armies for unit in EDITIONS[int(n)][name].units}


def spell_event(text: str) -> str:
    verb, *rest = text.split(" ")
    if verb in ("deal", "draw"):
        return text
    cells = "".join(rest)
    if verb == "march" and re.fullmatch("(?:[a-c][1-4])+", cells):
        return " ".join([verb, *re.findall("..", cells)])
    raise Unreadable("unknown_event", event=text)
