"""The best move and another, each played on a board, and the reply that punishes the worse."""

from app.browser import page
from app.browser.canvas.stage import Stage
from app.browser.page import Region
from app.clock import Routine, Runner
from app.drawing.scene import Scene
from app.drawing.view import Handlers, View
from app.features.why.walkthrough import Walkthrough, crossed_out
from app.games import board_for
from app.markup import Child, Markup, h, join
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import button, icon_button
from app.ui.requests import CompareMoves
from app.views.coaching.advice import (
    chance_texts,
    comparison_text,
    may_draw,
    move_name,
    quality,
    sentence,
)
from app.views.coaching.grades import grade_mark
from pygame_core import State
from pygame_core.mind import Assessment, Reason
from pygame_core.review import grade

_PARTS = ("two-moves", "this-step", "comparison")


class ComparisonDialog(Dialog):
    style = "comparing"

    def __init__(self, app: App, request: CompareMoves) -> None:
        super().__init__(app)
        self._request, self._game, self._state = request, request.game, request.view.state
        self._board = board_for(request.game.name)
        self._walk: Walkthrough | None = None
        self._regions: list[Region] = []
        self._stage: Stage | None = None
        self._motion = 0.0
        self._player = Runner(app.clock)

    def title(self) -> str:
        return t("coach.two_moves")

    def open(self) -> None:
        super().open()
        self._regions = [Region(page.element(name)) for name in _PARTS]
        handlers = Handlers(_ignore, _ignore, _ignore, self._player.hurry)
        host, board = page.element("compared-board"), self._board._replace(scene=self._scene)
        self._stage = Stage(host, board, handlers, self.app.clock, self.app.report)
        self.draw()
        self.runner.start(self._work())

    def close(self) -> None:
        self._player.stop()
        if self._stage:
            self._stage.close()
        super().close()

    def body(self) -> Child:
        return [
            h("div.two-moves", id="two-moves"),
            h("div", id="compared-board"),
            h("div", id="this-step"),
            # Focusable, so that it scrolls by keyboard.
            h("div.reading", id="comparison", tabindex=0, autofocus=True),
        ]

    def draw(self) -> None:
        if self._stage is None:
            super().draw()
            return
        walk = self._walk
        parts = (self._moves(walk), self._step(walk)) if walk else (None, None)
        for region, part in zip(self._regions, (*parts, self._words()), strict=True):
            region.show(join(part))
        self._motion = self._stage.show(self._view(), self.app.preferences.motion)

    def _work(self) -> Routine[None]:
        _, _, advice, worse, better = self._request
        if not isinstance(advice, Assessment):
            advice = yield from advice
        walk = self._walk = Walkthrough(self._game, self._state, advice, worse, better)
        self.draw()
        if self.app.preferences.pace:
            self._player.start(self._play(walk))
        page.announce(comparison_text(self._game, (yield from walk.explain())))
        self.draw()
        yield from walk.find_reply()

    def _play(self, walk: Walkthrough, only: str | None = None) -> Routine[None]:
        """From the frame on show to the last, or to the last of one move."""
        while True:
            yield self._motion + walk.seconds / (self.app.preferences.pace or 2)
            if not (yield from walk.go_on(only)):
                return
            self.draw()

    def _view(self) -> View[State]:
        usual = self._request.view
        view = View(self._state, usual.names, (), usual.viewer, colours=usual.colours)
        view = view._replace(seating=usual.seating)
        return self._walk.view(view) if self._walk else view

    def _scene(self, view: View[State], width: float, height: float, sheet: bool) -> Scene:
        scene = self._board.scene(view, width, height, sheet)
        return crossed_out(scene) if self._walk and view.hint == self._walk.worse else scene

    def _moves(self, walk: Walkthrough) -> Child:
        advice = walk.advice
        return [
            button(
                [
                    grade_mark(grade(advice.cost(move), advice.exact)),
                    " ",
                    h("b", chance),
                    " ",
                    h("span.move", move_name(self._game, self._state, move)),
                ],
                self.on_move,
                move,
                aria_pressed=move == walk.frame.move,
            )
            for move, chance in zip(walk.moves, chance_texts(advice, *walk.moves), strict=True)
        ]

    def _caption(self, walk: Walkthrough) -> str:
        move, steps = walk.frame
        if steps:
            event = self._board.narrate(steps[-1], self._request.view.names)
            return t("why.for_example", event=event) if steps[-1].is_chance else event
        label = self._board.move_label(self._state, move)
        return label if move == walk.moves[0] else t("why.instead", move=label)

    def _step(self, walk: Walkthrough) -> Child:
        return [
            icon_button("previous", t("replay.previous"), self.on_step, -1),
            h("p", self._caption(walk)),
            icon_button("next", t("replay.next"), self.on_step, 1),
        ]

    def _words(self) -> Markup:
        walk = self._walk
        if walk is None or walk.reasons is None:
            return h("p.quiet", t("coach.thinking"))
        on_show = move_name(self._game, self._state, walk.frame.move)

        def item(why: Reason) -> Markup:
            is_about_it = why.fields.get("route", on_show) == on_show
            return h("li" if is_about_it else "li.other", sentence(self._game, why))

        key = "why.results" if may_draw(walk.advice, *walk.moves) else "why.chances"
        figures = t(key, quality=quality(walk.advice.exact))
        return join(h("ul.reasons", map(item, walk.reasons)), h("p.quiet", figures))

    def on_move(self, move: str) -> None:
        if self._walk:
            self._walk.begin(move)
            self.draw()
            self._player.start(self._play(self._walk, move))

    def on_step(self, count: int) -> None:
        if self._walk:
            self._player.stop()
            self._walk.step(count)
            self.draw()
            page.announce(self._caption(self._walk))


def _ignore(_: object) -> None:
    """Nothing can be chosen on this board."""
