"""What stands at a puzzle's address while there is no puzzle to show."""

from collections.abc import Callable
from typing import Literal

from app.browser import device
from app.features.puzzles.request import LEVEL, TODAY, Request
from app.markup import Child, h
from app.text import t
from app.ui.component import App, Page
from app.ui.controls import actions, button, link_button, problem

Notice = Literal["loading", "failed", "future", "no_mistakes", "empty", "practised"]


class NoticeScreen(Page):
    def __init__(
        self, app: App, request: Request, notice: Notice, retry: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._request, self._notice, self._retry = request, notice, retry

    def title(self) -> str:
        return t("puzzle.all_of", game=self._request.game.title)

    def address(self) -> str:
        return self._request.address

    def draw(self) -> None:
        if self._notice == "future" and self._request.wish <= device.today(days_ahead=1):
            self._retry()
        else:
            super().draw()

    def body(self) -> Child:
        game, wish = self._request
        words = t(f"puzzle.notice.{self._notice}", date=wish)
        if self._notice == "loading":
            return h("div.waiting", h("label.working", h("span", words), h("progress")))
        if self._notice == "failed":
            again = button(t("review.try_again"), self.on_retry, style="primary")
            return [problem(words), actions(again)]
        if self._notice == "practised":
            play = link_button(t("front.play"), f"new-{game.name}", "primary")
            return [h("p", words), actions(play, button(t("puzzle.five_more"), self.on_retry))]
        if self._notice == "future":
            onward = link_button(t("puzzle.today"), Request(game, TODAY).address, "primary")
        else:
            onward = link_button(t("puzzle.at_my_level"), Request(game, LEVEL).address, "primary")
        first = self._notice == "no_mistakes" and link_button(t("front.play"), f"new-{game.name}")
        return [h("p", words), actions(onward, first)]

    def on_retry(self) -> None:
        self._retry()
