"""The best move beside another, and what sets them apart."""

from app.browser import page
from app.clock import Routine
from app.games import board_for
from app.markup import Child, Markup, h
from app.text import t
from app.ui.component import App, Dialog
from app.views.coaching.advice import (
    chance_texts,
    compare,
    comparison_text,
    may_draw,
    quality,
    sentence,
)
from app.views.coaching.grades import grade_mark
from pygame_core import State
from pygame_core.game import Game
from pygame_core.mind import Assessment, Reason
from pygame_core.review import grade
from pygame_core.study import rival


class ComparisonDialog(Dialog):
    style = "comparing"

    def __init__(
        self,
        app: App,
        game: Game,
        state: State,
        advice: Assessment | Routine[Assessment],
        worse: str | None = None,
        better: str | None = None,
    ) -> None:
        """Unless they are given: the best move, and the one that a player would ask about."""
        super().__init__(app)
        self._game, self._state, self._advice = game, state, advice
        self._better, self._worse = better, worse
        self._reasons: tuple[Reason, ...] | None = None

    def title(self) -> str:
        return t("coach.two_moves")

    def open(self) -> None:
        super().open()
        self.runner.start(self._work())

    def _work(self) -> Routine[None]:
        if not isinstance(self._advice, Assessment):
            self._advice = yield from self._advice
            self.draw()
        self._reasons = yield from compare(self._game, self._state, *self._pair(self._advice))
        self.draw()
        page.announce(comparison_text(self._game, self._reasons))

    def _pair(self, advice: Assessment) -> tuple[str, str]:
        teacher = self._game.teacher
        worse = self._worse or (rival(teacher(), self._state, advice) if teacher else None)
        return self._better or advice.best, worse or advice.moves[1][0]

    def body(self) -> Child:
        moves = isinstance(self._advice, Assessment) and self._table(self._advice)
        if self._reasons is None:
            words = h("p.quiet", t("coach.thinking"))
        else:
            words = h("ul.reasons", (h("li", sentence(self._game, why)) for why in self._reasons))
        # Focusable, so that it scrolls by keyboard.
        return h("div.reading", moves, words, id="comparison", tabindex=0, autofocus=True)

    def _table(self, advice: Assessment) -> Markup:
        moves = self._pair(advice)
        rows = (
            h(
                "tr",
                h("td", grade_mark(grade(advice.cost(move), advice.exact))),
                h("th", board_for(self._game.name).move_label(self._state, move), scope="row"),
                h("td", chance),
            )
            for move, chance in zip(moves, chance_texts(advice, *moves), strict=True)
        )
        key = "coach.results" if may_draw(advice, *moves) else "coach.chances"
        caption = h("caption", t(key, quality=quality(advice.exact)))
        return h("table.two-moves", caption, h("tbody", rows))
