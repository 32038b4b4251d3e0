"""Chances to win anywhere in a turn, from the chances at the ends of that turn."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pygame_core.age_of_war.bots.plan import Plan, Takes, make_plan, move_worths
from pygame_core.age_of_war.castles import CASTLES
from pygame_core.age_of_war.rules import CENTRE, FAILED, AgeOfWar, after_taking, standing, targets
from pygame_core.mind import Thinking
from pygame_core.state import shares

Chances = tuple[float, ...]
Judge = Callable[[AgeOfWar], Chances]
"""Every player's chance to win at the start of a turn."""

_DIGITS = 13
"""Moves that agree to so many decimals are tied: the rest is floating-point noise."""
_CENTRE_URGE = 100
"""In a tie, a castle from the centre counts as this many points more than a stolen one."""


class TurnChances(NamedTuple):
    """One turn, seen from its mover's seat."""

    mover: int
    failed: Chances
    taken: Mapping[int, Chances]
    plan: Plan
    exact: bool

    def chances(self, takes: Takes) -> Chances:
        failing = 1 - sum(takes.values())
        chances = [failing * chance for chance in self.failed]
        for castle, odds in takes.items():
            chances = [a + odds * b for a, b in zip(chances, self.taken[castle], strict=True)]
        return tuple([min(max(chance, 0.0), 1.0) for chance in chances])

    def shortcuts(self) -> Iterator[tuple[str, float]]:
        """Each event that plays the whole turn, with the mover's chance after it."""
        yield FAILED, self.failed[self.mover]
        for castle, chances in self.taken.items():
            yield f"took {CASTLES[castle].name}", chances[self.mover]

    def ranked(self, state: AgeOfWar) -> Thinking[tuple[tuple[str, float], ...]]:
        """Every legal move with the mover's chance after it, best first."""
        worths = {move: self.plan.worth(self.plan.after(state, move)) for move in state.legal()}
        keys = {move: (round(worth, _DIGITS), 0.0) for move, worth in worths.items()}
        if list(keys.values()).count(max(keys.values())) > 1:
            urges = yield from move_worths(state, self._urges(state))
            keys = {move: (key[0], urges[move]) for move, key in keys.items()}
        base = self.failed[self.mover]
        return tuple(
            (move, min(max(base + worths[move], 0.0), 1.0))
            for move in sorted(keys, key=keys.__getitem__, reverse=True)
        )

    def _urges(self, state: AgeOfWar) -> dict[int, float]:
        """Gains that break ties. Without them, a decided game would never be finished."""
        owners, mover = state.owners, state.mover
        points = standing(owners, mover).points
        urges: dict[int, float] = {}
        for castle, gain in self.plan.gains.items():
            won = standing(after_taking(owners, castle, mover), mover).points - points
            urges[castle] = -1 if gain < 0 else won + _CENTRE_URGE * (owners[castle] == CENTRE)
        return urges


def look_ahead(state: AgeOfWar, judge: Judge, exact: bool) -> Thinking[TurnChances]:
    """Judge every way in which the turn can end, and plan for the best."""
    players, owners, mover = state.players, state.owners, state.mover
    following = (mover + 1) % players
    failed = judge(AgeOfWar(players, owners, following))
    taken = {}
    for castle in targets(owners, mover):
        yield
        end = AgeOfWar(players, after_taking(owners, castle, mover), following)
        chances = shares(end) if end.over else judge(end)
        if not exact and chances[mover] < failed[mover] and _is_harmless(state, castle):
            chances = failed
        taken[castle] = chances
    gains = {castle: chances[mover] - failed[mover] for castle, chances in taken.items()}
    return TurnChances(mover, failed, taken, (yield from make_plan(state, gains)), exact)


def _is_harmless(state: AgeOfWar, castle: int) -> bool:
    """Whether to overrule an estimate that shuns a castle.

    Only a player who is behind has a reason to: emptying the centre hastens the end. So whoever
    leads keeps taking castles, and every game ends.
    """
    standings = [standing(state.owners, seat) for seat in range(state.players)]
    if state.owners[castle] != CENTRE:
        return True
    return state.owners.count(CENTRE) > 1 and standings[state.mover] == max(standings)
