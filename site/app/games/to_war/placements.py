"""A position that is being set up, and its form in a set-up's draft."""

from typing import NamedTuple

from app.play.starting.set_ups import ONCE, Draft
from pygame_core.to_war.armies import Army, Unit
from pygame_core.to_war.field import CELLS
from pygame_core.to_war.rules import Piece, ToWar


class Placements(NamedTuple):
    """It never uses more cards than an army has, but its reserves may be of any size."""

    armies: tuple[Army, Army]
    field: tuple[Piece | None, ...] = (None,) * len(CELLS)
    fallen: tuple[tuple[Unit, ...], ...] = ((), ())

    @property
    def is_empty(self) -> bool:
        return not any(self.field) and not any(self.fallen)

    def left(self, seat: int, unit: Unit) -> int:
        return unit.copies - self.field.count(Piece(seat, unit)) - self.fallen[seat].count(unit)

    def with_piece(self, cell: int, piece: Piece | None) -> "Placements":
        """Unchanged if no such card is left."""
        if piece and not self.left(*piece):
            return self
        return self._replace(field=(*self.field[:cell], piece, *self.field[cell + 1 :]))

    def with_fallen(self, seat: int, unit: Unit, more: int) -> "Placements":
        """As many more, or fewer, as there are cards for."""
        count = self.fallen[seat].count(unit) + min(more, self.left(seat, unit))
        pile = tuple(
            sorted([other for other in self.fallen[seat] if other != unit] + [unit] * count)
        )
        return self._replace(fallen=(self.fallen[0], pile) if seat else (pile, self.fallen[1]))

    def state(self) -> ToWar:
        reserves = tuple(
            tuple(unit for unit in army.units for _ in range(self.left(seat, unit)))
            for seat, army in enumerate(self.armies)
        )
        mover = int(len(reserves[0]) < len(reserves[1]))
        return ToWar(self.armies, reserves, self.field, self.fallen, mover, turn=1)


def turned(placements: Placements) -> Placements:
    """The same table with the other player as the first, which renames every cell."""
    (first, second), field, fallen = placements
    pieces = (piece and Piece(1 - piece.seat, piece.unit) for piece in reversed(field))
    return Placements((second, first), tuple(pieces), fallen[::-1])


def read_placements(draft: Draft, armies: tuple[Army, Army]) -> Placements:
    """Without the units that the armies lack, as they may after one has been changed."""
    placements = Placements(armies)
    pieces = {
        f"{seat} {unit.name}": Piece(seat, unit) for seat in (0, 1) for unit in armies[seat].units
    }
    for cell, name in enumerate(CELLS):
        placements = placements.with_piece(cell, pieces.get(draft.get(ONCE + name, "")))
    for seat, unit in pieces.values():
        count = draft.get(f"{ONCE}fallen-{seat}", "").split(" ").count(unit.name)
        placements = placements.with_fallen(seat, unit, count)
    return placements


def left_out(draft: Draft, armies: tuple[Army, Army]) -> int:
    """How many of the units that were placed, or marked as fallen, the armies lack."""
    placed = [draft.get(ONCE + name) for name in CELLS]
    placed += (name for seat in (0, 1) for name in draft.get(f"{ONCE}fallen-{seat}", "").split())
    _, field, fallen = read_placements(draft, armies)
    return sum(map(bool, placed)) - sum(map(bool, field)) - sum(map(len, fallen))


def write_placements(draft: Draft, placements: Placements) -> None:
    for name, piece in zip(CELLS, placements.field, strict=True):
        draft[ONCE + name] = f"{piece.seat} {piece.unit.name}" if piece else ""
    for seat, units in enumerate(placements.fallen):
        draft[f"{ONCE}fallen-{seat}"] = " ".join(unit.name for unit in units)
