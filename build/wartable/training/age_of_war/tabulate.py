"""Work out the odds of every siege, by trying every roll, and write them to odds_table.py."""

import argparse
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from pygame_core.age_of_war.castles import CASTLES, DICE, FACES, RED_DAIMYO, dice_for, fewest_dice
from wartable.progress import Progress
from wartable.training.age_of_war.generated import FOLDER, module_text, save


@cache
def rolls(dice: int) -> list[tuple[str, int]]:
    """Every sorted roll, with the number of orders in which it can fall."""
    return [
        ("".join(roll), factorial(dice) // prod(factorial(roll.count(face)) for face in FACES))
        for roll in combinations_with_replacement(FACES, dice)
    ]


@cache
def exact_odds(lines: tuple[str, ...], dice: int) -> Fraction:
    if not lines:
        return Fraction(1)
    if dice < fewest_dice(lines):
        return Fraction(0)
    rests = {line: lines[:place] + lines[place + 1 :] for place, line in enumerate(lines)}
    total = Fraction(0)
    for roll, orders in rolls(dice):
        best = exact_odds(lines, dice - 1)
        for line, rest in rests.items():
            if used := len(dice_for(line, roll)):
                best = max(best, exact_odds(rest, dice - used))
        total += orders * best
    return total / Fraction(6) ** dice


def sieges() -> list[tuple[str, ...]]:
    """Every set of lines that can be open, sorted."""
    wholes = [sorted([*castle.lines, RED_DAIMYO]) for castle in CASTLES]
    parts = {
        part for lines in wholes for n in range(len(lines) + 1) for part in combinations(lines, n)
    }
    return sorted(parts, key=lambda part: (len(part), part))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    body = ["ODDS: dict[str, tuple[float, ...]] = {"]
    every = sieges()
    with Progress("Counting") as progress:
        for done, lines in enumerate(every):
            odds = tuple(float(exact_odds(lines, dice)) for dice in range(DICE + 1))
            body.append(f'    "{" ".join(lines)}": {odds},')
            progress.show(done / len(every))
    summary = "The odds of filling a set of open lines with best play, with 0 to 7 dice to roll."
    save(FOLDER / "odds_table.py", module_text(summary, "tabulate", [*body, "}"]).encode())


if __name__ == "__main__":
    main()
