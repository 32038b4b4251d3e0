"""Setting up a position on the board: for the analysis board, or as a part of a set-up."""

from app.browser import history, page
from app.drawing.scene import Scene
from app.drawing.view import View
from app.games import NAMES, spec_for
from app.markup import Child, h
from app.play.lineup import lineup_of
from app.play.sides import seen_from, viewer
from app.play.starting.new_games import Entrant, new_seed, participation_of, starting_with
from app.play.starting.set_ups import Draft, SetUps
from app.saves.participation import Origin
from app.saves.store import fingerprint
from app.text import t
from app.ui.component import App
from app.ui.controls import button, tool
from app.ui.navigator import DeadEnd
from app.ui.options import NEAREST_SEAT, SEAT_COLOURS, SEAT_NAMES, Options
from app.views.board.screen import BoardScreen
from pygame_core import GAMES, Header, Match, Seat, State
from pygame_core.link import read_link, write_fragment

_SET_UPS = ("setup", "real")


def _opened_by(rest: str) -> Match:
    if rest not in NAMES:
        return read_link(rest)
    game = GAMES[rest]
    seats = (Seat(t("seat.default")),) * game.seat_counts[0]
    return Match(Header(rest, seats, options=game.standard_options(0)))


def _edits(app: App, rest: str) -> SetUps:
    return SetUps(app.settings, app.drafts, f"position-{fingerprint(rest)}")


def set_up_afresh(app: App, rest: str) -> None:
    """On the position itself. Edits that were left there come back only by reload or Back."""
    _edits(app, rest).discard()
    app.navigator.go(f"position-{rest}")


class PositionScreen(BoardScreen):
    """`rest` is a game's name, a link's code, or the address of a set-up."""

    style = "editing"

    def __init__(self, app: App, rest: str) -> None:
        route, _, game = rest.partition("-")
        self._rest, self._in_set_up = rest, route in _SET_UPS and game in NAMES
        super().__init__(app, _opened_by(game if self._in_set_up else rest))
        self._spec = spec_for(self.match.game.name)
        if self._spec.editor is None:
            raise DeadEnd(t("position.no_editor", game=self.match.game.title))
        self._drafts = (
            SetUps(app.settings, app.drafts, rest) if self._in_set_up else _edits(app, rest)
        )
        self._draft = self._drafts.current()
        self._editor = self._spec.editor()(app.store, self._draft)
        if not self._in_set_up and rest not in NAMES and SEAT_NAMES not in self._draft:
            self._load()
        self._earlier: list[Draft] = []
        self.board = self.board._replace(scene=self._scene)

    def _load(self) -> None:
        names, colours, _ = lineup_of(self.match.header)
        self._draft[SEAT_COLOURS] = "".join(map(str, colours))
        self._draft[NEAREST_SEAT] = str(viewer(self.match.header))
        self._draft.update({"count": str(len(names)), SEAT_NAMES: "\n".join(names)})
        self._editor.load(self.match)

    def title(self) -> str:
        return t("position.title", game=self.match.game.title)

    def address(self) -> str:
        return f"position-{self._rest}"

    def side_label(self) -> str:
        return t("menu.describe")

    @property
    def _names(self) -> list[str]:
        counts = {str(count): count for count in self.match.game.seat_counts}
        count = counts.get(self._draft.get("count", ""), min(counts.values()))
        given = [name for name in self._draft.get(SEAT_NAMES, "").split("\n") if name]
        numbered = [f"{t('seat.default')} {seat + 1}" for seat in range(len(given), count)]
        return [*given, *numbered][:count]

    def view(self) -> View[State]:
        return self._editor.view(self._names)._replace(selection=self.selection)

    def _scene(self, view: View[State], width: float, height: float, _: bool) -> Scene:
        return self._editor.scene(self._names, view.selection, width, height)

    def parts(self, view: View[State]) -> dict[str, Child]:
        names = self._names
        problem = "" if self.selection else self._editor.loss() or self._editor.problem(names)
        line = h("p.impossible", problem) if problem else self._editor.prompt(names, self.selection)
        return {
            "bar": [
                tool("back", t("common.back"), self.on_back),
                h("span.caption", self.title()),
                tool("undo", t("bar.undo"), self.on_undo, bool(self._earlier)),
                tool("bin", t("position.clear"), self.on_clear),
                tool("log", t("position.in_words"), self.on_describe, data_narrow=True),
            ],
            "status": [
                h("div.lines", line),
                button(t("common.done"), self.on_done, style="primary small"),
            ],
            "panel": h("div.position-fields", self._editor.fields(names, self._in_set_up)),
            "side": [
                h("h2", t("position.in_words")),
                h("ul.plain", (h("li", line) for line in self.board.describe(view))),
            ],
        }

    def shortcuts(self) -> list[tuple[str, str]]:
        keys = [("← ↑ → ↓", t("board.keys.arrows")), ("U", t("bar.undo"))]
        return [*keys, ("B", t("menu.describe")), ("?", t("menu.keys"))]

    def press(self, key: str) -> bool:
        if key.lower() != "u":
            return super().press(key)
        self.on_undo()
        return True

    def choose(self, event: str) -> None:
        before = dict(self._draft)
        said, self.selection = self._editor.edit(event, self._names)
        self._changed(before, said)

    def on_field(self, name: str, value: str) -> None:
        before = dict(self._draft)
        self._draft[name], self.selection = value, ()
        self._changed(before, self._editor.loss() or self._editor.problem(self._names))

    def on_clear(self) -> None:
        before, self.selection = dict(self._draft), ()
        self._editor.clear()
        self._changed(before, t("position.cleared"))

    def on_undo(self) -> None:
        if self._earlier:
            self._draft.clear()
            self._draft.update(self._earlier.pop())
            self._changed(self._draft, t("position.undone"))

    def _changed(self, before: Draft, said: str) -> None:
        if before != self._draft:
            self._earlier.append(before)
        self._drafts.keep(self._draft)
        self.note = ""
        self.draw()
        if said:
            page.announce(said)

    def on_back(self) -> None:
        origin = history.came_from()
        # A frame shares its history with the page around it.
        if origin is None or page.is_framed() or (self._in_set_up and origin != self._rest):
            self.app.navigator.go(self._rest if self._in_set_up else "")
        else:
            history.step(-1)

    def on_done(self) -> None:
        if problem := self._editor.problem(self._names):
            from app.ui.message_dialog import MessageDialog

            advice = (
                h("p", problem),
                h("p", self._editor.loss() or self._editor.prompt(self._names, ())),
            )
            self.app.open_dialog(MessageDialog(self.app, t("position.impossible"), advice))
        elif self._in_set_up:
            self.on_back()
        else:
            self.app.navigator.go(f"analyse-{write_fragment(self._edited())}")

    def _edited(self) -> Match:
        names, own_options = self._names, self._spec.options
        options = (own_options() if own_options else Options)(self.app.store, self._draft)
        lines = tuple(options.options(len(names)))
        header = Header(self.match.game.name, tuple(map(Seat, names)), new_seed(), lines)
        everyone = participation_of([*map(Entrant, names)], Origin.OWN, range(len(names)))
        header = header.with_colours(self._editor.colours(len(names)))
        match = starting_with(self._editor.first(len(names)), header, everyone).match
        return seen_from(match, self.view().viewer)
