"""A playable tutorial."""

from app.browser import history, page
from app.clock import Routine
from app.drawing.view import View
from app.games import spec_for
from app.markup import Child, h, join
from app.play.help.tips import GOAL, note_told
from app.play.lineup import Lineup
from app.saves.store import PREFIX
from app.screens.tutorial.lessons import load_tutorial
from app.text import t
from app.ui.component import App
from app.ui.controls import button, link_button, tool
from app.views.board.screen import BoardScreen
from app.views.telling import story
from pygame_core import State

_SECONDS_TO_FOLLOW = 0.5
_LEARNER = 0


class TutorialScreen(BoardScreen):
    style = "teaching"

    def __init__(self, app: App, game: str) -> None:
        match, self._lessons = load_tutorial(game, spec_for(game).package)
        super().__init__(app, match)
        places = {str(index): index for index in range(len(self._lessons))}
        self._index = places.get(app.drafts.get(self._draft_key) or "", 0)
        self._position = self._lessons[self._index].position
        note_told(app.settings, game, GOAL)

    @property
    def _draft_key(self) -> str:
        return PREFIX + self.address()

    @property
    def _showing(self) -> bool:
        """Whether a lesson's events are being played."""
        return self._position < self._lessons[self._index].position

    def title(self) -> str:
        return t("tutorial.title", game=self.match.game.title)

    def address(self) -> str:
        return f"learn-{self.match.game.name}"

    def close(self) -> None:
        self.app.drafts.remove(self._draft_key)
        super().close()

    def view(self) -> View[State]:
        lineup = Lineup((t("seat.you"), t("tutorial.rival")), (0, 1), _LEARNER)
        view = self.view_at(self._position, lineup)
        lesson = self._lessons[self._index]
        move, places = (None, ()) if self._showing else (lesson.move, lesson.spoken_of)
        only = (move,) if move else None
        return view._replace(can_act=bool(move), only=only, hint=move, spoken_of=places)

    def parts(self, view: View[State]) -> dict[str, Child]:
        progress = t("tutorial.progress", step=self._index + 1, total=len(self._lessons))
        news = story.latest_news(self.match, self._position, view.names)
        return {
            "bar": join(
                tool("close", t("tutorial.leave"), self.on_leave),
                h("span.caption", self.title()),
                tool("undo", t("tutorial.restart"), self.on_restart),
                tool("log", t("menu.rules"), self.on_rules),
            ),
            "status": story.status(None, progress, "", news),
            "panel": h("div.lesson", self._lesson(view)),
        }

    def _lesson(self, view: View[State]) -> Child:
        if self._showing:
            watching = view.state.mover != _LEARNER
            return h("p.quiet", t("tutorial.watch") if watching else "…")
        lesson = self._lessons[self._index]
        onward: Child = None
        if self._index == len(self._lessons) - 1:
            onward = link_button(t("front.play"), self._first_game(), "primary")
        elif lesson.move is None:
            onward = button(t("tutorial.next"), self.on_next, style="primary")
        return [h("p", t(lesson.say)), onward]

    def _first_game(self) -> str:
        """The one that offered this tutorial is still waiting."""
        origin = history.came_from() or ""
        return origin if origin.startswith("game-") else f"new-{self.match.game.name}"

    def choose(self, event: str) -> None:
        if self.view().can_act and event == self._lessons[self._index].move:
            self._open_lesson(self._index + 1, self._position + 1)

    def idle_tap(self) -> None:
        self.runner.hurry()

    def on_next(self) -> None:
        if not self._showing:
            self._open_lesson(self._index + 1, self._position)

    def on_restart(self) -> None:
        self._open_lesson(0, self._lessons[0].position)

    def on_leave(self) -> None:
        self.app.navigator.go(history.came_from() or "")

    def _open_lesson(self, index: int, position: int) -> None:
        self._index, self._position = index, position
        self.app.drafts.set(self._draft_key, str(index))
        self.selection, self.note = (), ""
        self.draw()
        self.runner.start(self._teach())

    def _teach(self) -> Routine[None]:
        lesson = self._lessons[self._index]
        while self._showing:
            pace = self.app.preferences.pace
            yield pace and self.animation_seconds + _SECONDS_TO_FOLLOW / pace
            step = self.match.steps[self._position]
            self._position += 1
            self.draw()
            page.announce(self.board.narrate(step, self.view().names))
        page.announce(t(lesson.say))
        if page.element("screen").matches(":focus-within"):
            if lesson.move:
                self.stage.focus()
            else:
                page.focus(page.element("panel").querySelector(".button"))
