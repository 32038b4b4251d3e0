"""The learned evaluation: one layer of neurons, all computed at once in one big integer.

A `Position` is a sum of one integer for each unit and one for the turn. Its low bits say what
stands where and who would win each fight, and above them each neuron has a lane of 16 bits. So one
addition moves a unit and updates every neuron, and two marches with the same result give the same
number.
"""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import count
from operator import getitem

from pygame_core.mind import Thinking
from pygame_core.to_war.armies import Army, Unit
from pygame_core.to_war.bots import features, fights
from pygame_core.to_war.bots.features import (
    NEURONS,
    PLACES,
    POINT,
    RESERVE,
    RESERVE_WEIGHT,
    STEP,
    TRAITS,
    ZERO_LEVEL,
    own_cell,
)
from pygame_core.to_war.field import CELLS, COLUMNS, steps_from
from pygame_core.to_war.generated.weights import WEIGHTS
from pygame_core.to_war.rules import ToWar

Position = int
"""The field and reserves between two turns, as the player who has just marched sees them."""

SURE = 1 << 16
"""The score of a won game. Other scores are log-odds of winning, in `POINT`s."""
_LANES = 2 * NEURONS
_MOST_REMEMBERED = 1 << 14

# Each side's shape is three sets of cells: its units, those that step sideways, and diagonally.
_CELL_SET = (1 << len(CELLS)) - 1
_SHAPE_BITS = 3 * len(CELLS)
_OTHER_CELLS = _CELL_SET << _SHAPE_BITS
_OWN_SHAPE = (1 << _SHAPE_BITS) - 1
_OTHER_SHAPE = _OWN_SHAPE << _SHAPE_BITS
# Then comes a byte for each cell, with the number of its unit.
_FIRST_UNIT_BYTE = 2 * _SHAPE_BITS // 8
_UNIT_SHIFTS = tuple(8 * (_FIRST_UNIT_BYTE + cell) for cell in range(len(CELLS)))
_FIELD_BYTES = _FIRST_UNIT_BYTE + len(CELLS)
_BELOW_FIGHTS = (1 << 8 * _FIELD_BYTES) - 1
_FIRST_FIGHT = 8 * _FIELD_BYTES, 8 * _FIELD_BYTES + fights.BITS
_FIRST_LANE = _FIRST_FIGHT[1] + fights.BITS
_TOP_BITS = int.from_bytes(b"\x00\x80" * _LANES, "little")
_SIGNS = _TOP_BITS << _FIRST_LANE
"""Added once to every position, so that a lane's top bit says whether its neuron fires."""
_WIDE_ONES = int.from_bytes(b"\x01\x00\x00\x00" * NEURONS, "little")


class Network:
    """The weights, summed up for one pair of armies. Units are numbered from 1; 0 is no unit."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[int, str], int] = {}
        """By seat and name."""
        self.seats, self.attacks, self.counters = [-1], [0], [0]
        self.steps: list[list[tuple[int, ...]]] = [[]]
        """[unit][cell]: where it can step."""
        self.moves: list[list[list[tuple[int, int, int]]]] = [[]]
        """[unit][cell]: those cells again, each with its bit and with what the step adds."""
        self.placed = [[[0] for _ in range(PLACES)] for _ in (0, 1)]
        """[the seat that has just marched][place][unit]: what it adds to a position."""
        self._entries: dict[tuple[int, int], list[int]] = {}

    def enlist(self, seat: int, unit: Unit, armies: tuple[Army, Army]) -> Thinking[int]:
        traits = features.traits(unit, armies[seat], armies[1 - seat])
        counters = [sorted({kind.counter for kind in army.units}) for army in armies]
        number = len(self.seats)
        self.seats.append(seat)
        self.attacks.append(unit.attack)
        self.counters.append(unit.counter)
        self.steps.append(
            [steps_from(cell, seat, unit.sideways, unit.diagonal) for cell in range(len(CELLS))]
        )
        shape = 1 | unit.sideways << len(CELLS) | unit.diagonal << 2 * len(CELLS)
        for side in (0, 1):
            placed = self.placed[seat ^ side]
            for cell, shift in enumerate(_UNIT_SHIFTS):
                place = own_cell(cell, seat)
                lanes = _lanes(enumerate(traits, features.trait_input(side, place)))
                targets = steps_from(place, 0, unit.sideways, unit.diagonal)
                attack = fights.as_attacker(place, targets, unit.attack, counters[1 - seat])
                defence = fights.as_defender(own_cell(cell, 1 - seat), unit.counter, counters[seat])
                low = (number << shift) + (shape << side * _SHAPE_BITS + place)
                low += (attack << _FIRST_FIGHT[side]) + (defence << _FIRST_FIGHT[1 - side])
                placed[cell].append(lanes + low)
                yield
            first = features.trait_input(side, RESERVE)
            placed[RESERVE].append(
                _lanes((first + trait, RESERVE_WEIGHT * traits[trait]) for trait in range(TRAITS))
            )
        own = [placed[number] for placed in self.placed[seat]]
        steps = enumerate(self.steps[number])
        self.moves.append([[(to, 1 << to, own[to] - own[at]) for to in tos] for at, tos in steps])
        return number

    def entries(self, cell: int, occupant: int) -> list[int]:
        """By card: what drawing it and leading it into this cell of its first row adds.

        A comrade that it pushes on is no part of this.
        """
        if (found := self._entries.get((cell, occupant))) is None:
            seat = int(cell >= COLUMNS)
            placed, enemy = self.placed[seat], occupant if self.seats[occupant] != seat else 0
            found = self._entries[cell, occupant] = [0] * len(self.seats)
            for card in (unit for unit, own in enumerate(self.seats) if own == seat):
                margin = self.attacks[card] - self.counters[enemy] if enemy else 1
                left = card if margin > 0 else enemy if margin else 0
                found[card] = placed[cell][left] - placed[cell][enemy] - placed[RESERVE][card]
        return found

    def field_of(self, state: ToWar) -> list[int]:
        return [self.numbers[piece.seat, piece.unit.name] if piece else 0 for piece in state.field]

    def piles_of(self, state: ToWar) -> tuple[int, ...]:
        """The units in both reserves, sorted."""
        cards = (self.numbers[seat, card.name] for seat in (0, 1) for card in state.reserves[seat])
        return tuple(sorted(cards))

    def empty_field(self, turn: int, piles: Iterable[int]) -> Position:
        """A position before this turn, as yet with no units on the field."""
        reserve = self.placed[turn % 2][RESERVE]
        return sum([reserve[unit] for unit in piles], _turn_lanes(min(turn, features.TURNS)))

    def place(self, empty: Position, turn: int, field: Sequence[int]) -> Position:
        return sum(filter(None, map(getitem, self.placed[turn % 2], field)), empty)


def build_network(armies: tuple[Army, Army]) -> Thinking[Network]:
    network = Network()
    for seat, army in enumerate(armies):
        alike: dict[tuple[int, int, bool, bool], int] = {}
        for unit in army.units:
            kind = unit.attack, unit.counter, unit.sideways, unit.diagonal
            if kind not in alike:
                alike[kind] = yield from network.enlist(seat, unit, armies)
            network.numbers[seat, unit.name] = alike[kind]
    return network


def network_key(armies: tuple[Army, Army]) -> Hashable:
    """Equal for armies that can share a network, whatever they and their units are titled."""
    return tuple(tuple(unit._replace(label="") for unit in army.units) for army in armies)


def field_in(position: Position) -> bytes:
    return (position & _BELOW_FIGHTS).to_bytes(_FIELD_BYTES, "little")[_FIRST_UNIT_BYTE:]


def lead_in(position: Position) -> int:
    """How many more units the player who has just marched has on the field."""
    return (position & _CELL_SET).bit_count() - (position & _OTHER_CELLS).bit_count()


def scores(positions: list[Position]) -> list[int]:
    """How good each is for the player who has just marched, in a game that goes on."""
    results = []
    for position in positions:
        try:
            other_mask, other_flags = _other_reach[position & _OTHER_SHAPE]
            own_mask, own_flags = _own_reach[position & _OWN_SHAPE]
            flags = own_flags[position & own_mask] + other_flags[position & other_mask]
        except KeyError:
            other_mask, flags = _learn_flags(position)
        if other_mask == _BREAKS_THROUGH:
            results.append(-SURE)
            continue
        lanes = (position >> _FIRST_LANE) + flags
        firing = lanes & _TOP_BITS
        # 2**16 is -1 modulo 65537, so the remainder adds the even lanes and subtracts the odd.
        score = (lanes & firing - (firing >> 15)) % 65537
        results.append(score - 65537 if score > 32768 else score)
    return results


def final_scores(positions: list[Position]) -> list[int]:
    """The same after the last turn, when only numbers count."""
    return [SURE if lead > 0 else -SURE if lead else 0 for lead in map(lead_in, positions)]


@lru_cache(maxsize=1 << 13)
def chance(score: int) -> float:
    """Only a decided game gives exactly 0 or 1."""
    if -SURE < score < SURE:
        return 0.0005 + 0.999 / (1 + math.exp(-score / POINT))
    return float(score > 0)


_Reach = tuple[int, dict[int, int]]
"""A mask for the fights that a side can reach, and its flags' lanes by what that picks out."""
_own_reach: dict[int, _Reach] = {}
_other_reach: dict[int, _Reach] = {}
"""By shape. In `scores`, plain dictionaries take half as long as cached functions."""
_BREAKS_THROUGH = 1
"""In place of the mask of a side that draws next and can."""
_learned = count()


def _learn_flags(position: Position) -> tuple[int, int]:
    """The other side's mask, and what both sides' flags add to the neurons."""
    if next(_learned) % _MOST_REMEMBERED == 0:
        _own_reach.clear()
        _other_reach.clear()
        _reach.cache_clear()
    flags = 0
    for side, known, shape in (0, _own_reach, _OWN_SHAPE), (1, _other_reach, _OTHER_SHAPE):
        cells = _reached((position & shape) >> side * _SHAPE_BITS)
        mask, lanes = known[position & shape] = _reach(side, *cells)
        if (picked := position & mask) not in lanes:
            fought = _fight_lanes(side, picked >> _FIRST_FIGHT[side])
            lanes[picked] = _reach_lanes(side, *cells) + fought
        flags += lanes[picked]
    return mask, flags


@cache
def _reach(side: int, reached: int, comrades: int) -> _Reach:
    if side and comrades >> len(CELLS) - COLUMNS:
        return _BREAKS_THROUGH, {}
    return fights.top_bits(comrades) << _FIRST_FIGHT[side], {}


@lru_cache(maxsize=1 << 10)
def _reached(shape: int) -> tuple[int, int]:
    """The cells that a side's marches can enter, and those of them that hold its comrades."""
    own, sideways, diagonal = shape & _CELL_SET, shape >> len(CELLS), shape >> 2 * len(CELLS)
    reached = features.reachable(own, sideways & _CELL_SET, diagonal)
    return reached, reached & own


@lru_cache(maxsize=1 << 11)
def _reach_lanes(side: int, reached: int, comrades: int) -> int:
    return _summed_flags(side, features.flags(reached, comrades, 0, 0, 0))


@lru_cache(maxsize=1 << 12)
def _fight_lanes(side: int, bits: int) -> int:
    return _summed_flags(side, features.flags(0, 0, *fights.outcomes(bits)))


def _summed_flags(side: int, flags: int) -> int:
    total, first = 0, features.flag_input(side, 0)
    while flags:
        flag = flags.bit_length() - 1
        flags ^= 1 << flag
        total += _flag(first + flag)
    return total >> _FIRST_LANE


@cache
def _turn_lanes(turn: int) -> int:
    return _SIGNS + _flag(features.turn_input(turn))


@cache
def _flag(index: int) -> int:
    return _lanes([(index, 1.0)])


def _lanes(inputs: Iterable[tuple[int, float]]) -> int:
    """What these inputs add to the neurons. They are summed in lanes of 32 bits, then rounded."""
    neurons = twins = _WIDE_ONES * 0x8000_8000
    for index, value in inputs:
        weights, twin_weights = _weights_with_twins(index)
        scale = round(value * (STEP << 16))
        neurons += scale * weights
        twins += scale * twin_weights
    wide = neurons.to_bytes(4 * NEURONS, "little") + twins.to_bytes(4 * NEURONS, "little")
    high_halves = memoryview(wide).cast("H")[1::2].tobytes()
    return (int.from_bytes(high_halves, "little") << _FIRST_LANE) - _SIGNS


@cache
def _weights_with_twins(index: int) -> tuple[int, int]:
    return _wide_weights(index), _wide_weights(features.mirrored_input(index))


def _wide_weights(index: int) -> int:
    """An input's weights, as steps in lanes of 32 bits."""
    spread = bytearray(4 * NEURONS)
    for byte in (0, 1):
        first = (byte * features.INPUTS + index) * NEURONS
        spread[byte::4] = WEIGHTS[first : first + NEURONS]
    return int.from_bytes(spread, "little") - ZERO_LEVEL * _WIDE_ONES
