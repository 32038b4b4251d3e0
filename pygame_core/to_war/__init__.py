"""To War!, a card game for two, published by Board Game Circus."""

from typing import TYPE_CHECKING

from pygame_core.game import Game, Option
from pygame_core.mind import Mind
from pygame_core.to_war import notation
from pygame_core.to_war.armies import ARMY_NAMES
from pygame_core.to_war.messages import MESSAGES

if TYPE_CHECKING:
    from pygame_core.puzzle_rules import PuzzleRules
    from pygame_core.teacher import Teacher


def _mind() -> Mind:
    from pygame_core.to_war.bots.mind import MIND

    return MIND


def _different_armies(index: int) -> tuple[Option, ...]:
    set_ups = map(notation.standard_options, range(len(ARMY_NAMES) ** 2))
    different = [(first, second) for first, second in set_ups if first.value != second.value]
    return different[index % len(different)]


def _teacher() -> "Teacher":
    from pygame_core.to_war.teacher import TEACHER

    return TEACHER


def _puzzles() -> "PuzzleRules":
    from pygame_core.to_war.puzzles import RULES

    return RULES


GAME = Game(
    name="to-war",
    title="To War!",
    seat_counts=range(2, 3),
    bots=("novice", "soldier", "sergeant", "veteran", "captain", "master", "random", "plain"),
    keys=("army N", "unit N", "army name N", "unit name N", "variant", "field N", "fallen N"),
    repeated_keys=("unit", "unit name"),
    spell_option=notation.spell_option,
    start=notation.start,
    standard_options=notation.standard_options,
    spell_event=notation.spell_event,
    mind=_mind,
    teacher=_teacher,
    puzzles=_puzzles,
    messages=MESSAGES,
    verbs=("deal", "draw", "march"),
    verbatim_keys=("unit", "army name", "unit name", *notation.POSITION_KEYS),
    position_has_sides=True,
    position_keys=notation.POSITION_KEYS,
    respell=notation.respell,
    names_after=notation.names_after,
    quick_options=_different_armies,
    has_fair_match=True,
    is_slow_to_judge=True,
)
