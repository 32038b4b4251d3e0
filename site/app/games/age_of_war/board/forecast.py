"""What filling a line would do with the dice: counts that anyone could make, never odds."""

from functools import lru_cache
from typing import NamedTuple

from pygame_core.age_of_war.castles import dice_for, fewest_dice


class Forecast(NamedTuple):
    laid: int
    """The dice that the line takes."""
    needed: int
    """The fewest that the castle's other lines can take."""
    spare: int
    """The rest of the roll."""

    @property
    def takes(self) -> bool:
        return not self.needed

    @property
    def fails(self) -> bool:
        return self.spare < 0


_dice_for = lru_cache(maxsize=64)(dice_for)


def forecast(open_lines: tuple[str, ...], line: str, rolled: str) -> Forecast:
    laid = len(_dice_for(line, rolled))
    needed = fewest_dice(open_lines) - fewest_dice((line,))
    return Forecast(laid, needed, len(rolled) - laid - needed)
