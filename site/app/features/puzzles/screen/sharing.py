"""Passing a puzzle on without its answer."""

from app.features.puzzles.attempt import Attempt
from app.features.puzzles.request import Request
from app.features.puzzles.result import chat_text
from app.markup import Child, h
from app.play.sides import seen_from
from app.text import t
from app.ui.component import App
from app.ui.controls import actions, button, problem
from app.ui.copying_dialog import CopyingDialog
from app.ui.previews import Preview
from app.ui.requests import EmbedGame, PictureGame
from app.views.sharing.exports import fragment_or_nothing, loopback_warning, shared_address


class SharePuzzleDialog(CopyingDialog):
    def __init__(self, app: App, attempt: Attempt) -> None:
        super().__init__(app)
        self._attempt = attempt
        self._task = task = attempt.task
        self._match = task.match.with_note(len(task.match.steps), task.remark)
        result = attempt.progress.daily(task.date) if task.date else None
        # The Embed dialog names the best move, and a picture may draw it.
        self._is_answered = bool(attempt.ending) or not task.match.state.legal()
        self._result = result if result and result.ending else None

    def title(self) -> str:
        return t("puzzle.share_result" if self._result else "puzzle.share")

    def text(self) -> str:
        game, date = self._match.game, self._task.date
        site = shared_address(Preview.DAILY if self._result else Preview.PUZZLE, game.name)
        if self._result:
            return chat_text(game, date, self._result, self._attempt.streak(), site)
        if date:
            return f"{site}#{Request(game, date).address}"
        fragment = fragment_or_nothing(self._match)
        return fragment and f"{site}#puzzle-{fragment}"

    def body(self) -> Child:
        if not self.text():
            return problem(t("share.too_long"))
        return [
            h("p", t("puzzle.keeps_secret")),
            self.field(t("daily.for_chat"), rows=6)
            if self._result
            else self.field(t("share.link")),
            actions(
                self.buttons(),
                self._is_answered and button(t("embed.title"), self.on_embed),
                self._is_answered and button(t("puzzle.picture"), self.on_picture),
            ),
            loopback_warning(),
        ]

    def on_embed(self) -> None:
        self.app.navigator.ask(EmbedGame(seen_from(self._match, self._match.state.mover)))

    def on_picture(self) -> None:
        match = self._task.match
        self.app.navigator.ask(PictureGame(seen_from(match, match.state.mover)))
