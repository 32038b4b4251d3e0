"""The To War! armies that the player has entered, or kept from a game."""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, NamedTuple

from app.saves import schema
from app.saves.kinds import StoredKind, latest_edit
from app.saves.library import now
from app.saves.store import PREFIX, Store, fingerprint, read_object
from pygame_core import Header, Option, Refusal, Seat
from pygame_core.header import read_header
from pygame_core.to_war import GAME
from pygame_core.to_war.armies import ARMY_NAMES, Army, Unit
from pygame_core.to_war.notation import LONGEST_LABEL, army_option, army_options, start

ARMY_PREFIX = PREFIX + "army."
VERSION = 2
ARMY_KEYS = ("army", "unit", "army name", "unit name")
_FORMER_NAMES_KEPT = 8
_FORMER_CARDS_KEPT = 50
_MARKED = re.compile(" [0-9a-f]{3}$")
_ANY_OPPONENT = army_option(2, ARMY_NAMES[0])


class OwnArmy(NamedTuple):
    name: str
    units: tuple[Unit, ...]
    updated: int
    former_names: tuple[str, ...] = ()
    """By which a set-up may still know it."""
    former_cards: tuple[str, ...] = ()
    """The `cards` of the versions that it was edited from."""

    @property
    def cards(self) -> str:
        return fingerprint("\n".join(f"{unit.spelled()} {unit.label}" for unit in self.units))

    def army(self) -> Army:
        return Army(None, self.units, self.name)

    def options(self, seat: int) -> list[Option]:
        return army_options(seat, self.army())


def _army_in(name: str, lines: Iterable[Option]) -> Army:
    """As a record would hold it. Raises `Refusal` if none could."""
    header = Header(GAME.name, (Seat(name),) * 2, options=(*lines, _ANY_OPPONENT))
    return start(2, read_header(header.lines())[0].options).armies[0]


def own_army(army: Army) -> OwnArmy:
    """Raises `Refusal` if a record could not hold it."""
    checked = _army_in(army.title, army_options(1, army))
    return OwnArmy(checked.title, checked.units, now())


_TEXT, _NUMBER, _FLAG = schema.text(), schema.whole(), schema.flag
_TEXTS = schema.each(_TEXT, tuple)
_UNIT = schema.fields(
    Unit,
    name=_TEXT,
    label=_TEXT,
    copies=_NUMBER,
    attack=_NUMBER,
    counter=_NUMBER,
    mounted=_FLAG,
    sideways=_FLAG,
    diagonal=_FLAG,
)
_ARMY = schema.fields(
    OwnArmy,
    name=_TEXT,
    units=schema.each(_UNIT, tuple),
    updated=_NUMBER,
    former_names=_TEXTS,
    former_cards=_TEXTS,
)


def _migrated(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held a record's `unit` lines, and its `unit name` lines apart as `labels`."""
    lines = [Option("unit", 1, line) for line in _TEXTS(stored.get("units"))]
    lines += [Option("unit name", 1, line) for line in _TEXTS(stored.get("labels", []))]
    units = _army_in(_TEXT(stored.get("name")), lines).units
    return stored | {"version": VERSION, "units": schema.as_json(units)}


def read_army(text: str | None) -> OwnArmy | None:
    stored = read_object(text)
    try:
        stored = _migrated(stored) if stored.get("version") == 1 else stored
        army = schema.versioned(VERSION, _ARMY)(stored)
        checked = own_army(army.army())
    except (schema.Misfit, Refusal):
        return None
    return army._replace(name=checked.name, units=checked.units)


def _edited_at(text: str) -> int | None:
    army = read_army(text)
    return army.updated if army else None


def _spare(mine: str, theirs: str) -> dict[str, str]:
    """Of two armies with one name, the earlier gets another, unless the later was made from it."""
    armies = [(army.updated, text, army) for text in (mine, theirs) if (army := read_army(text))]
    if len(armies) < 2:
        return {}
    (*_, earlier), (*_, later) = sorted(armies)
    if earlier.cards in (later.cards, *later.former_cards):
        return {}
    spared = earlier._replace(name=_ending_in(earlier.name, _mark_of_spare(earlier)))
    return {ARMY_PREFIX + spared.name: schema.write(spared._replace(former_names=()), VERSION)}


def _mark_of_spare(army: OwnArmy) -> str:
    return f" {army.cards[:3]}"


def _outdated(entries: Mapping[str, str]) -> set[str]:
    """Spares that a later army was made from. Had that come first, none would have been kept."""

    def is_outdated(army: OwnArmy | None) -> bool:
        if army is None or not army.name.endswith(_mark_of_spare(army)):
            return False
        kin = filter(None, (read_army(text) for text in entries.values() if army.cards in text))
        return any(each.updated > army.updated and army.cards in each.former_cards for each in kin)

    # By the key first, since reading an army is slow.
    marked = (key for key in entries if _MARKED.search(key))
    return {key for key in marked if is_outdated(read_army(entries[key]))}


def _ending_in(name: str, ending: str) -> str:
    return name[: LONGEST_LABEL - len(ending)].rstrip() + ending


OWN_ARMIES = StoredKind(ARMY_PREFIX, "armies", latest_edit(_edited_at), _spare, _outdated)


def own_armies(store: Store) -> dict[str, OwnArmy]:
    armies = filter(None, map(read_army, store.items(ARMY_PREFIX).values()))
    return {army.name: army for army in sorted(armies)}


def by_any_name(armies: dict[str, OwnArmy]) -> dict[str, OwnArmy]:
    return {name: army for army in armies.values() for name in army.former_names} | armies


def put_army(store: Store, army: OwnArmy) -> None:
    store.set(ARMY_PREFIX + army.name, schema.write(army, VERSION))


def replace_army(store: Store, old_name: str, army: OwnArmy, old_cards: str = "") -> str:
    """With a version that was edited from `old_cards`, and may have another name.

    If another tab has changed the army since, both stay. Returns the name that this one has.
    """
    old = own_armies(store).get(old_name)
    if old and old_cards and old.cards not in (old_cards, army.cards):
        return add_army(store, army)
    if old:
        army = army._replace(former_cards=(*old.former_cards, old.cards)[-_FORMER_CARDS_KEPT:])
    names = [name for name in (*old.former_names, old.name) if name != army.name] if old else []
    put_army(store, army._replace(former_names=tuple(names[-_FORMER_NAMES_KEPT:])))
    # If storage is full, the old one is all that would outlast the page.
    if old and old.name != army.name and ARMY_PREFIX + army.name not in store.unsaved:
        remove_army(store, old.name)
    return army.name


def add_army(store: Store, army: OwnArmy) -> str:
    """Never over another: it gets a number if its name is taken. Returns the name."""
    taken, name, numbers = own_armies(store), army.name, count(2)
    while name in taken:
        name = _ending_in(army.name, f" {next(numbers)}")
    put_army(store, army._replace(name=name))
    return name


def remove_army(store: Store, name: str) -> None:
    store.remove(ARMY_PREFIX + name)


def armies_to_keep(store: Store, header: Header) -> list[OwnArmy]:
    """A game's own armies that are not here yet. One without a name is called after its player."""
    # Without the variant, which would straighten them, or a position.
    armies = start(2, [line for line in header.options if line.key in ARMY_KEYS]).armies
    found = {
        army.units: OwnArmy(army.title or player.name, army.units, now())
        for army, player in zip(armies, header.seats, strict=True)
        if army.name is None
    }
    here = {army.units for army in own_armies(store).values()} if found else set()
    return [army for units, army in found.items() if units not in here]
