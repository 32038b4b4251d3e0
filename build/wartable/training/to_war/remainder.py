"""Measures what a review leaves unexplained in games between two bots: its `error`, in points."""

import argparse
import time
from functools import partial
from random import Random

from pygame_core import GAMES, finish
from pygame_core.review import review
from pygame_core.to_war.bots.mind import MIND
from wartable.training.margins import mean_and_margin
from wartable.training.to_war.series import add_series_arguments, play, run


def review_game(bot: str, seed: int, index: int) -> tuple[float, float]:
    """The remainder's size, and the review's CPU seconds."""
    options = GAMES["to-war"].standard_options(index)
    match = play(options, [MIND.bot(bot)] * 2, Random(f"{seed} {index}"))
    start = time.process_time()
    found = finish(review(match))
    return abs(found.accounts[0].error), time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=GAMES["to-war"].bots, default="novice")
    add_series_arguments(parser, games=64)
    options = parser.parse_args()
    game = partial(review_game, options.bot, options.seed)
    errors, seconds = zip(*run("Reviews", game, options.games, options.jobs), strict=True)
    mean, margin = mean_and_margin(list(enumerate(errors)))
    print(f"unexplained: {100 * mean:.1f} ± {100 * margin:.1f}, at most {100 * max(errors):.1f}")
    print(f"CPU seconds: {sum(seconds) / len(seconds):.1f}, at most {max(seconds):.1f}")


if __name__ == "__main__":
    main()
