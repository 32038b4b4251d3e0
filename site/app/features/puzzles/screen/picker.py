"""Which puzzles to solve: today's, those at my level, my own mistakes, or one theme."""

from collections.abc import Callable

from app.browser import device
from app.features.puzzles.answers import Outcome
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.request import LEVEL, MISTAKES, TODAY, Request
from app.markup import Child, Markup, h
from app.text import plural, t
from app.ui.component import App, Dialog
from app.ui.controls import button
from pygame_core.game import Game
from pygame_core.puzzles import themes

_TODAY = {None: "open", Outcome.RIGHT: "solved", Outcome.SHOWN: "seen"}


class PickerDialog(Dialog):
    style = "picking"

    def __init__(self, app: App, game: Game, wish: str | None, onward: Callable[[], None]) -> None:
        """`wish` is the kind of puzzle on show, and `onward` asks for the next of that kind."""
        super().__init__(app)
        self._game, self._wish, self._onward = game, wish, onward

    def title(self) -> str:
        return t("puzzle.all_of", game=self._game.title)

    def body(self) -> Child:
        progress = PuzzleProgress(self.app.store, self._game.name)
        result, waiting = progress.daily(device.today()), len(progress.mistakes_waiting())
        today = t(f"puzzle.today_is.{_TODAY[result.ending if result else None]}")
        mistakes = plural("puzzle.waiting", waiting) if waiting else t("puzzle.none_waiting")
        return [
            h(
                "div.stack",
                self._choice(
                    LEVEL, t("puzzle.at_my_level"), t("puzzle.rating", rating=progress.rating())
                ),
                self._choice(TODAY, t("puzzle.today"), today),
                self._choice(MISTAKES, t("puzzle.mistakes"), mistakes),
            ),
            h("h3", t("puzzle.by_theme")),
            h(
                "div.stack",
                (
                    self._choice(code, t(f"puzzle.theme.{code}"), t(f"puzzle.about.{code}"))
                    for code in themes(self._game)
                ),
            ),
        ]

    def _choice(self, wish: str, name: str, detail: str) -> Markup:
        is_open = wish == self._wish
        label = [h("strong", name), h("small", detail)]
        return button(label, self.on_pick, wish, aria_current=is_open or None, autofocus=is_open)

    def on_pick(self, wish: str) -> None:
        self.app.close_dialog()
        if wish != self._wish:
            self.app.navigator.go(Request(self._game, wish).address)
        elif wish != TODAY:
            self._onward()
