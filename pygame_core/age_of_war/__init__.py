"""Age of War, a dice game for 2 to 6 players by Reiner Knizia."""

from typing import TYPE_CHECKING

from pygame_core.age_of_war import notation
from pygame_core.age_of_war.messages import MESSAGES
from pygame_core.age_of_war.rules import AgeOfWar, Standing, standing
from pygame_core.game import Game
from pygame_core.mind import Mind
from pygame_core.state import State

if TYPE_CHECKING:
    from pygame_core.puzzle_rules import PuzzleRules
    from pygame_core.teacher import Teacher


def _mind() -> Mind:
    from pygame_core.age_of_war.bots.mind import MIND

    return MIND


def _teacher() -> "Teacher":
    from pygame_core.age_of_war.teacher import TEACHER

    return TEACHER


def _puzzles() -> "PuzzleRules":
    from pygame_core.age_of_war.puzzles import RULES

    return RULES


def _rank(state: State, seat: int) -> Standing:
    assert isinstance(state, AgeOfWar)
    return standing(state.owners, seat)


GAME = Game(
    name="age-of-war",
    title="Age of War",
    seat_counts=range(2, 7),
    bots=("novice", "soldier", "sergeant", "veteran", "captain", "master", "random", "points"),
    bot_edition=2,
    keys=("holds N",),
    repeated_keys=(),
    spell_option=notation.spell_option,
    start=notation.start,
    standard_options=lambda _: (),
    spell_event=notation.spell_event,
    mind=_mind,
    teacher=_teacher,
    puzzles=_puzzles,
    messages=MESSAGES,
    verbs=("roll", "fill", "drop", "took", "failed"),
    position_keys=("holds",),
    rank=_rank,
)
