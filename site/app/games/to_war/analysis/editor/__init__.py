"""Setting up To War! on the board: tap a cell to fill it, and a pile to mark the fallen."""

from collections.abc import Sequence

from app.drawing.scene import Scene
from app.drawing.view import Selection, View
from app.games.to_war.analysis.editor import scenes
from app.games.to_war.board import words
from app.games.to_war.options import ToWarOptions
from app.games.to_war.placements import Placements, read_placements, turned, write_placements
from app.markup import Child
from app.text import t
from app.ui.controls import checkbox
from app.ui.editor import Editor
from pygame_core import Match
from pygame_core.to_war.field import CELLS
from pygame_core.to_war.rules import Piece, ToWar


class ToWarEditor(Editor):
    """The board shows the game as it will start, so its seat 0 is whoever began."""

    _last_cell = 0

    @property
    def _options(self) -> ToWarOptions:
        return ToWarOptions(self.store, self.draft)

    def _seated(self, placements: Placements) -> Placements:
        """From the order of the set-up to that of the game, or back."""
        return turned(placements) if self.first(2) else placements

    def _placements(self) -> Placements:
        return self._seated(read_placements(self.draft, self._options.armies()))

    def load(self, match: Match) -> None:
        """A card that has been drawn goes back to its reserve."""
        state = match.state
        assert isinstance(state, ToWar)
        self._options.adopt(match.header.options)
        fallen = list(state.discards)
        if state.broke_through:
            fallen[state.broke_through.seat] += (state.broke_through.unit,)
        write_placements(self.draft, Placements(state.armies, state.field, tuple(fallen)))

    def clear(self) -> None:
        write_placements(self.draft, Placements(self._options.armies()))

    def view(self, names: Sequence[str]) -> View[ToWar]:
        order = self.first(2), 1 - self.first(2)
        return View(
            self._placements().state(),
            tuple(names[seat] for seat in order),
            viewer=order.index(self.nearest(2)),
            colours=tuple(self.colours(2)[seat] for seat in order),
        )

    def scene(self, names: Sequence[str], selection: Selection, w: float, h: float) -> Scene:
        view = self.view(names)
        if not selection:
            return scenes.field(view, w, h, self._verdict(names), self._last_cell)
        sheet = scenes.units_for_cell if selection[0] == "cell" else scenes.fallen
        return sheet(view, w, h, int(selection[1]))

    def edit(self, command: str, names: Sequence[str]) -> tuple[str, Selection]:
        verb, *numbers = command.split(" ")
        placements, stays = self._placements(), verb in ("fall", "revive")
        if stays:
            seat, kind = map(int, numbers)
            unit = placements.armies[seat].units[kind]
            placements = placements.with_fallen(seat, unit, 1 if verb == "fall" else -1)
        else:
            cell, *which = map(int, numbers)
            piece = Piece(which[0], placements.armies[which[0]].units[which[1]]) if which else None
            placements, self._last_cell = placements.with_piece(cell, piece), cell
        write_placements(self.draft, self._seated(placements))
        view = self.view(names)
        if stays:
            return scenes.tally(view.state, seat, unit), ("fallen", str(seat))
        return f"{words.explain(view, f'cell {cell}')} {self._verdict(names)}", ()

    def _verdict(self, names: Sequence[str]) -> str:
        view = self.view(names)
        if self._placements().is_empty:
            return t("war.edit.normal")
        if self.problem(names):
            return t("war.edit.nobody")
        return t("war.edit.next", name=view.names[view.state.mover])

    def prompt(self, names: Sequence[str], selection: Selection) -> str:
        if not selection:
            return t("war.edit.prompt")
        if selection[0] == "cell":
            return t("war.edit.prompt_cell", cell=CELLS[int(selection[1])])
        return t("war.edit.prompt_fallen")

    def loss(self) -> str:
        return self._options.lost_units()

    def problem(self, names: Sequence[str]) -> str:
        view = self.view(names)
        (one, other), (first, second) = view.names, map(len, view.state.reserves)
        if second - first not in (0, 1):
            return t("war.edit.uneven", one=one, other=other, first=first, second=second)
        return "" if second else t("war.edit.over")

    def fields(self, names: Sequence[str], in_set_up: bool) -> Child:
        if in_set_up:
            return self.first_field(t("war.edit.began"), names)
        options = self._options
        return [
            *(options.army_field(seat, name) for seat, name in enumerate(names)),
            checkbox("straight", options.straight, t("setup.straight")),
        ]
