"""Runs inside the site's own Python, and times it in milliseconds."""

import asyncio
from random import Random
from time import perf_counter

from app.browser.disk import LocalStorage
from app.browser.minds import ready_mind
from app.browser.tasks import think
from app.play.session import Session
from app.saves.library import Library
from app.saves.store import Store
from pygame_core import GAMES, Header, Match, Seat, read_game


async def decisions(game: str, players: int, games: int) -> list[float]:
    """The master's first decision in each turn. Later ones reuse its plan, and would flatter."""
    times = []
    seats = (Seat("Master", "master"),) * players
    for seed in range(games):
        match = Match(Header(game, seats, seed, GAMES[game].standard_options(5 * seed + 1)))
        master = (await ready_mind(match)).bot("master")
        while not match.state.over:
            await asyncio.sleep(0)
            if match.state.chance_due:
                match.play_chance()
                continue
            started, state = perf_counter(), match.state
            match.play(await think(master(state, Random(0))))
            if state.rolls == 1:
                times.append(1000 * (perf_counter() - started))
    return times


def saves(link: str) -> list[float]:
    """Saving after each event of a game."""
    whole = read_game(link)
    session = Session(Library(Store(LocalStorage())), whole.copy(0), frozenset({0}), "timed")
    times = []
    for step in whole.steps:
        session.match.steps.append(step)
        started = perf_counter()
        session.save()
        times.append(1000 * (perf_counter() - started))
    return times
