"""The To War! armies that the player has entered, or kept from a game."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from app.saves import schema
from app.saves.kinds import StoredKind, latest_edit
from app.saves.library import now
from app.saves.store import PREFIX, Store, fingerprint
from pygame_core import Header, Match, Option, Refusal, Seat
from pygame_core.to_war import GAME
from pygame_core.to_war.armies import ARMY_NAMES, Army
from pygame_core.to_war.notation import LONGEST_LABEL, army_option, army_options, start

ARMY_PREFIX = PREFIX + "army."
VERSION = 1
_FORMER_NAMES_KEPT = 8
_FORMER_CARDS_KEPT = 50
_ANY_OPPONENT = army_option(2, ARMY_NAMES[0])


class OwnArmy(NamedTuple):
    name: str
    units: tuple[str, ...]
    """As on a record's `unit` lines."""
    updated: int
    labels: tuple[str, ...] = ()
    """As on its `unit name` lines."""
    former_names: tuple[str, ...] = ()
    """By which a set-up may still know it."""
    former_cards: tuple[str, ...] = ()
    """The `cards` of the versions that it was edited from."""

    @property
    def cards(self) -> str:
        return fingerprint("\n".join([*self.units, *self.labels]))

    def options(self, seat: int) -> list[Option]:
        return [
            Option("army name", seat, self.name),
            *(Option("unit", seat, unit) for unit in self.units),
            *(Option("unit name", seat, label) for label in self.labels),
        ]

    def army(self) -> Army:
        return start(2, [*self.options(1), _ANY_OPPONENT]).armies[0]


def _values(options: Iterable[Option], key: str, seat: int = 1) -> tuple[str, ...]:
    return tuple(option.value for option in options if option[:2] == (key, seat))


def _from_lines(name: str, options: Sequence[Option], seat: int = 1) -> OwnArmy:
    return OwnArmy(name, _values(options, "unit", seat), now(), _values(options, "unit name", seat))


def checked(army: OwnArmy) -> OwnArmy:
    """The army as a record would spell it. Raises `Refusal` if a record could not hold it."""
    seats, options = (Seat(army.name),) * 2, (*army.options(1), _ANY_OPPONENT)
    header = Match(Header(GAME.name, seats, options=options)).header
    spelled = _from_lines(header.seats[0].name, header.options)
    return army._replace(name=spelled.name, units=spelled.units, labels=spelled.labels)


def own_army(army: Army) -> OwnArmy:
    """Raises `Refusal` if a record could not hold it."""
    return checked(_from_lines(army.title, army_options(1, army)))


_LINES = schema.each(schema.text(), tuple)
_ARMY = schema.fields(
    OwnArmy,
    name=schema.text(),
    units=_LINES,
    updated=schema.whole(),
    labels=_LINES,
    former_names=_LINES,
    former_cards=_LINES,
)


def read_army(text: str | None) -> OwnArmy | None:
    army = schema.parse(schema.versioned(VERSION, _ARMY), text)
    try:
        return army and checked(army)
    except Refusal:
        return None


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
    spared = earlier._replace(name=_ending_in(earlier.name, f" {earlier.cards[:3]}"))
    return {ARMY_PREFIX + spared.name: schema.write(spared._replace(former_names=()), VERSION)}


def _ending_in(name: str, ending: str) -> str:
    return name[: LONGEST_LABEL - len(ending)].rstrip() + ending


OWN_ARMIES = StoredKind(ARMY_PREFIX, "armies", latest_edit(_edited_at), _spare)


def own_armies(store: Store) -> dict[str, OwnArmy]:
    armies = filter(None, map(read_army, store.items(ARMY_PREFIX).values()))
    return {army.name: army for army in sorted(armies)}


def by_any_name(armies: dict[str, OwnArmy]) -> dict[str, OwnArmy]:
    return {name: army for army in armies.values() for name in army.former_names} | armies


def put_army(store: Store, army: OwnArmy) -> None:
    store.set(ARMY_PREFIX + army.name, schema.write(army, VERSION))


def save_army(store: Store, name: str, units: Sequence[str]) -> None:
    put_army(store, checked(OwnArmy(name, tuple(units), now())))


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
    found = {}
    for seat, player in enumerate(header.seats, 1):
        (name,) = _values(header.options, "army name", seat) or (player.name,)
        army = _from_lines(name, header.options, seat)
        if army.units:
            found[army.units, army.labels] = army
    here = {(army.units, army.labels) for army in own_armies(store).values()} if found else set()
    return [army for cards, army in found.items() if cards not in here]
