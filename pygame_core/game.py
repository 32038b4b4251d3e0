"""What a game brings to the engine."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame_core.mind import Mind
from pygame_core.state import State

if TYPE_CHECKING:
    from pygame_core.puzzle_rules import PuzzleRules
    from pygame_core.teacher import Teacher


class Option(NamedTuple):
    """A header line, such as `army 1: north`. `seat` counts from 1, and is 0 if there is none."""

    key: str
    seat: int
    value: str

    @property
    def label(self) -> str:
        return f"{self.key} {self.seat}" if self.seat else self.key

    @property
    def pattern(self) -> str:
        return f"{self.key} N" if self.seat else self.key


class Game(NamedTuple):
    """Everything that the rest of the project knows about one game."""

    name: str
    title: str
    seat_counts: range
    bots: tuple[str, ...]
    keys: tuple[str, ...]
    """The game's own header keys, as in `army N` and `variant`."""
    repeated_keys: tuple[str, ...]
    spell_option: Callable[[Option], Option]
    """The standard spelling of one header line. Raises `Unreadable`."""
    start: Callable[[int, Sequence[Option]], State]
    """The opening position for a number of players. Raises `Refusal`."""
    standard_options: Callable[[int], tuple[Option, ...]]
    """The set-up of the nth game of a series that covers the game's standard set-ups."""
    spell_event: Callable[[str], str]
    """The standard spelling of an event's plain words, single-spaced. Raises `Unreadable`."""
    mind: Callable[[], Mind]
    """Imports the bots, which start-up can do without."""
    messages: Mapping[str, str]
    """The game's own refusals in English, by code."""
    verbs: tuple[str, ...] = ()
    """The first words of its events, which tell `roll: 1 A` from a header line."""
    verbatim_keys: tuple[str, ...] = ()
    """The keys whose values hold players' own words, and so reach `spell_option` as typed."""
    names_after: Callable[[str, Sequence[Option]], Collection[str]] = lambda verb, options: ()
    """The names that may follow a verb in a set-up, if they can hold accents or punctuation."""
    position_has_sides: bool = False
    """Whether a seat's part of a position only makes sense at that seat's side of the board."""
    position_keys: tuple[str, ...] = ()
    """The keys that put a position in place of the normal start."""
    quick_options: Callable[[int], tuple[Option, ...]] | None = None
    """Like `standard_options`, if only some of those make a good game for one tap on Play."""
    has_fair_match: bool = False
    """Whether its two seats are so unequal that a deal is worth playing from both sides."""
    respell: Callable[[Sequence[Option], State], Sequence[Option]] = lambda options, start: options
    """The standard spelling of lines that can be read only together, given the start they gave."""
    rank: Callable[[State, int], tuple[int, ...]] = lambda state, seat: (state.scores()[seat],)
    """A seat's result with its tie-breaks, for a finished game that some seats have left."""
    bot_edition: int = 1
    """Raised whenever a bot would move otherwise. Devices check only their own edition's moves."""
    is_slow_to_judge: bool = False
    """Whether a review takes seconds. Its adviser must then need no data file."""
    teacher: "Callable[[], Teacher] | None" = None
    """Imports the game's comparisons and lessons, if it has any."""
    puzzles: "Callable[[], PuzzleRules] | None" = None
    """Imports the themes of the game's puzzles, if it ships any. They need a teacher."""
