"""The rules of To War!"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame_core.errors import Illegal
from pygame_core.state import Pick
from pygame_core.to_war.armies import ARMY_SIZE, Army, Unit
from pygame_core.to_war.field import CELL_INDEX, CELLS, FIRST_ROW, HOME, steps_from

DEALT = 6
_TURNS = 2 * (ARMY_SIZE - DEALT)
Path = tuple[int, ...]
"""The cells that a march enters, in order."""


class Piece(NamedTuple):
    seat: int
    unit: Unit


Result = Literal["holds", "wins", "loses", "ties", "breaks"]
"""A march's last step takes an empty cell, fights, or pushes a comrade into the enemy's camp."""


class Outcome(NamedTuple):
    """How a march ends."""

    result: Result
    marcher: Unit
    """The unit that takes the last step, or that breaks through."""
    defender: Unit | None = None


def fight(attacker: Unit, defender: Unit) -> Outcome:
    margin = attacker.attack - defender.counter
    return Outcome("wins" if margin > 0 else "loses" if margin else "ties", attacker, defender)


def turn_with(cards: int) -> int:
    """The turn that begins with so many cards in the reserves.

    A position may be set up with more than a deal leaves. It stays in turns 1 and 2 until they
    are drawn, so that a turn's number always tells how near the end is.
    """
    return max(_TURNS + 1 - cards, 1 + cards % 2)


class ToWar(NamedTuple):
    armies: tuple[Army, Army]
    """In Straight ahead, their units have lost the other directions."""
    reserves: tuple[tuple[Unit, ...], ...]
    """Sorted: the order of the real pile exists only in the match's seed."""
    field: tuple[Piece | None, ...] = (None,) * len(CELLS)
    discards: tuple[tuple[Unit, ...], ...] = ((), ())
    mover: int = 0
    turn: int = 0
    drawn: Unit | None = None
    broke_through: Piece | None = None

    @property
    def players(self) -> int:
        return 2

    @property
    def rolls(self) -> int:
        if self.turn == 0:
            return self.mover
        if self.drawn:
            return 1
        # Turns that share a number must not share a draw.
        return max(0, sum(map(len, self.reserves)) - _TURNS)

    @property
    def over(self) -> bool:
        return self.broke_through is not None or (self.drawn is None and not any(self.reserves))

    @property
    def chance_due(self) -> bool:
        return self.drawn is None and not self.over

    @property
    def cards_due(self) -> int:
        return 1 if self.turn else DEALT

    def next_cells(self, path: Path) -> tuple[int, ...]:
        """Where a march that has come this far can go on to; nowhere if it is complete."""
        if not path:
            return FIRST_ROW[self.mover]
        piece = self.field[path[-1]]
        if piece is None or piece.seat != self.mover or path[-1] in FIRST_ROW[1 - self.mover]:
            return ()
        cells = steps_from(path[-1], self.mover, piece.unit.sideways, piece.unit.diagonal)
        return tuple([cell for cell in cells if cell not in path])

    def paths(self, path: Path = ()) -> Iterator[Path]:
        """Every complete march that begins with this path."""
        cells = self.next_cells(path)
        if not cells:
            yield path
        for cell in cells:
            yield from self.paths((*path, cell))

    def marcher_after(self, path: Path) -> Unit:
        """The unit that must step on once a march has come this far."""
        piece = self.field[path[-1]] if path else None
        unit = piece.unit if piece else self.drawn
        if unit is None:
            raise ValueError("no card is drawn")
        return unit

    def outcome(self, path: Path) -> Outcome:
        """What a complete march does."""
        marcher, occupant = self.marcher_after(path[:-1]), self.field[path[-1]]
        if occupant is None:
            return Outcome("holds", marcher)
        if occupant.seat == self.mover:
            return Outcome("breaks", occupant.unit)
        return fight(marcher, occupant.unit)

    def breakthroughs(self, seat: int) -> list[int]:
        """The cells from which a player's units could break through, if it were their turn."""
        goals = [c for c in FIRST_ROW[1 - seat] if (piece := self.field[c]) and piece.seat == seat]
        if not goals:
            return []
        theirs, reached = self._replace(mover=seat), list(FIRST_ROW[seat])
        for cell in reached:
            reached += [step for step in theirs.next_cells((cell,)) if step not in reached]
        return [cell for cell in goals if cell in reached]

    def threats(self) -> list[int]:
        """The `breakthroughs` of the players who still have a turn to come."""
        seats = (s for s in (0, 1) if self.reserves[s] or (self.drawn and self.mover == s))
        return [] if self.over else [cell for seat in seats for cell in self.breakthroughs(seat)]

    def legal(self) -> tuple[str, ...]:
        return () if self.drawn is None else _marches(self)

    def shortcuts(self) -> tuple[str, ...]:
        return ()

    def chance(self, pick: Pick) -> str:
        pile = list(self.reserves[self.mover])
        names = [pile.pop(pick(len(pile))).name for _ in range(self.cards_due)]
        return " ".join([self._chance_verb, *names])

    def picks(self, event: str) -> Sequence[tuple[int, int]]:
        pile = [unit.name for unit in self.reserves[self.mover]]
        picks = []
        for name in event.split(" ")[1:]:
            picks.append((pile.index(name), len(pile)))
            pile.remove(name)
        return picks

    def expected(self) -> tuple[str, ...]:
        if not self.chance_due:
            return self.legal()
        names = [unit.name for unit in self.reserves[self.mover]]
        if self.turn:
            return tuple(f"draw {name}" for name in dict.fromkeys(names))
        pile = ", ".join(f"{name} x{names.count(name)}" for name in dict.fromkeys(names))
        return (f"deal with {DEALT} of {pile}",)

    def scores(self) -> tuple[int, ...]:
        seats = [piece.seat for piece in self.field if piece]
        return seats.count(0), seats.count(1)

    def winners(self) -> tuple[int, ...]:
        if self.broke_through:
            return (self.broke_through.seat,)
        if not self.over:
            return ()
        scores = self.scores()
        return tuple(seat for seat in (0, 1) if scores[seat] == max(scores))

    def board(self) -> Mapping[str, object]:
        cells = zip(CELLS, self.field, strict=True)
        return {cell: [piece.seat + 1, piece.unit.name] for cell, piece in cells if piece}

    def apply(self, event: str) -> "ToWar":
        verb, *words = event.split(" ")
        if self.over:
            raise Illegal("after_end", event=event)
        if self.drawn is None and verb == self._chance_verb:
            return self._take_cards(words)
        if self.drawn and verb == "march" and words and all(w in CELL_INDEX for w in words):
            path = tuple(CELL_INDEX[word] for word in words)
            self.check_steps(path)
            if self.next_cells(path):
                raise Illegal("march_too_short", unit=self._name_at(path[-1]), cell=words[-1])
            return self._march(path)
        raise Illegal("out_of_place", event=event)

    def check_steps(self, path: Path) -> None:
        """Raise `Illegal`, with the reason, unless a march can begin with this path."""
        for count, cell in enumerate(path):
            allowed = self.next_cells(path[:count])
            if cell in allowed:
                continue
            if not count:
                raise Illegal("bad_entry", cell=CELLS[cell])
            origin = path[count - 1]
            if not allowed:
                raise Illegal("march_too_long", cell=CELLS[origin])
            if cell in path[:count]:
                raise Illegal("cell_twice", cell=CELLS[cell])
            unit = self._name_at(origin)
            raise Illegal("bad_step", unit=unit, origin=CELLS[origin], cell=CELLS[cell])

    @property
    def _chance_verb(self) -> str:
        return "draw" if self.turn else "deal"

    def _name_at(self, cell: int) -> str:
        piece = self.field[cell]
        return piece.unit.name if piece else ""

    def _take_cards(self, names: list[str]) -> "ToWar":
        if len(names) != self.cards_due:
            raise Illegal("card_count", count=len(names), due=self.cards_due)
        pile, cards = list(self.reserves[self.mover]), []
        for name in names:
            card = next((unit for unit in pile if unit.name == name), None)
            if card is None:
                raise Illegal("not_in_reserve", unit=name)
            pile.remove(card)
            cards.append(card)
        reserves = list(self.reserves)
        reserves[self.mover] = tuple(pile)
        if self.turn:
            return self._replace(reserves=tuple(reserves), drawn=cards[0])
        field = list(self.field)
        for cell, card in zip(HOME[self.mover], cards, strict=True):
            field[cell] = Piece(self.mover, card)
        return self._replace(
            reserves=tuple(reserves), field=tuple(field), mover=1 - self.mover, turn=self.mover
        )

    def _march(self, path: Path) -> "ToWar":
        seat, field, discards = self.mover, list(self.field), list(self.discards)
        result, marcher, defender = self.outcome(path)
        for count, cell in enumerate(path[:-1] if defender and result != "wins" else path):
            field[cell] = Piece(seat, self.marcher_after(path[:count]))
        if result == "ties":
            field[path[-1]] = None
        if defender and result != "loses":
            discards[1 - seat] += (defender,)
        if defender and result != "wins":
            discards[seat] += (marcher,)
        broke_through = Piece(seat, marcher) if result == "breaks" else None
        return ToWar(
            self.armies,
            self.reserves,
            tuple(field),
            tuple(discards),
            1 - self.mover,
            turn_with(sum(map(len, self.reserves))),
            None,
            broke_through,
        )


def spell_route(path: Path) -> str:
    """For a sentence, where `spell_march` is for a record."""
    return "–".join(CELLS[cell] for cell in path)


def spell_march(path: Path) -> str:
    return " ".join(["march", *[CELLS[cell] for cell in path]])


def path_of(march: str) -> Path:
    return tuple(CELL_INDEX[cell] for cell in march.split(" ")[1:])


@lru_cache(maxsize=8)
def _marches(state: ToWar) -> tuple[str, ...]:
    return tuple(sorted(map(spell_march, state.paths())))
