"""An army as it is being typed."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from app.games.to_war.own_armies import OwnArmy, own_army
from app.games.to_war.unit_names import named, unit_name
from app.saves import schema
from app.text import explain, t
from app.ui.problems import Problem
from pygame_core import Refusal
from pygame_core.to_war.armies import ARMY_SIZE, Army, Unit
from pygame_core.to_war.notation import STRONGEST

Row = dict[str, str]
"""One kind of unit."""
NUMBERS = {"copies": (1, ARMY_SIZE), "attack": (0, STRONGEST), "counter": (0, STRONGEST)}
FLAGS = ("mounted", "sideways", "diagonal")
BLANK = Unit("", 1, 1, 1, False, False, False)


def row_of(unit: Unit) -> Row:
    flags = {flag: "on" if getattr(unit, flag) else "off" for flag in FLAGS}
    numbers = {name: str(getattr(unit, name)) for name in NUMBERS}
    return {"name": unit_name(unit), **numbers, **flags}


def _number(row: Row, name: str) -> int | None:
    text, (least, most) = row[name].strip(), NUMBERS[name]
    is_number = text.isdecimal() and len(text) < 4
    return int(text) if is_number and least <= int(text) <= most else None


def _tidy(name: str) -> str:
    return " ".join(name.split())


class ArmyDraft(NamedTuple):
    name: str
    saved_name: str
    """Empty for a new army."""
    rows: list[Row]
    saved_cards: str = ""
    """Of the saved army, as it was when the editing began."""

    def text(self) -> str:
        return schema.write(self)

    @property
    def total(self) -> int:
        return sum(_number(row, "copies") or 0 for row in self.rows)

    def problem(self, armies: Collection[str]) -> Problem | None:
        """The first, given the names of the armies that are saved."""
        if found := next(self._problems(armies), None):
            return found
        try:
            self.army()
        except Refusal as refusal:
            return Problem(explain(refusal))
        return None

    def _problems(self, armies: Collection[str]) -> Iterator[Problem]:
        name = _tidy(self.name)
        if not name:
            yield Problem(t("armies.no_name"), "army")
        if name != self.saved_name and name in armies:
            yield Problem(t("armies.name_taken", name=name), "army")
        seen = set()
        for index, row in enumerate(self.rows):
            unit, number = _tidy(row["name"]), index + 1
            if not unit:
                yield Problem(t("armies.no_unit_name", number=number), f"{index}-name")
            if unit.lower() in seen:
                yield Problem(t("armies.twice", unit=unit), f"{index}-name")
            seen.add(unit.lower())
            for key, (least, most) in NUMBERS.items():
                if _number(row, key) is None:
                    field = t(f"armies.{key}")
                    text = t("armies.range", number=number, field=field, least=least, most=most)
                    yield Problem(text, f"{index}-{key}")
        if self.total != ARMY_SIZE:
            yield Problem(t("armies.wrong_size", count=self.total, size=ARMY_SIZE))

    def army(self) -> OwnArmy:
        """For a draft without a `problem`."""
        units: list[Unit] = []
        for row in self.rows:
            copies, attack, counter = (int(row[name]) for name in NUMBERS)
            unit = Unit("", copies, attack, counter, *(row[flag] == "on" for flag in FLAGS))
            units.append(named(unit, _tidy(row["name"]), [other.name for other in units]))
        return own_army(Army(None, tuple(units), _tidy(self.name)))


def draft_of(name: str, units: Iterable[Unit]) -> ArmyDraft:
    return ArmyDraft(name, name, [row_of(unit) for unit in units])


_ROW: schema.Read[Row] = schema.fields(
    dict, **dict.fromkeys(("name", *NUMBERS, *FLAGS), schema.text())
)
_DRAFT = schema.fields(
    ArmyDraft,
    name=schema.text(),
    saved_name=schema.text(),
    rows=schema.each(_ROW, list, ARMY_SIZE),
    saved_cards=schema.text(),
)


def read_draft(text: str | None) -> ArmyDraft | None:
    return schema.parse(_DRAFT, text)
