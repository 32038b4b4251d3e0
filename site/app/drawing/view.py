"""What a board is asked to show, and what a player can do on it."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from pygame_core import Match, State
from pygame_core.match import Step
from pygame_core.seating import Seating
from pygame_core.state import StateT_co

_RECENT_STEPS = 16
CHANCE = "chance"
"""The event of a choice that rolls, deals or draws from the seed."""
Selection = tuple[str, ...]
"""The steps of a choice that is not yet committed: a castle, the cells of a march, typed dice."""


class View(NamedTuple, Generic[StateT_co]):
    state: StateT_co
    names: tuple[str, ...]
    recent: tuple[Step[StateT_co], ...] = ()
    """The steps that led to `state`: a whole turn's at least, if there are so many."""
    viewer: int = 0
    """The seat whose side of the table is nearest."""
    can_act: bool = False
    """Whether the player at this screen may choose now. If not, there are no choices."""
    real_dice: bool = False
    """Whether the players enter the dice and cards."""
    throws: str = ""
    """While the dice are those of a player at this screen: which of their throws wait for a tap."""
    selection: Selection = ()
    show_odds: bool = False
    hint: str | None = None
    """A move to point out, whether or not the player can act."""
    only: tuple[str, ...] | None = None
    """In a tutorial, the only moves on offer."""
    colours: tuple[int, ...] = (0, 1, 2, 3, 4, 5)
    """For each seat, its place among the emblems. It need not be the seat's number."""
    spoken_of: tuple[str, ...] = ()
    """In a tutorial, the places to point out, as a record names them."""
    seating: Seating = Seating()
    winners_left: tuple[int, ...] = ()
    """Who won, if the game is over and some seats are out of it."""

    @property
    def winners(self) -> tuple[int, ...]:
        return self.winners_left or self.state.winners()

    @property
    def over(self) -> bool:
        return bool(self.winners_left) or self.state.over


def view_of(
    match: Match, names: tuple[str, ...], colours: tuple[int, ...], position: int | None = None
) -> View[State]:
    """After so many events, by default all. A board is told only of the steps that changed it."""
    shown = match if position is None else match.copy(position)
    recent = tuple(step for step in shown.steps[-_RECENT_STEPS:] if not step.is_aside)
    seating = shown.seating
    winners = shown.winners if seating.out else ()
    return View(shown.state, names, recent, colours=colours, seating=seating, winners_left=winners)


class Handlers(NamedTuple):
    """How a stage reports what the player does."""

    play: Callable[[str], None]
    """An event was chosen, or `CHANCE`."""
    select: Callable[[Selection], None]
    """A step forward or back within a choice; the caller shows the view again with it."""
    explain: Callable[[str], None]
    """Something that cannot be done was tapped, and this is why."""
    idle_tap: Callable[[], None]
    """The board was tapped while there was nothing to choose."""
