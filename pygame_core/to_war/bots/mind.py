"""To War!'s bots and adviser."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from random import Random
from typing import Generic, TypeVar

from pygame_core.mind import Assessment, Bot, Reason, Thinking, both_chances, random_bot
from pygame_core.state import State, shares
from pygame_core.to_war.bots import endgame, reasons, styles
from pygame_core.to_war.bots.analysis import Analysis, analyse, weigh_the_rest
from pygame_core.to_war.bots.deals import first_players_chance
from pygame_core.to_war.bots.draws import draw_odds
from pygame_core.to_war.bots.network import Network, build_network, network_key
from pygame_core.to_war.bots.novice import novice_bot
from pygame_core.to_war.bots.plain import plain_bot
from pygame_core.to_war.rules import ToWar

T = TypeVar("T")

MASTER_NODES = 32_000
"""For one position. Before a draw, they are shared among the cards that could come.

Once the best march is chosen, as many again go to the others. No bot waits for that.
"""
CAPTAIN_NODES = 1_000


class _Recent(Generic[T]):
    """The latest results. Only finished thinking gets in, so any may be abandoned."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._results: dict[Hashable, T] = {}

    def get(self, key: Hashable, think: Callable[[], Thinking[T]]) -> Thinking[T]:
        if key in self._results:
            return self._results[key]
        result = self._results[key] = yield from think()
        if len(self._results) > self._size:
            del self._results[next(iter(self._results))]
        return result


class ToWarMind:
    def __init__(self) -> None:
        self._networks: _Recent[Network] = _Recent(16)
        self._analyses: _Recent[Analysis] = _Recent(32)
        self._assessments: _Recent[Assessment] = _Recent(32)

    def bot(self, name: str) -> Bot:
        bots: dict[str, Bot] = {
            "novice": novice_bot,
            "soldier": partial(self._styled, styles.CAUTIOUS),
            "sergeant": partial(self._styled, styles.RAIDING),
            "veteran": partial(self.search_bot, 0),
            "captain": partial(self.search_bot, CAPTAIN_NODES),
            "master": self._master,
            "random": random_bot,
            "plain": plain_bot,
        }
        return bots[name]

    def search_bot(self, nodes: int, state: State, random: Random) -> Thinking[str]:
        """The best march that a search of so many nodes finds."""
        assert isinstance(state, ToWar)
        return (yield from self.analyse(state, nodes)).moves[0][0]

    def assess(self, state: State) -> Thinking[Assessment]:
        assert isinstance(state, ToWar)
        if state.over:
            return Assessment(shares(state), (), True)
        if not state.turn:
            first = yield from first_players_chance(state, (yield from self._network(state)))
            return Assessment(both_chances(0, first), (), False)
        if state.drawn:
            think = partial(self._judge_all_marches, state, MASTER_NODES)
            return (yield from self._assessments.get((state, MASTER_NODES), think))
        reserve = Counter(state.reserves[state.mover])
        total, exact = 0.0, True
        for card, copies in reserve.items():
            drawn = state.apply(f"draw {card.name}")
            after = yield from self.choose(drawn, MASTER_NODES // len(reserve))
            total += copies * after.chances[state.mover]
            exact &= after.exact
        return Assessment(both_chances(state.mover, total / reserve.total()), (), exact)

    def analyse(self, state: ToWar, nodes: int) -> Thinking[Assessment]:
        """Judge the marches of a drawn card with a search of at most about so many nodes."""
        return (yield from self._analysis(state, nodes)).assessment

    def choose(self, state: ToWar, nodes: int) -> Thinking[Assessment]:
        """The same, but exact in the last turns. The master plays its first march."""
        searched = yield from self.analyse(state, nodes)
        if searched.exact or state.turn < endgame.FIRST_TURN:
            return searched
        return (yield from endgame.solve(state, (yield from self._network(state)), searched))

    def reason(self, state: State, move: str) -> Reason:
        assert isinstance(state, ToWar)
        return reasons.reason(state, move)

    def missing_data(self, state: State) -> str | None:
        return None

    def load(self, name: str, data: bytes) -> Thinking[None]:
        raise ValueError(f"To War! has no data file named {name}")

    def _styled(self, liking: styles.Liking, state: State, _: Random) -> Thinking[str]:
        assert isinstance(state, ToWar)
        return (yield from styles.favourite(state, (yield from self.analyse(state, 0)), liking))

    def _master(self, state: State, _: Random) -> Thinking[str]:
        assert isinstance(state, ToWar)
        return (yield from self.choose(state, MASTER_NODES)).best

    def _judge_all_marches(self, state: ToWar, nodes: int) -> Thinking[Assessment]:
        network, advice = (yield from self._network(state)), (yield from self.choose(state, nodes))
        if advice.exact:
            return advice._replace(draws=(yield from draw_odds(state, network, advice, nodes)))
        analysis = yield from self._analysis(state, nodes)
        return (yield from weigh_the_rest(state, network, analysis, nodes))

    def _analysis(self, state: ToWar, nodes: int) -> Thinking[Analysis]:
        think = partial(analyse, state, (yield from self._network(state)), nodes)
        return (yield from self._analyses.get((state, nodes), think))

    def _network(self, state: ToWar) -> Thinking[Network]:
        return self._networks.get(network_key(state.armies), partial(build_network, state.armies))


MIND = ToWarMind()
