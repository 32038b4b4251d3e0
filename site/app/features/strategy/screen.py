"""What strong players of a game know, each thing with its figures and a position."""

from app.browser import page
from app.browser.canvas.inline_pictures import InlinePictures
from app.clock import Routine
from app.games import board_for
from app.markup import Child, Markup, h
from app.play.sides import seen_from
from app.text import t
from app.ui.component import App, Page
from app.ui.controls import actions, link_button
from app.ui.navigator import DeadEnd
from app.views.sharing.snapshot import snapshot
from pygame_core import GAMES, Match, read_game
from pygame_core.link import write_fragment
from pygame_core.teacher import Lesson

_UPRIGHT = 360, 520
_WIDE = 640, 420


class StrategyScreen(Page):
    def __init__(self, app: App, game: str) -> None:
        """Raises `DeadEnd` for a game that teaches nothing."""
        super().__init__(app)
        self._game = GAMES[game]
        if self._game.teacher is None:
            raise DeadEnd(t("lessons.none", game=self._game.title))
        self._teacher = self._game.teacher()
        self._examples = [read_game(lesson.record) for lesson in self._teacher.lessons]

    def title(self) -> str:
        return t("lessons.title", game=self._game.title)

    def address(self) -> str:
        return f"strategy-{self._game.name}"

    def draw(self) -> None:
        self._is_upright = page.matches("(max-width: 520px)")
        super().draw()
        self.runner.start(self._paint())

    def _paint(self) -> Routine[None]:
        """One board at a time, so that the words can be read at once."""
        size = _UPRIGHT if self._is_upright else _WIDE
        for lesson, example in zip(self._teacher.lessons, self._examples, strict=True):
            yield 0
            pictures, frame = InlinePictures(), page.element(f"example-{lesson.code}")
            frame.innerHTML = pictures.place(snapshot(example, size, lesson.better))
            pictures.paint(frame)

    def body(self) -> Child:
        name, games = self._game.name, self._teacher.games_studied
        return [
            list(map(self._lesson, self._teacher.lessons, self._examples)),
            h("h2", t("lessons.method")),
            h("p", t(f"measured.{name}", games=games)),
            actions(
                link_button(t("front.play"), f"new-{name}", "primary"),
                link_button(t("menu.rules"), f"rules-{name}"),
            ),
        ]

    def _lesson(self, lesson: Lesson, example: Match) -> Markup:
        label, key = board_for(self._game.name).move_label, f"strategy.{lesson.code}"
        better, worse = (label(example.state, move) for move in (lesson.better, lesson.worse))
        frame = "div.example.upright" if self._is_upright else "div.example"
        moves = h(
            "dl",
            h("div", h("dt", t("lessons.better")), h("dd", better)),
            h("div", h("dt", t("lessons.worse")), h("dd", worse)),
        )
        return h(
            "section.card.strategy",
            h("h2", t(f"{key}.title")),
            h("p", t(f"{key}.text", **lesson.figures)),
            h("figure", h(frame, id=f"example-{lesson.code}"), h("figcaption", moves)),
            link_button(
                t("lessons.analyse"),
                f"analyse-{write_fragment(seen_from(example, example.state.mover))}",
            ),
        )
