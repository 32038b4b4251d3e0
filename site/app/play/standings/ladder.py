"""The ladder of bots: which ranks a game has, which I have beaten, and whom to meet next."""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import NamedTuple

from app.play.standings.results import opponent, outcome, own_games
from app.play.standings.series import return_game_is_next, standing
from app.play.what_counts import proves_rank
from app.saves.participation import Origin, Participation
from app.saves.save import Save
from app.saves.settings import LEVELS
from pygame_core import GAMES, Match

LOSSES_TO_STEP_DOWN = 3
"""In a row, for each opponent at the table. It is offered again only after as many more."""


class Suggestion(NamedTuple):
    met: str
    """The strongest rank of the game that has ended."""
    level: str
    leads: bool = False
    """Whether it comes before a rematch: after a win without help, and ahead in the series."""

    @property
    def is_up(self) -> bool:
        return LEVELS.index(self.level) > LEVELS.index(self.met)


def levels_of(game: str) -> tuple[str, ...]:
    """Weakest first. A game need not have every rank."""
    return tuple(level for level in LEVELS if level in GAMES[game].bots)


def nearest_level(game: str, level: str) -> str:
    """The level itself if the game has it, or else the next one down. A yardstick stays."""
    if level in GAMES[game].bots:
        return level
    return [own for own in levels_of(game) if LEVELS.index(own) < LEVELS.index(level)][-1]


def beaten(saves: Iterable[Save], game: str) -> set[str]:
    """The bots that sat at a table where I won alone, in a game that proves it."""
    bots: set[str] = set()
    for save in own_games(saves, game):
        met = {*save.bots} - {""}
        if outcome(save) == "won" and not met <= bots and proves_rank(save):
            bots |= met
    return bots


def suggestion(
    match: Match, participation: Participation, saves: Callable[[], Iterable[Save]]
) -> Suggestion | None:
    """After a finished game of my own against bots. None leaves it at a rematch.

    `saves` include this game. They are read only after a loss, as there may be a thousand.
    """
    header, winners, you = match.header, match.winners, participation.you
    ranks = levels_of(header.game)
    others = [seat.bot for number, seat in enumerate(header.seats) if number != you]
    if (
        participation.origin is not Origin.OWN
        or participation.online
        or header.seed is None
        or return_game_is_next(header)
        or you is None
        or not set(others) <= set(ranks)
    ):
        return None
    place = max(place for place, rank in enumerate(ranks) if rank in others)
    met = ranks[place]
    if winners == (you,):
        is_earned = not header.help and _is_ahead(match, you)
        return Suggestion(met, ranks[place + 1], is_earned) if ranks[place + 1 :] else None
    if you in winners or not place:
        return None
    losses = _losses_in_a_row(own_games(saves(), header.game), met)
    is_due = losses and losses % (LOSSES_TO_STEP_DOWN * len(others)) == 0
    return Suggestion(met, ranks[place - 1]) if is_due else None


def _is_ahead(match: Match, you: int) -> bool:
    now = standing(match)
    return now is None or sum(wins >= now.tally[you] for wins in now.tally) == 1


def _losses_in_a_row(games: list[Save], level: str) -> int:
    """A daily battle's opponent is not chosen, so it neither counts nor breaks the row."""
    latest = (save for save in reversed(games) if not save.daily)
    row = takewhile(lambda save: (outcome(save), opponent(save)) == ("lost", level), latest)
    return len(list(row))
