"""The exact odds of taking a castle, for a player who wants nothing else."""

from functools import cache
from typing import NamedTuple

from pygame_core.age_of_war.castles import CASTLE_INDEX, dice_for
from pygame_core.age_of_war.generated.odds_table import ODDS
from pygame_core.age_of_war.rules import DROP, AgeOfWar


class Fill(NamedTuple):
    castle: int
    line: str


def read_fill(move: str) -> Fill:
    _, name, line = move.split(" ")
    return Fill(CASTLE_INDEX[name], line)


@cache
def siege_odds(lines: tuple[str, ...]) -> tuple[float, ...]:
    """The odds of filling all these lines, by the number of dice about to be rolled."""
    return ODDS[" ".join(sorted(lines))]


@cache
def odds_without(lines: tuple[str, ...], line: str) -> tuple[float, ...]:
    """`siege_odds` once one of the lines is filled."""
    place = lines.index(line)
    return siege_odds(lines[:place] + lines[place + 1 :])


def odds_of(state: AgeOfWar, castle: int) -> float:
    """The odds of taking a castle that may be attacked, before the roll that is due."""
    return siege_odds(state.open_lines(castle))[state.dice]


def throw_odds(state: AgeOfWar, castle: int) -> float:
    """The odds that the roll that is due fills a castle's last line. A miss leaves a die fewer."""
    odds = siege_odds(state.open_lines(castle))
    after_a_miss = odds[state.dice - 1]
    return (odds[state.dice] - after_a_miss) / (1 - after_a_miss)


def odds_after(state: AgeOfWar, move: str) -> float:
    """The odds of taking the castle that a legal move leaves under siege; 0 if there is none."""
    if move == DROP:
        dropped = state._replace(dice=state.dice - 1)
        return 0.0 if state.target is None else odds_of(dropped, state.target)
    return fill_odds(state, read_fill(move))


def fill_odds(state: AgeOfWar, fill: Fill) -> float:
    """Likewise; 0 if the roll does not fill the line."""
    used = len(dice_for(fill.line, state.rolled))
    if not used:
        return 0.0
    return odds_without(state.open_lines(fill.castle), fill.line)[state.dice - used]
