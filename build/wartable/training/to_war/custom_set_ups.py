"""Plays the master's search against `plain` in Straight ahead and with invented armies."""

import argparse
from functools import partial
from random import Random

from pygame_core import Option
from pygame_core.to_war.armies import ARMY_NAMES
from pygame_core.to_war.bots.mind import MIND
from pygame_core.to_war.notation import STRAIGHT, army_option
from wartable.training.to_war.random_armies import invented_army
from wartable.training.to_war.series import add_series_arguments, play, run, share, spelled_pairs

CUSTOM = ("straight ahead", "invented armies")


def set_up_options(set_up: str, deal: int, random: Random) -> list[Option]:
    if set_up == "straight ahead":
        army = ARMY_NAMES[deal % len(ARMY_NAMES)]
        return [army_option(1, army), army_option(2, army), Option("variant", 0, STRAIGHT)]
    armies = [(number, invented_army(random)) for number in (1, 2)]
    return [Option("unit", n, unit.spelled()) for n, army in armies for unit in army.units]


def play_set_up(set_up: str, nodes: int, seed: int, index: int) -> float:
    """The search's share. Two games in a row have the same armies and cards, with seats swapped."""
    deal, seat = divmod(index, 2)
    random = Random(f"{seed} {set_up} {deal}")
    options = set_up_options(set_up, deal, random)
    bots = [MIND.bot("plain")]
    bots.insert(seat, partial(MIND.search_bot, nodes))
    return share(play(options, bots, random), seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=8000, help="for each decision")
    add_series_arguments(parser, games=600)
    options = parser.parse_args()
    for set_up in CUSTOM:
        game = partial(play_set_up, set_up, options.nodes, options.seed)
        results = run(set_up, game, options.games, options.jobs)
        print(f"{set_up}: {spelled_pairs(results)}", flush=True)


if __name__ == "__main__":
    main()
