"""Compare the estimate's stated chances with what happens, in games between masters."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.mind import AgeOfWarMind
from pygame_core.game import shares
from pygame_core.mind import Mind, finish
from wartable.progress import Progress

BANDS = 10
Forecasts = list[tuple[float, float]]
"""(stated chance, share of the win) for every player at the start of every turn of a game."""


class Band(NamedTuple):
    stated: float
    won: float
    margin: float
    """Of the 95% interval of their difference. A game's forecasts count as one sample."""


def play(mind: Mind, players: int, random: Random) -> Forecasts:
    state, stated = GAME.start(players, ()), []
    master = mind.bot("master")
    while not state.over:
        if not state.rolls:
            stated.append(finish(mind.assess(state)).chances)
        state = state.apply(state.chance(random.randrange))
        state = state.apply(finish(master(state, random)))
    result = shares(state)
    return [pair for chances in stated for pair in zip(chances, result, strict=True)]


def bands(games: Sequence[Forecasts]) -> Iterator[Band]:
    grouped: list[dict[int, Forecasts]] = [defaultdict(list) for _ in range(BANDS)]
    for number, forecasts in enumerate(games):
        for stated, won in forecasts:
            grouped[min(int(stated * BANDS), BANDS - 1)][number].append((stated, won))
    for by_game in filter(None, grouped):
        pairs = [pair for forecasts in by_game.values() for pair in forecasts]
        stated, won = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        strays = [sum(w - s - (won - stated) for s, w in own) for own in by_game.values()]
        yield Band(stated, won, 1.96 * sum(stray**2 for stray in strays) ** 0.5 / len(pairs))


def _report(title: str, games: Sequence[Forecasts]) -> None:
    print(f"{title}\n  stated     won")
    for band in bands(games):
        print(f"  {band.stated:6.1%}  {band.won:6.1%} ± {100 * band.margin:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="+", choices=GAME.seat_counts)
    parser.add_argument("--games", type=int, default=1000, help="each; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    mind, everything = AgeOfWarMind(None), []
    for players in args.players:
        games = []
        with Progress(f"{players} players") as progress:
            for game in range(args.games):
                games.append(play(mind, players, Random(f"{args.seed} {players} {game}")))
                progress.show((game + 1) / args.games)
        turns = [len(forecasts) // players for forecasts in games]
        lengths = f"{sum(turns) / len(turns):.0f} turns a game, {max(turns)} at most"
        _report(f"{players} players, {lengths}", games)
        everything += games
    if len(args.players) > 1:
        _report("Together", everything)


if __name__ == "__main__":
    main()
