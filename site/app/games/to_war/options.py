"""To War!'s set-up: the armies, the variant and a position to start from."""

from collections.abc import Sequence

from app.games.to_war.own_armies import ARMY_KEYS, by_any_name, own_armies
from app.games.to_war.placements import Placements, left_out, read_placements, turned
from app.markup import Child, h
from app.play.starting.set_ups import Draft
from app.saves.store import Store
from app.text import plural, t
from app.ui.controls import checkbox, labelled, link_button, select
from app.ui.options import Options
from pygame_core import Option
from pygame_core.to_war.armies import ARMY_NAMES, Army
from pygame_core.to_war.notation import STRAIGHT, army_option, start
from pygame_core.to_war.position import position_options

_OWN = "own:"
_GIVEN = "given"
"""An army that came with a game, and may be neither of today's edition nor among one's own."""


class ToWarOptions(Options):
    def __init__(self, store: Store, draft: Draft) -> None:
        super().__init__(store, draft)
        armies = own_armies(store)
        self._own = {_OWN + name: army for name, army in armies.items()}
        self._renamed = {_OWN + old: _OWN + army.name for old, army in by_any_name(armies).items()}

    def adopt(self, options: Sequence[Option]) -> None:
        """The armies and the variant of a game's header."""
        self.draft["straight"] = "on" if any(line.key == "variant" for line in options) else "off"
        for seat in (0, 1):
            lines = [line for line in options if line.seat == seat + 1 and line.key in ARMY_KEYS]
            name = next((n for n in ARMY_NAMES if lines == [army_option(seat + 1, n)]), _GIVEN)
            self.draft[f"army-{seat}"] = name
            if name == _GIVEN:
                self.draft[f"{_GIVEN}-{seat}"] = "\n".join(f"{k}:{value}" for k, _, value in lines)

    def _given(self, seat: int) -> list[Option]:
        lines = filter(None, self.draft.get(f"{_GIVEN}-{seat}", "").split("\n"))
        return [Option(key, seat + 1, value) for key, _, value in (x.partition(":") for x in lines)]

    def _army(self, seat: int) -> str:
        army = self.draft.get(f"army-{seat}", "")
        if army in ARMY_NAMES or (army == _GIVEN and self._given(seat)):
            return army
        return self._renamed.get(army, ARMY_NAMES[seat])

    @property
    def straight(self) -> bool:
        return self.draft.get("straight") == "on"

    def army_field(self, seat: int, label: str) -> Child:
        armies = {name: f"{t(f'army.{name}')}: {t(f'character.{name}')}" for name in ARMY_NAMES}
        armies |= {key: army.name for key, army in self._own.items()}
        if given := self._given(seat):
            titles = (line.value for line in given if line.key == "army name")
            armies[_GIVEN] = next(titles, t("war.edit.given"))
        return labelled(label, select(f"army-{seat}", armies, self._army(seat)))

    def seat_fields(self, seat: int) -> Child:
        return self.army_field(seat, t("setup.army"))

    def tools(self) -> Child:
        return link_button(t("armies.title"), "armies", "small")

    def fields(self, names: Sequence[str]) -> Child:
        unequal = self.straight and self._army(0) != self._army(1)
        return [
            checkbox("straight", self.straight, t("setup.straight"), t("setup.straight_detail")),
            unequal and h("p.tip", t("setup.equal_armies")),
            (lost := self.lost_units()) and h("p.tip", lost),
        ]

    def lost_units(self) -> str:
        """In words, if a change of army has taken any off the position."""
        count = left_out(self.draft, self.armies())
        return plural("war.edit.left_out", count) if count else ""

    def _army_options(self) -> list[Option]:
        options = [Option("variant", 0, STRAIGHT)] if self.straight else []
        for seat in (0, 1):
            army = self._army(seat)
            if own := self._own.get(army):
                options += own.options(seat + 1)
            else:
                options += self._given(seat) if army == _GIVEN else [army_option(seat + 1, army)]
        return options

    def armies(self) -> tuple[Army, Army]:
        return start(2, self._army_options()).armies

    def _placements(self) -> Placements:
        return read_placements(self.draft, self.armies())

    def position(self, names: Sequence[str]) -> list[str]:
        placements = self._placements()
        if placements.is_empty:
            return []
        counts = zip(names, placements.state().scores(), map(len, placements.fallen), strict=True)
        return [
            t("position.line", name=name, has=t("war.edit.summary", field=field, fallen=fallen))
            for name, field, fallen in counts
        ]

    def options(self, count: int) -> list[Option]:
        placements = self._placements()
        if placements.is_empty:
            return self._army_options()
        if self.draft.get("first") != "1":
            return self._army_options() + position_options(*placements[1:])
        # Cells are named from the side of whoever begins, but the seats stay as they are listed.
        lines = position_options(*turned(placements)[1:])
        return self._army_options() + [line._replace(seat=3 - line.seat) for line in lines]
