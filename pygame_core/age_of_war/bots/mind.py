"""Age of War's bots and adviser: exact in a duel, and a learned estimate otherwise."""

import os
from collections.abc import Callable
from math import inf
from random import Random

from pygame_core.age_of_war import generated
from pygame_core.age_of_war.bots import duel, levels, styles
from pygame_core.age_of_war.bots.haste import haste
from pygame_core.age_of_war.bots.reasons import reason
from pygame_core.age_of_war.bots.turn_chances import Judge, TurnChances, look_ahead
from pygame_core.age_of_war.rules import DROP, AgeOfWar, Owners, targets
from pygame_core.mind import Assessment, Bot, Reason, Thinking, random_bot
from pygame_core.state import State, shares

_NOISE = 1e-9
_REMEMBERED_TURNS = 64
_PATIENCE = 40
"""The turns by which a game may lag before the master hurries."""
_HURRY = 0.002
"""The chance to win that it then gives for each turn of `haste`."""
_TABLE_ROUNDING = 0.003
"""With the duel table it gives no more than this, so its play stays as good as the table."""


def _position(state: State) -> AgeOfWar:
    if not isinstance(state, AgeOfWar):
        raise TypeError(f"not a position of Age of War: {state!r}")
    return state


def _estimate() -> Thinking[Judge]:
    """Its weights take a step of their own to import, and a duel with its table needs none."""
    yield
    from pygame_core.age_of_war.bots.estimate import estimate

    yield
    return estimate


class AgeOfWarMind:
    def __init__(self, table_path: str | None) -> None:
        """Without a path, as in a browser, the duel table must be handed to `load`."""
        self._table_path = table_path
        self._table: duel.DuelTable | None = None
        self._turns: dict[tuple[int, Owners, int, bool], TurnChances] = {}

    def bot(self, name: str) -> Bot:
        if name == "random":
            return random_bot
        choosers: dict[str, Callable[[AgeOfWar, Random], Thinking[str]]] = {
            "novice": levels.novice,
            "soldier": styles.soldier,
            "sergeant": styles.sergeant,
            "veteran": levels.veteran,
            "captain": self._captain,
            "points": levels.points,
            "master": self._master,
        }
        choose = choosers[name]
        return lambda state, random: choose(_position(state), random)

    def assess(self, state: State) -> Thinking[Assessment]:
        state = _position(state)
        if state.over:
            return Assessment(shares(state), (), exact=True)
        table = yield from self._table_for(state)
        exact = table is not None
        if table and not state.rolls:
            return Assessment(table.judge(state), (), exact)
        turn = yield from self._turn_chances(state, table)
        if not state.rolled:
            takes = turn.plan.before_roll(state, state.dice)
            shortcuts = tuple(turn.shortcuts()) if state.shortcuts() else ()
            return Assessment(turn.chances(takes), (), exact, shortcuts=shortcuts)
        moves = yield from turn.ranked(state)
        chances = turn.chances(turn.plan.after(state, moves[0][0]))
        halves = (move for move, chance in moves if exact and abs(chance - 0.5) < _NOISE)
        draws = tuple((move, 1.0) for move in halves if state.apply(move).over)
        return Assessment(chances, moves, exact, draws)

    def turn_chances(self, state: AgeOfWar) -> Thinking[TurnChances]:
        return (yield from self._turn_chances(state, (yield from self._table_for(state))))

    def reason(self, state: State, move: str) -> Reason:
        return reason(_position(state), move)

    def missing_data(self, state: State) -> str | None:
        at_hand = self._table or self._table_path
        return duel.FILE if state.players == 2 and not at_hand else None

    def load(self, name: str, data: bytes) -> Thinking[None]:
        if name != duel.FILE:
            raise ValueError(f"Age of War has no data file {name!r}")
        self._table = yield from duel.inflate(data)

    def _captain(self, state: AgeOfWar, _: Random) -> Thinking[str]:
        """Never with the duel table, so that it plays alike whether or not that has arrived."""
        if state.legal() == (DROP,):
            return DROP
        return (yield from styles.captain(state, (yield from self._turn_chances(state, None))))

    def _master(self, state: AgeOfWar, _: Random) -> Thinking[str]:
        if state.legal() == (DROP,):
            return DROP
        lags = {c: haste(state, c, _PATIENCE) for c in targets(state.owners, state.mover)}
        if not any(lags.values()):
            return (yield from self.assess(state)).moves[0][0]
        # In a decided game, the estimate's errors can make one more theft look best for ever.
        turn = yield from self.turn_chances(state)
        most = _TABLE_ROUNDING if turn.exact else inf
        gains = {c: gain + min(_HURRY * lags[c], most) for c, gain in turn.plan.gains.items()}
        return (yield from levels.best_for(state, lambda _, castle: gains[castle]))

    def _table_for(self, state: AgeOfWar) -> Thinking[duel.DuelTable | None]:
        if state.players != 2:
            return None
        if self._table is None and self._table_path:
            with open(self._table_path, "rb") as file:
                data = file.read()
            yield from self.load(duel.FILE, data)
        return self._table

    def _turn_chances(self, state: AgeOfWar, table: duel.DuelTable | None) -> Thinking[TurnChances]:
        exact = table is not None
        key = (state.players, state.owners, state.mover, exact)
        turn = self._turns.get(key)
        if turn is None:
            judge = table.judge if table else (yield from _estimate())
            turn = yield from look_ahead(state, judge, exact)
            if len(self._turns) >= _REMEMBERED_TURNS:
                del self._turns[next(iter(self._turns))]
            self._turns[key] = turn
        return turn


_TABLE_PATH = os.path.join(os.path.dirname(generated.__file__), duel.FILE)
MIND = AgeOfWarMind(_TABLE_PATH if os.path.isfile(_TABLE_PATH) else None)
