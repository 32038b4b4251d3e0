"""The daily battle: one seed a day for each game, scored on decisions alone."""

from itertools import pairwise
from typing import NamedTuple

from app.play.starting.new_games import NewGame, against_bot
from app.play.today import battle_seed, first_attempt, is_own_battle, saves_of_day
from app.saves.library import Library
from app.saves.participation import Origin
from app.saves.save import Save
from pygame_core import GAMES, Header
from pygame_core.review import Review

PLAYER = 0
_MARKS = 10
_SQUARES = "🟩🟨🟧🟥"
_RANKS = {"best": 0, "good": 0, "slip": 1, "mistake": 2, "blunder": 3}


def daily_game(game: str, date: str, name: str) -> NewGame:
    seed = battle_seed(game, date)
    header = Header(game, (), seed, GAMES[game].standard_options(seed), daily=date)
    match, participation = against_bot(header, name, "master", Origin.DAILY)
    # It begins unaided, whatever is usual.
    return NewGame(match, participation._replace(aids=frozenset()))


def own_daily(library: Library, game: str, date: str) -> Save | None:
    """The day's battle as it was begun here; of several, the first attempt."""
    own = [save for save in saves_of_day(library, game, date) if is_own_battle(save)]
    first = first_attempt(library, game, date).slot if own else ""
    return min(own, key=lambda save: save.slot != first, default=None)


class DailyScore(NamedTuple):
    accuracy: int
    good: int
    decisions: int
    marks: str
    """The game in up to ten squares, each coloured by the worst decision in its stretch."""


def daily_score(review: Review) -> DailyScore:
    ranks = [_RANKS[decision.grade] for decision in review.decisions if decision.seat == PLAYER]
    count = min(_MARKS, len(ranks))
    bounds = [len(ranks) * mark // max(count, 1) for mark in range(count + 1)]
    marks = "".join(_SQUARES[max(ranks[start:end])] for start, end in pairwise(bounds))
    return DailyScore(round(review.accuracy(PLAYER)), ranks.count(0), len(ranks), marks)
