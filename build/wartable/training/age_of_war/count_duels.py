"""Count what happens in perfect duels, for the article on the solved duel.

No dice are rolled: each turn's end is drawn from its exact odds.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from pygame_core import finish
from pygame_core.age_of_war.bots.levels import points_gain
from pygame_core.age_of_war.bots.mind import MIND
from pygame_core.age_of_war.bots.plan import Takes, make_plan
from pygame_core.age_of_war.bots.turn_chances import TurnChances
from pygame_core.age_of_war.castles import CASTLES, DICE
from pygame_core.age_of_war.rules import CENTRE, FAILED, AgeOfWar, targets
from wartable.training.studies import read_arguments

FILE = Path(__file__).parents[2] / "articles" / "duel_counts.json"
_START = AgeOfWar(2, (CENTRE,) * len(CASTLES))
_POISON = 0.01
"""A castle must cost more than this, which is well beyond the table's rounding."""
_TIE_BREAK = 1e-9
"""As the master does, take from the centre when nothing is at stake, so that a won game ends."""


class Turn(NamedTuple):
    state: AgeOfWar
    chances: TurnChances
    takes: Takes
    after: AgeOfWar

    @property
    def cost(self) -> float:
        plan = self.chances.plan
        return plan.worth(plan.undecided[DICE]) - plan.worth(self.takes)


def play(random: Random, greedy_seat: int | None = None) -> Iterator[Turn]:
    """A duel in which that seat plays as the yardstick `points` does, and any other perfectly."""
    state = _START
    while not state.over:
        chances = finish(MIND.turn_chances(state))
        gains = {
            castle: points_gain(state, castle)
            if state.mover == greedy_seat
            else chances.plan.gains[castle] + _TIE_BREAK * (state.owners[castle] == CENTRE)
            for castle in targets(state.owners, state.mover)
        }
        takes = finish(make_plan(state, gains)).undecided[DICE]
        events = [FAILED, *(f"took {CASTLES[castle].name}" for castle in takes)]
        (event,) = random.choices(events, [1 - sum(takes.values()), *takes.values()])
        yield Turn(state, chances, takes, state.apply(event))
        state = state.apply(event)


def _traits(turns: list[Turn]) -> dict[str, bool]:
    firsts = [finish(MIND.assess(turn.state)).chances[0] for turn in turns]
    winner, *sharers = turns[-1].after.winners()
    lowest = 1 - max(firsts) if winner else min(firsts)
    return {
        "poisoned": any(
            min(turn.chances.plan.gains.values()) < -_POISON
            for turn in turns
            if turn.state.owners.count(CENTRE) > 1
        ),
        "certain": any(chance in (0, 1) for chance in firsts),
        "comeback": not sharers and lowest <= 0.25,
    }


def count(games: int, seed: int) -> tuple[float, dict[str, float]]:
    """A game's mean number of turns, and the shares of games that the article names."""
    random = Random(seed)
    duels = (list(play(random)) for _ in range(games))
    lengths, traits = zip(*((len(turns), _traits(turns)) for turns in duels), strict=True)
    shares = {name: fmean(each[name] for each in traits) for name in traits[0]}
    # Summing what each turn gives away is far less noisy than counting wins.
    costs = (sum(turn.cost for turn in play(random, game % 2)) for game in range(games))
    return fmean(lengths), shares | {"greedy": 0.5 - fmean(costs)}


def main() -> None:
    args = read_arguments(argparse.ArgumentParser(description=__doc__), 2000)
    turns, shares = count(args.games, args.seed)
    shares = {name: round(share, 4) for name, share in shares.items()}
    counts = {"games": args.games, "seed": args.seed, "turns": round(turns, 2), "shares": shares}
    FILE.write_text(json.dumps(counts, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {FILE}")


if __name__ == "__main__":
    main()
