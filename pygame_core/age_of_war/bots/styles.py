"""The ranks between the three levels. Each plays by a liking of its own."""

from collections.abc import Callable
from random import Random

from pygame_core.age_of_war.bots.haste import haste
from pygame_core.age_of_war.bots.levels import best_for, ending_gain, veteran_gain
from pygame_core.age_of_war.bots.reasons import blocks
from pygame_core.age_of_war.bots.turn_chances import TurnChances
from pygame_core.age_of_war.castles import CASTLES, dice_for, fewest_dice
from pygame_core.age_of_war.odds import Fill, odds_after, read_fill
from pygame_core.age_of_war.rules import CENTRE, DROP, AgeOfWar
from pygame_core.mind import Thinking

_THEFT = 1
"""What the soldier adds to the dice that a siege needs, if the castle has an owner."""
_LOOT = 1.5
"""What the sergeant adds for the castle of someone who is not behind it, in points."""
_DIE = 0.7
"""What it takes off for each die that a siege needs."""
_FORESIGHT = 10
"""What the captain would give for the whole chance to win, in points."""
_SPITE = 2
"""What it adds for a castle of a clan that an opponent is about to unite, in points."""
_HURRY, _CAPTAINS_HURRY = 0.4, 0.2
"""What a turn of `haste` adds, in points."""

_Appeal = Callable[[AgeOfWar, Fill], tuple[float, int]]


def _most_appealing(state: AgeOfWar, appeal: _Appeal) -> Thinking[str]:
    """Fills a line whenever the siege can go on, but never ends a game that it would lose."""
    appeals = {}
    for move in state.legal():
        if move != DROP and odds_after(state, move) > 0:
            fill = read_fill(move)
            if (ending := ending_gain(state, fill.castle)) >= 0:
                liking, tie_break = appeal(state, fill)
                appeals[move] = ending, liking + _HURRY * haste(state, fill.castle), tie_break
            yield
    return max(appeals, key=appeals.__getitem__, default=DROP)


def _dice_missing(state: AgeOfWar, fill: Fill) -> int:
    return fewest_dice(state.open_lines(fill.castle)) - fewest_dice((fill.line,))


def _ease(state: AgeOfWar, fill: Fill) -> tuple[float, int]:
    dice = _dice_missing(state, fill) + _THEFT * (state.owners[fill.castle] != CENTRE)
    return CASTLES[fill.castle].points / 2 - dice, len(dice_for(fill.line, state.rolled))


def soldier(state: AgeOfWar, _: Random) -> Thinking[str]:
    """Cautious: it goes for the castle that looks easiest. It counts dice, but knows no odds."""
    return _most_appealing(state, _ease)


def _plunder(state: AgeOfWar, fill: Fill) -> tuple[float, int]:
    owner, scores = state.owners[fill.castle], state.scores()
    loot = 0 if owner == CENTRE else _LOOT if scores[owner] >= scores[state.mover] else -_LOOT
    dice = _dice_missing(state, fill) + len(dice_for(fill.line, state.rolled)) / 2
    symbols = 0 if fill.line.isdigit() else len(fill.line)
    return CASTLES[fill.castle].points + loot - _DIE * dice, symbols


def sergeant(state: AgeOfWar, _: Random) -> Thinking[str]:
    """A raider, who steals from those not behind it. It spares its dice, but knows no odds."""
    return _most_appealing(state, _plunder)


def captain(state: AgeOfWar, estimated: TurnChances) -> Thinking[str]:
    """The veteran, swayed by the master's estimate of what follows, and keen to break up clans."""

    def gain(state: AgeOfWar, castle: int) -> float:
        later = _FORESIGHT * estimated.plan.gains[castle]
        hurry = _CAPTAINS_HURRY * haste(state, castle)
        return veteran_gain(state, castle) + later + hurry + _SPITE * blocks(state, castle)

    return best_for(state, gain)
