"""One lesson. It asks which of two moves is better, and only then tells."""

from app.browser import page
from app.browser.canvas.inline_pictures import InlinePictures
from app.browser.page import Region
from app.clock import Routine
from app.games import board_for
from app.markup import Child, Markup, h, join
from app.play.minds import WHILE_ADVICE_WAITS
from app.play.sides import seen_from
from app.saves.store import PREFIX
from app.text import t
from app.ui.component import App, Component
from app.ui.controls import actions, button, link_button
from app.ui.requests import CompareMoves
from app.views.sharing.snapshot import picture_of, readers_view
from pygame_core import read_game
from pygame_core.link import write_fragment
from pygame_core.mind import Assessment
from pygame_core.teacher import Lesson

_UPRIGHT = 360, 420
_WIDE = 640, 420
_TOLD = "told"


class LessonCard(Component):
    """Each control carries the lesson's code, which tells it from those of the other cards."""

    def __init__(self, app: App, lesson: Lesson, number: int) -> None:
        super().__init__(app)
        self._lesson, self._number, self._code = lesson, number, lesson.code
        self._example = read_game(lesson.record)
        self._key = f"{PREFIX}lesson.{self._example.game.name}.{lesson.code}"
        self._answer = app.drafts.get(self._key)
        self._tried: str | None = None
        """The move on the board, before I have chosen."""

    def markup(self) -> Markup:
        self._is_upright = page.matches("(max-width: 520px)")
        frame = "div.example.upright" if self._is_upright else "div.example"
        return h(
            "section.card.strategy",
            h("div.words", self._words(), id=f"words-{self._code}"),
            h(frame, id=f"example-{self._code}"),
            h("div.moves", self._moves(), id=f"moves-{self._code}"),
        )

    def paint(self) -> None:
        size, is_told = _UPRIGHT if self._is_upright else _WIDE, bool(self._answer)
        marked = self._lesson.better if is_told else self._tried
        game, view = self._example.game.name, readers_view(self._example)._replace(hint=marked)
        pictures, frame = InlinePictures(), page.element(f"example-{self._code}")
        frame.innerHTML = pictures.place(picture_of(game, view, size, is_told))
        pictures.paint(frame)

    def draw(self) -> None:
        Region(page.element(f"words-{self._code}")).show(self._words())
        Region(page.element(f"moves-{self._code}")).show(join(self._moves()))
        self.paint()

    def _label(self, move: str) -> str:
        return board_for(self._example.game.name).move_label(self._example.state, move)

    def _words(self) -> Markup:
        lesson, key = self._lesson, f"strategy.{self._code}"
        if not self._answer:
            number = t("lessons.number", number=self._number)
            return join(h("h2", number), h("p", t("lessons.question")))
        verdict = {lesson.better: "right", lesson.worse: "wrong"}.get(self._answer)
        said = verdict and [h(f"b.{verdict}", t(f"lessons.{verdict}")), " "]
        return join(h("h2", t(f"{key}.title")), h("p", said, t(f"{key}.text", **lesson.figures)))

    def _moves(self) -> Child:
        lesson, code, example = self._lesson, self._code, self._example
        if not self._answer:
            options = (
                button(self._label(move), self.on_try, code, move, aria_pressed=move == self._tried)
                for move in sorted((lesson.better, lesson.worse))
            )
            choose = self._tried and button(
                t("lessons.choose"), self.on_choose, code, style="primary small"
            )
            tell = button(t("lessons.tell"), self.on_tell, code, style="small")
            return h("div.options", options), actions(tell, choose)
        link, game = write_fragment(seen_from(example, example.state.mover)), example.game
        return [
            h(
                "dl",
                h("div", h("dt", t("lessons.better")), h("dd", self._label(lesson.better))),
                h("div", h("dt", t("lessons.worse")), h("dd", self._label(lesson.worse))),
            ),
            actions(
                button(t("coach.why"), self.on_why, code, style="small"),
                game.puzzles
                and link_button(
                    t("lessons.practise"), f"puzzles-{game.name}-lesson-{code}", "small"
                ),
                link_button(t("lessons.analyse"), f"analyse-{link}", "small"),
            ),
        ]

    def on_try(self, _: str, move: str) -> None:
        self._tried = move
        self.draw()

    def on_choose(self, _: str) -> None:
        self._tell(self._tried or _TOLD)

    def on_tell(self, _: str) -> None:
        self._tell(_TOLD)

    def _tell(self, answer: str) -> None:
        self._answer = answer
        self.app.drafts.set(self._key, answer)
        self.draw()
        words = page.element(f"words-{self._code}")
        words.scrollIntoView()
        page.focus(words)

    def _assess(self) -> Routine[Assessment]:
        mind = yield from self.app.minds.ready(self._example, WHILE_ADVICE_WAITS)
        return (yield from mind.assess(self._example.state))

    def on_why(self, _: str) -> None:
        game, lesson = self._example.game, self._lesson
        request = CompareMoves(
            game, readers_view(self._example), self._assess(), lesson.worse, lesson.better
        )
        self.app.navigator.ask(request)
