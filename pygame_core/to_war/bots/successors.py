"""The rules again, on the search's integers: every position that a turn can lead to."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from pygame_core.to_war.bots.features import TURNS, turn_before
from pygame_core.to_war.bots.network import Network, Position, chance, final_scores, scores
from pygame_core.to_war.field import FIRST_ROW


class Sight(NamedTuple):
    """What the evaluation makes of a field before a draw, one turn deep."""

    chance: float
    nodes: int
    tops: list[list[int]]
    """For each cell of the first row, the best score of each of the stage's `draws` there."""
    scores: dict[int, list[int]]
    """By card, as far as they are known: those of its `results`."""


class Stage:
    """A turn and its reserves: what the fields that a search meets at one point have in common."""

    def __init__(self, network: Network, piles: tuple[int, ...]) -> None:
        turn = turn_before(piles)
        self.network, self.turn, self.piles = network, turn, piles
        self.seat = seat = (turn - 1) % 2
        self.score = final_scores if turn == TURNS else scores
        """Judges the positions after this turn."""
        pile = [unit for unit in piles if network.seats[unit] == seat]
        self.cards = len(pile)
        self.draws = sorted({(pile.count(card), card) for card in pile}, reverse=True)
        """(copies, card), the likeliest first."""
        self._empty = network.empty_field(turn + 1, piles)
        self._placed = network.placed[seat]
        self._copies, self._cards = [n for n, _ in self.draws], [card for _, card in self.draws]

    def first_sight(self, field: bytes) -> Sight:
        """The likeliest card picks a chain from each cell; the other cards choose among those."""
        score, (card, *others) = self.score, self._cards
        tops, found = [], []
        start = self.network.place(self._empty, self.turn + 1, field)
        for cell in FIRST_ROW[self.seat]:
            entries = self.network.entries(cell, field[cell])
            ends = self._chains(field, cell, start + entries[card])
            own = score(ends)
            top = max(own)
            best = ends[own.index(top)] - entries[card]
            tops.append([top, *score([best + entries[other] for other in others])])
            found += own
        mean = sum(map(mul, self._copies, map(chance, map(max, *tops)))) / self.cards
        return Sight(mean, len(found) + 4 * len(others), tops, {card: found})

    def results(self, field: Sequence[int], card: int) -> list[Position]:
        """The position after each march of this card.

        The mover must have no breakthrough, as in any position not scored as lost.
        """
        start, results = self.network.place(self._empty, self.turn + 1, field), []
        for cell in FIRST_ROW[self.seat]:
            entry = self.network.entries(cell, field[cell])[card]
            results += self._chains(field, cell, start + entry)
        return results

    def _chains(self, field: Sequence[int], first: int, start: Position) -> list[Position]:
        """All that can follow once a card has entered this cell of the first row."""
        network, seat = self.network, self.seat
        seats, moves = network.seats, network.moves
        if seats[field[first]] != seat:
            return [start]
        attacks, counters, placed = network.attacks, network.counters, self._placed
        ends, pushes = [], [(start, first, 1 << first)]
        for position, origin, entered in pushes:
            unit = field[origin]
            for cell, bit, step in moves[unit][origin]:
                occupant = field[cell]
                if not occupant:
                    ends.append(position + step)
                elif seats[occupant] == seat:
                    if not entered & bit:
                        pushes.append((position + step, cell, entered | bit))
                elif attacks[unit] > counters[occupant]:
                    ends.append(position + step - placed[cell][occupant])
                elif attacks[unit] == counters[occupant]:
                    ends.append(position - placed[origin][unit] - placed[cell][occupant])
                else:
                    ends.append(position - placed[origin][unit])
        return ends or [start]

    def entry_fights(self, field: Sequence[int], card: int) -> list[int]:
        """Whether this card beats (1), ties (0) or loses to (-1) each enemy in its first row."""
        network = self.network
        enemies = [
            field[c] for c in FIRST_ROW[self.seat] if network.seats[field[c]] == 1 - self.seat
        ]
        margins = [network.attacks[card] - network.counters[enemy] for enemy in enemies]
        return [(margin > 0) - (margin < 0) for margin in margins]
