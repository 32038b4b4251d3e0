"""Seeded series of bot games, on all cores."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from pygame_core import GAMES, Bot, Header, Match, Refusal, Seat, write_record
from pygame_core.header import LONGEST_NAME
from pygame_core.state import shares
from wartable.errors import CommandError
from wartable.own_bots import is_own, load_bot, own_trace
from wartable.parallel import in_parallel

_Z_95 = 1.96
_MOST_EVENTS = 20_000
"""Far more than any game takes, unless its bots refuse to end it."""


class Score(NamedTuple):
    """A mean share of the win, with its 95% confidence interval."""

    mean: float
    low: float
    high: float


def play_out(header: Header, random: Random, bots: Sequence[Bot] = ()) -> Match:
    """A whole game between these bots, or else those that the header names."""
    match = Match(header)
    bots = bots or [match.game.mind().bot(seat.bot or "random") for seat in header.seats]
    while not match.state.over:
        if match.state.chance_due:
            match.play_chance()
        else:
            match.play_bot(bots[match.state.mover], random)
    return match


def _referee(header: Header, random: Random, names: Sequence[str]) -> Match:
    """Like `play_out`, for bots that may fail."""
    match = Match(header)
    bots = [load_bot(name) if is_own(name) else match.game.mind().bot(name) for name in names]
    while not (state := match.state).over:
        if len(match.steps) == _MOST_EVENTS:
            raise _stopped(match, f"{' and '.join(names)} took {_MOST_EVENTS} events, with no end.")
        if state.chance_due:
            match.play_chance()
            continue
        try:
            match.play_bot(bots[state.mover], random)
        except (Exception, SystemExit) as error:
            is_illegal = isinstance(error, Refusal) and error.code == "not_a_move"
            cause = str(error) if is_illegal else own_trace(error)
            bot = f"{names[state.mover]} (player {state.mover + 1})"
            raise _stopped(match, f"{bot} failed.\n{cause}") from None
    return match


def _stopped(match: Match, cause: str) -> CommandError:
    return CommandError(f"{cause}\n\nThe game so far:\n\n{write_record(match).rstrip()}")


def _seat(bot: str) -> Seat:
    """A record never names a file as a bot."""
    return Seat(bot.rpartition(":")[2][:LONGEST_NAME]) if is_own(bot) else Seat(bot, bot)


def play_game(game: str, bots: Sequence[str], seed: int, index: int) -> list[float]:
    """Each bot's share of one game of a series. Every set-up is played from every seat."""
    deal, shift = divmod(index, len(bots))
    order = [(seat + shift) % len(bots) for seat in range(len(bots))]
    random = Random(f"{seed} {index}")
    names = [bots[entrant] for entrant in order]
    seats = tuple(map(_seat, names))
    header = Header(game, seats, random.getrandbits(48), GAMES[game].standard_options(deal))
    result = shares(_referee(header, random, names).state)
    return [result[order.index(entrant)] for entrant in range(len(bots))]


def play_series(game: str, bots: Sequence[str], games: int, seed: int) -> Iterator[list[float]]:
    try:
        yield from in_parallel(partial(play_game, game, bots, seed), games)
    except BrokenExecutor:
        cause = "a bot crashed Python, ended it or ran out of memory"
        raise CommandError(f"A game's process has died: {cause}.") from None


def score(results: Sequence[float]) -> Score:
    """Wilson's interval, which stays sound near 0 and 1. Shared wins make it a little wide."""
    count = len(results)
    mean = sum(results) / count
    pull = _Z_95**2 / count
    centre = (mean + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Score(mean, max(0.0, centre - margin), min(1.0, centre + margin))
