"""How many turns Age of War lasts among bots of one rank. Exits with 1 if a rank's games drag.

To War! needs no such figure: its cards run out after 22 turns.
"""

import argparse
import sys
from functools import partial
from random import Random
from statistics import median

from pygame_core import finish
from pygame_core.age_of_war import GAME
from wartable.parallel import in_parallel

RANKS = ("veteran", "novice", "soldier", "sergeant", "captain", "master")
MOST_TIMES_THE_VETERANS = 1.5
MOST_TURNS = 300
"""A game is given up there, and counts as a miss."""


def turns(rank: str, players: int, seed: int, index: int) -> int:
    bot, random = GAME.mind().bot(rank), Random(f"{seed} {index}")
    state = GAME.start(players, ())
    while not state.over and state.turn <= MOST_TURNS:
        state = state.apply(state.chance(random.randrange))
        state = state.apply(finish(bot(state, random)))
    return state.turn - 1


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m wartable.bench.lengths", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each figure (default: 100)")
    parser.add_argument("--seed", type=int, default=2026, help="default: 2026")
    parser.add_argument("--jobs", type=int, help="how many cores to use; all by default")
    args = parser.parse_args()
    if args.games < 1 or (args.jobs is not None and args.jobs < 1):
        parser.error("--games and --jobs must be at least 1")

    print("| Median (longest) |", " | ".join(f"{count} players" for count in GAME.seat_counts), "|")
    print("| --- " * (len(GAME.seat_counts) + 1) + "|")
    usual: dict[int, float] = {}
    ratio, longest = 0.0, 0
    for rank in RANKS:
        cells = []
        for players in GAME.seat_counts:
            game = partial(turns, rank, players, args.seed)
            lengths = list(in_parallel(game, args.games, args.jobs))
            middle = median(lengths)
            ratio = max(ratio, middle / usual.setdefault(players, middle))
            longest = max(longest, *lengths)
            cells.append(f"{middle:g} ({max(lengths)})")
        print(f"| `{rank}` |", " | ".join(cells), "|", flush=True)
    print(f"\nAt most {ratio:.2f} times the veterans' median. Target: {MOST_TIMES_THE_VETERANS}.")
    print(f"The longest game: {longest} turns. Target: under {MOST_TURNS}.")
    return int(ratio > MOST_TIMES_THE_VETERANS or longest >= MOST_TURNS)


if __name__ == "__main__":
    sys.exit(main())
