"""Compare the estimate's stated chances with what happens, in games between masters.

Narrow intervals take thousands of games, so they are played a turn at a time by compiled code.
"""

import argparse
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.rules import CENTRE
from wartable.progress import Progress
from wartable.training.age_of_war.compiled import CASTLE_COUNT, Floats, Ints, final_shares
from wartable.training.age_of_war.network import Network, shipped_network
from wartable.training.age_of_war.self_play import FAILED, draw, master_turn
from wartable.training.margins import mean_and_margin

BANDS = 10
Forecasts = list[tuple[float, float]]
"""(stated chance, share of the win) for every player at the start of every turn of a game."""


class Band(NamedTuple):
    stated: float
    won: float
    margin: float
    """Of the 95% interval of their difference. A game's forecasts count as one sample."""


def forecast(network: Network, owners: Ints, players: int, mover: int) -> tuple[Floats, Floats]:
    """The chances that `assess` states before a turn's first roll, and the odds of its ends."""
    ends, odds = master_turn(network, owners, players, mover)
    ends[ends[:, mover] < ends[FAILED, mover]] = ends[FAILED]  # As `look_ahead` overrules them.
    return odds @ ends, odds


def play(network: Network, players: int, random: np.random.Generator) -> Forecasts:
    owners, stated = np.full(CASTLE_COUNT, CENTRE), list[list[float]]()
    while CENTRE in owners:
        mover = len(stated) % players
        chances, odds = forecast(network, owners, players, mover)
        stated.append(chances.tolist())
        if (end := draw(odds, random.random())) != FAILED:
            owners[end] = mover
    result = final_shares(owners, players).tolist()
    return [pair for chances in stated for pair in zip(chances, result, strict=True)]


def bands(games: Sequence[Forecasts]) -> Iterator[Band]:
    grouped: list[list[tuple[int, float, float]]] = [[] for _ in range(BANDS)]
    for number, forecasts in enumerate(games):
        for stated, won in forecasts:
            grouped[min(int(stated * BANDS), BANDS - 1)].append((number, stated, won))
    for band in filter(None, grouped):
        _, all_stated, all_won = zip(*band, strict=True)
        _, margin = mean_and_margin([(game, won - stated) for game, stated, won in band])
        yield Band(fmean(all_stated), fmean(all_won), margin)


def _report(title: str, games: Sequence[Forecasts]) -> None:
    print(f"{title}\n  stated     won")
    for band in bands(games):
        print(f"  {band.stated:6.1%}  {band.won:6.1%} ± {100 * band.margin:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="+", choices=GAME.seat_counts)
    parser.add_argument("--games", type=int, default=5000, help="each; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    if args.games < 1 or args.seed < 0:
        parser.error("--games must be at least 1, and --seed at least 0")
    network, random = shipped_network(), np.random.default_rng(args.seed)
    for players in args.players:
        games = []
        with Progress(f"{players} players") as progress:
            for game in range(args.games):
                games.append(play(network, players, random))
                progress.show((game + 1) / args.games)
        turns = [len(forecasts) // players for forecasts in games]
        lengths = f"{sum(turns) / len(turns):.0f} turns a game, {max(turns)} at most"
        _report(f"{players} players, {lengths}", games)


if __name__ == "__main__":
    main()
