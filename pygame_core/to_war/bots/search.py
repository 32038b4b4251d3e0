"""Expectimax over draws and marches, with Star1 cut-offs and, unless exact, forward pruning.

A drawn card mostly stays in the first row and lets its comrades fight. So cards that favour the
same march are searched as one: what the search finds for one of them shifts the odds of them all.
"""

from functools import lru_cache
from itertools import groupby

from pygame_core.mind import Thinking
from pygame_core.to_war.bots.features import TURNS
from pygame_core.to_war.bots.network import SURE, Network, Position, chance, field_in
from pygame_core.to_war.bots.successors import Sight, Stage

_SLICE = 150
"""Nodes between pauses: about a millisecond in a browser."""
_OVERHEAD = 8
"""Listing a field's marches takes about as long as scoring this many positions."""
_WIDTH = 3
_MARGIN = 0.06
"""Below the root, a march is searched only if it looks this close to the best one found."""
_SURPRISE = 0.15
"""Cut-offs take it that a search moves a chance by no more than this."""
_MOST_SIGHTS = 6000
"""Those of a few turns, in about 3 MB."""


class OutOfNodes(Exception):
    """The search has passed its limit."""


_Draw = tuple[int, int, float, int]
"""Copies, card, its chance at first sight, and the column where it would best enter."""


def _shifted(chance: float, before: float, after: float) -> float:
    """A chance whose odds have changed as those of `before` did to become `after`."""
    if not 0 < chance < 1 or before == after:
        return chance
    winning = chance * after * (1 - before)
    return winning / (winning + (1 - chance) * (1 - after) * before)


class _Memory:
    """What searches with one network have seen at first sight.

    Each deeper round meets those fields again, as do the searches of the next turn. They count
    their nodes all the same, so no result depends on what came before.
    """

    def __init__(self) -> None:
        self.stages: dict[tuple[int, ...], Stage] = {}
        self.sights: dict[tuple[Stage, bytes], Sight] = {}


@lru_cache(maxsize=1)
def _memory_of(network: Network) -> _Memory:
    return _Memory()


class Search:
    """One decision's work. A node is one position scored."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.nodes = self.limit = 0
        self.exact = False
        """Whether every march is tried. Even if not, a chance of exactly 0 or 1 is proven."""
        self._next_pause = _SLICE
        self._met: set[Stage] = set()
        if len(_memory_of(network).sights) > _MOST_SIGHTS:
            _memory_of.cache_clear()
        self._memory = _memory_of(network)

    def stage(self, piles: tuple[int, ...]) -> Stage:
        stage = self._memory.stages.get(piles)
        if stage is None:
            stage = self._memory.stages[piles] = Stage(self.network, piles)
        if stage not in self._met:
            self._met.add(stage)
            self.nodes += _OVERHEAD
        return stage

    def pause_due(self) -> bool:
        if self.nodes < self._next_pause:
            return False
        self._next_pause = self.nodes + _SLICE
        return True

    def before_draw(
        self, position: Position, stage: Stage, depth: int, low: float = 0.0, high: float = 1.0
    ) -> Thinking[float]:
        """The chance of the player who draws next, `depth` turns deep.

        A result of `low` or less is only an upper bound, and one of `high` or more a lower bound.
        """
        if self.nodes > self.limit:
            raise OutOfNodes
        if self.pause_due():
            yield
        field = field_in(position)
        self.nodes += _OVERHEAD
        if depth == 1 or stage.turn == TURNS:
            return self._first_sight(field, stage).chance
        groups = self._groups(field, stage)
        surprise = 1 if self.exact else _SURPRISE
        # Chances are counted in cards, so that certainties add up without rounding.
        total = 0.0
        while groups:
            group = groups.pop()
            own_copies, card, sight, _ = group[0]
            copies = sum([draw[0] for draw in group])
            mean = sum([n * seen for n, _, seen, _ in group]) / copies if group[1:] else sight
            unseen = [draw for later in groups for draw in later]
            most = sum([n * min(seen + surprise, 1) for n, _, seen, _ in unseen])
            least = sum([n * max(seen - surprise, 0) for n, _, seen, _ in unseen])
            floor = _shifted((low * stage.cards - total - most) / copies, mean, sight)
            ceiling = _shifted((high * stage.cards - total - least) / copies, mean, sight)
            best = yield from self._after_draw(field, stage, card, depth, floor, ceiling)
            if best in (0, 1) and group[1:]:
                # A proof holds for its own card alone.
                groups += [[draw] for draw in group[1:]]
                total += own_copies * best
                continue
            total += copies * _shifted(best, sight, mean)
            if best <= floor:
                return (total + most) / stage.cards
            if best >= ceiling:
                return (total + least) / stage.cards
        return total / stage.cards

    def _groups(self, field: bytes, stage: Stage) -> list[list[_Draw]]:
        """The cards that can be searched as one, with the likeliest card's group last."""
        if self.exact or len(stage.draws) == 1:
            return [[(copies, card, 0.5, 0)] for copies, card in reversed(stage.draws)]
        groups: dict[tuple[int, ...], list[_Draw]] = {}
        columns = self._first_sight(field, stage).tops
        for (copies, card), *tops in zip(stage.draws, *columns, strict=True):
            sight, column = chance(max(tops)), tops.index(max(tops))
            key = (column, *stage.entry_fights(field, card)) if sight else (-card,)
            groups.setdefault(key, []).append((copies, card, sight, column))
        return list(reversed(groups.values()))

    def _after_draw(
        self, field: bytes, stage: Stage, card: int, depth: int, low: float, high: float
    ) -> Thinking[float]:
        results = stage.results(field, card)
        self.nodes += len(results) + _OVERHEAD
        if self.pause_due():
            yield
        sight = self._memory.sights.get((stage, field))
        known = sight.scores if sight else {}
        if card not in known:
            known[card] = stage.score(results)
        # Not by a set: these integers take long to hash.
        ranked = groupby(sorted(zip(known[card], results, strict=True), reverse=True))
        drawn = stage.piles.index(card)
        following = self.stage(stage.piles[:drawn] + stage.piles[drawn + 1 :])
        best = 0.0
        for rank, ((score, position), _) in enumerate(ranked):
            if score == -SURE:
                break
            to_beat = max(best, low)
            # While every march tried has lost, the rest are tried too.
            if best and not self.exact and (rank >= _WIDTH or chance(score) < to_beat - _MARGIN):
                break
            reply = yield from self.before_draw(
                position, following, depth - 1, 1 - high, 1 - to_beat
            )
            best = max(best, 1 - reply)
            if best >= high or best == 1:
                break
        return best

    def _first_sight(self, field: bytes, stage: Stage) -> Sight:
        sight = self._memory.sights.get((stage, field))
        if sight is None:
            sight = self._memory.sights[stage, field] = stage.first_sight(field)
        self.nodes += sight.nodes
        return sight
