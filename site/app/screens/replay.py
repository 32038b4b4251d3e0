"""A game to step through, with its log."""

from app.drawing.view import View
from app.markup import Child
from app.text import t
from app.ui.controls import tool
from app.ui.requests import ReviewGame
from app.views.board.stepping import SteppingScreen
from app.views.telling.log import Log
from app.views.telling.story import narrate
from pygame_core import State


class ReplayScreen(SteppingScreen):
    style = "replaying"

    def open(self) -> None:
        self._log = Log(self.match, narrate)
        super().open()

    def parts(self, view: View[State]) -> dict[str, Child]:
        return {
            "bar": self.bar(self._review_tool()),
            "status": self.status(view),
            "side": self._log.beside_the_board(self.position, self.lineup),
        }

    def _review_tool(self) -> Child:
        # Reviewing my own running game would be a hint that left no mark.
        allowed = self.match.over or self.session is None
        return allowed and tool("chart", t("result.review"), self.on_review, data_review=True)

    def on_review(self) -> None:
        self.app.navigator.ask(ReviewGame(self.match, self.session))
