"""The bots that play by rules of thumb. The master, which knows its chances, is in mind.py."""

from collections.abc import Callable
from random import Random

from pygame_core.age_of_war.castles import CASTLES, CLAN_OF, fewest_dice
from pygame_core.age_of_war.odds import read_fill
from pygame_core.age_of_war.plan import move_worths
from pygame_core.age_of_war.rules import CENTRE, DROP, AgeOfWar, after_taking, targets
from pygame_core.game import shares
from pygame_core.mind import Thinking


def _with_castle(state: AgeOfWar, castle: int) -> AgeOfWar:
    return AgeOfWar(state.players, after_taking(state.owners, castle, state.mover))


def points_gain(state: AgeOfWar, castle: int) -> float:
    """The change in the mover's score, less the mean change in the opponents'."""
    clan, owner = CLAN_OF[castle], state.owners[castle]
    won = lost = CASTLES[castle].points
    others = [other for other in clan.castles if other != castle]
    if all(state.owners[other] == state.mover for other in others):
        won = clan.points - sum(CASTLES[other].points for other in others)
    return won if owner == CENTRE else won + lost / (state.players - 1)


def _veteran_gain(state: AgeOfWar, castle: int) -> float:
    end = _with_castle(state, castle)
    if end.over:
        return 10 * shares(end)[state.mover] - 1
    return points_gain(state, castle)


def _best_for(state: AgeOfWar, gain: Callable[[AgeOfWar, int], float]) -> Thinking[str]:
    castles = targets(state.owners, state.mover) if state.target is None else [state.target]
    worths = yield from move_worths(state, {castle: gain(state, castle) for castle in castles})
    return max(worths, key=worths.__getitem__)


def points(state: AgeOfWar, _: Random) -> Thinking[str]:
    """The yardstick: exact odds, and no thought beyond the score."""
    return _best_for(state, points_gain)


def veteran(state: AgeOfWar, _: Random) -> Thinking[str]:
    """Like `points`, but it races for a last castle that wins, and leaves one that loses."""
    return _best_for(state, _veteran_gain)


def novice(state: AgeOfWar, random: Random) -> Thinking[str]:
    """Knows no odds: it goes for what is worth most and looks nearly done."""
    yield
    appeals = {}
    for move in state.legal():
        if move != DROP:
            left = state.apply(move)
            castle, line = read_fill(move)
            if left.turn == state.turn or left.owners != state.owners:
                missing = fewest_dice(state.open_lines(castle)) - fewest_dice((line,))
                appeals[move] = CASTLES[castle].points - missing + random.random()
    return max(appeals, key=appeals.__getitem__, default=DROP)
