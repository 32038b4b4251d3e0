"""Age of War's set-up: who holds which castles at the start."""

from collections.abc import Sequence

from app.play.starting.set_ups import ONCE
from app.text import t
from app.ui.options import Options
from pygame_core import Option
from pygame_core.age_of_war.castles import CASTLES
from pygame_core.age_of_war.position import position_options
from pygame_core.age_of_war.rules import CENTRE, Owners


class AgeOfWarOptions(Options):
    def owners(self, count: int) -> Owners:
        """The castles of a seat that has been removed are in the centre."""
        seats = {str(seat): seat for seat in range(count)}
        return tuple(seats.get(self.draft.get(ONCE + c.name, ""), CENTRE) for c in CASTLES)

    def position(self, names: Sequence[str]) -> list[str]:
        lines = self.options(len(names))
        return [t("position.line", name=names[seat - 1], has=held) for _, seat, held in lines]

    def options(self, count: int) -> list[Option]:
        return [line for line in position_options(self.owners(count), count) if line.value]
