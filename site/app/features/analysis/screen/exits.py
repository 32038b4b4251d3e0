"""The ways from the analysis board to elsewhere."""

from collections.abc import Callable

from app.browser import history, page
from app.features.analysis.position_screen import set_up_afresh
from app.features.analysis.screen.saving import KeptAnalysis
from app.features.analysis.screen.sharing import ShareLineDialog
from app.play.sides import seen_from
from app.ui.component import App, Component
from app.views.board.take_over import TakeOverDialog
from app.views.sharing.exports import fragment_or_nothing


class Exits(Component):
    def __init__(
        self, app: App, kept: KeptAnalysis, names: tuple[str, ...], side: Callable[[], int]
    ) -> None:
        super().__init__(app)
        self._kept, self._names, self._side = kept, names, side

    def on_leave(self) -> None:
        # A frame shares its history with the page around it.
        if history.came_from() is not None and not page.is_framed():
            history.step(-1)
        else:
            self.app.navigator.go(f"game-{self._kept.slot}" if self._kept.slot else "")

    def on_set_up(self) -> None:
        match = seen_from(self._kept.lines.match().without_notes(), self._side())
        start = fragment_or_nothing(match) if match.state.turn else ""
        set_up_afresh(self.app, start or match.game.name)

    def on_take_over(self) -> None:
        match = self._kept.lines.match()
        self.app.open_dialog(TakeOverDialog(self.app, match, len(match.steps), self._names))

    def on_share(self) -> None:
        kept = self._kept
        self.app.open_dialog(
            ShareLineDialog(self.app, kept.lines.match(), kept.source.header.by_link, self._side())
        )
