"""What strong players of a game know, each thing with its figures and a position."""

from app.clock import Routine
from app.features.strategy.card import LessonCard
from app.markup import Child, h
from app.text import t
from app.ui.component import App, Page
from app.ui.controls import actions, link_button
from app.ui.navigator import DeadEnd
from pygame_core import GAMES
from pygame_core.errors import Unreadable


class StrategyScreen(Page):
    def __init__(self, app: App, game: str, only: str = "") -> None:
        """`only` is the code of one lesson. Raises `DeadEnd` or `Refusal`."""
        super().__init__(app)
        self._game, self._only = GAMES[game], only
        if self._game.teacher is None:
            raise DeadEnd(t("lessons.none", game=self._game.title))
        self._teacher = self._game.teacher()
        self._cards = [
            LessonCard(app, lesson, number)
            for number, lesson in enumerate(self._teacher.lessons, 1)
            if only in ("", lesson.code)
        ]
        if only and not self._cards:
            raise Unreadable("not_a_link")

    def title(self) -> str:
        return t("lessons.title", game=self._game.title)

    def address(self) -> str:
        return f"strategy-{self._game.name}-{self._only}".removesuffix("-")

    def draw(self) -> None:
        super().draw()
        self.runner.start(self._paint())

    def close(self) -> None:
        for card in self._cards:
            card.close()
        super().close()

    def _paint(self) -> Routine[None]:
        """One board at a time, so that the words can be read at once."""
        for card in self._cards:
            yield 0
            card.paint()

    def body(self) -> Child:
        name, games = self._game.name, self._teacher.games_studied
        return [
            [card.markup() for card in self._cards],
            h("h2", t("lessons.method")),
            h("p", t(f"measured.{name}", games=games)),
            actions(
                link_button(t("front.play"), f"new-{name}", "primary"),
                self._only and link_button(t("lessons.all"), f"strategy-{name}"),
                link_button(t("menu.rules"), f"rules-{name}"),
            ),
        ]
