"""Seeded games between the shipped bots, with any armies and any budget."""

import argparse
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from pygame_core import Bot, Header, Match, Option, Seat
from pygame_core.state import shares
from wartable.arena import play_out, score
from wartable.parallel import in_parallel
from wartable.progress import Progress
from wartable.training.margins import mean_and_margin

T = TypeVar("T")


def add_series_arguments(parser: argparse.ArgumentParser, games: int) -> None:
    parser.add_argument("--games", type=int, default=games, help="in each series")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="how many cores to use; all by default")


def header(options: Sequence[Option], random: Random) -> Header:
    return Header("to-war", (Seat("1"), Seat("2")), random.getrandbits(48), tuple(options))


def play(options: Sequence[Option], bots: Sequence[Bot], random: Random) -> Match:
    return play_out(header(options, random), random, bots)


def share(match: Match, seat: int) -> float:
    return shares(match.state)[seat]


def run(label: str, game: Callable[[int], T], games: int, jobs: int | None = None) -> list[T]:
    """The results of games 0, 1 and so on, played on so many cores or on all."""
    results = []
    with Progress(label) as progress:
        for result in in_parallel(game, games, jobs):
            results.append(result)
            progress.show(len(results) / games)
    return results


def spelled(results: Sequence[float]) -> str:
    mean, low, high = score(results)
    return f"{mean:.1%} ({low:.1%} to {high:.1%})"


def spelled_pairs(results: Sequence[float]) -> str:
    """For a series in which each two games have the same cards."""
    mean, margin = mean_and_margin([(game // 2, result) for game, result in enumerate(results)])
    return f"{mean:.1%} ({mean - margin:.1%} to {mean + margin:.1%})"
