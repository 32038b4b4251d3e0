"""The tutor's warning. It says what a move costs, and what is better only if asked."""

from collections.abc import Callable

from app.markup import Child, h
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button
from app.views.coaching.advice import chance_texts, may_draw, quality
from pygame_core.mind import Assessment


class TutorDialog(Dialog):
    style = "narrow"

    def __init__(
        self,
        app: App,
        advice: Assessment,
        move: str,
        play: Callable[[], None],
        explain: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._advice, self._move, self._play, self._explain = advice, move, play, explain

    def title(self) -> str:
        return t("tutor.title")

    def body(self) -> Child:
        moves = self._advice.best, self._move
        best, chance = chance_texts(self._advice, *moves)
        key = "tutor.warning_of_result" if may_draw(self._advice, *moves) else "tutor.warning"
        exact = quality(self._advice.exact)
        return [
            h("p", t(key, best=best, chance=chance, quality=exact)),
            actions(
                button(t("tutor.think"), self.app.close_dialog, style="primary", autofocus=True),
                button(t("tutor.anyway"), self.on_anyway),
                button(t("tutor.explain"), self.on_explain),
            ),
        ]

    def on_explain(self) -> None:
        self._explain()

    def on_anyway(self) -> None:
        self.app.close_dialog()
        self._play()
