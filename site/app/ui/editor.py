"""What the position screen asks of a game's editor."""

from collections.abc import Sequence

from app.drawing.scene import Scene
from app.drawing.view import Selection, View
from app.markup import Child
from app.play.starting.set_ups import ONCE, Draft
from app.saves.store import Store
from app.ui.controls import labelled, select
from app.ui.options import NEAREST_SEAT, SEAT_COLOURS, SEAT_NAMES
from pygame_core import Match, State


class Editor:
    """It keeps the position in a set-up's draft, where the game's `Options` read it.

    Seats are numbered as the set-up lists them, whoever begins.
    """

    def __init__(self, store: Store, draft: Draft) -> None:
        self.store = store
        self.draft = draft

    def load(self, match: Match) -> None:
        """Fills an empty draft with a game's last position."""
        raise NotImplementedError

    def view(self, names: Sequence[str]) -> View[State]:
        """The position as it stands, even if no game could start from it."""
        raise NotImplementedError

    def scene(self, names: Sequence[str], selection: Selection, w: float, h: float) -> Scene:
        raise NotImplementedError

    def edit(self, command: str, names: Sequence[str]) -> tuple[str, Selection]:
        """Does what a button of the scene plays. Returns that in words, and what stays selected."""
        raise NotImplementedError

    def prompt(self, names: Sequence[str], selection: Selection) -> str:
        raise NotImplementedError

    def loss(self) -> str:
        """In words, what a field's change has taken off the board. It often causes a `problem`."""
        return ""

    def problem(self, names: Sequence[str]) -> str:
        """Why no game can start from the position, if none can."""
        raise NotImplementedError

    def fields(self, names: Sequence[str], in_set_up: bool) -> Child:
        """Under the board. A set-up has its own fields for all but the position."""
        raise NotImplementedError

    def clear(self) -> None:
        """Back to the normal start."""
        for name in [name for name in self.draft if name.startswith(ONCE)]:
            if name not in (SEAT_NAMES, SEAT_COLOURS, NEAREST_SEAT):
                del self.draft[name]

    def first(self, count: int) -> int:
        """The seat that becomes player 1."""
        return self._seat_in("first", count)

    def nearest(self, count: int) -> int:
        return self._seat_in(NEAREST_SEAT, count)

    def _seat_in(self, field: str, count: int) -> int:
        seats = [str(seat) for seat in range(count)]
        return int(self.draft[field]) if self.draft.get(field) in seats else 0

    def colours(self, count: int) -> tuple[int, ...]:
        """Those of the game that was loaded, until the number of players changes."""
        given, usual = self.draft.get(SEAT_COLOURS, ""), [str(seat) for seat in range(count)]
        return tuple(map(int, given if sorted(given) == usual else usual))

    def first_field(self, label: str, names: Sequence[str]) -> Child:
        seats = {str(seat): name for seat, name in enumerate(names)}
        return labelled(label, select("first", seats, str(self.first(len(names)))))
