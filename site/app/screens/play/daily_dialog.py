"""The score of a daily battle, and a short result for a chat."""

from functools import partial

from app.clock import Routine
from app.markup import Child, h
from app.play.daily import DailyScore, daily_score
from app.play.session import Session
from app.play.what_counts import gets_score
from app.text import t
from app.ui.component import App
from app.ui.controls import actions
from app.ui.copying_dialog import CopyingDialog
from app.ui.previews import Preview
from app.ui.progress import move_bar, progress_bar
from app.views.coaching.grades import accuracy_note, accuracy_scale, usual_accuracies
from app.views.sharing.exports import loopback_warning, shared_address
from app.views.telling.battle import battle_title


class DailyDialog(CopyingDialog):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session
        self._score: DailyScore | None = None
        self._exact = False
        self._is_scored = gets_score(app.library, session)
        self._waiting_for = "review.working"

    def title(self) -> str:
        return battle_title(self._session.match)

    def open(self) -> None:
        super().open()
        if self._is_scored:
            self.runner.start(self._work())

    def _work(self) -> Routine[None]:
        session, progress = self._session, partial(move_bar, "scoring")
        review = yield from self.app.reviews.of(
            session.match, session.slot, progress, self._say_why
        )
        self._score, self._exact = daily_score(review), review.exact
        self.draw()

    def _say_why(self) -> None:
        self._waiting_for = "status.waiting_for_data"
        self.draw()

    def text(self) -> str:
        match, score = self._session.match, self._score
        if score is None:
            return ""
        result = t("daily.result", accuracy=score.accuracy, good=score.good, all=score.decisions)
        site = shared_address(Preview.DAILY, match.game.name)
        lines = [
            f"War Table · {match.game.title} · {match.header.daily}",
            result + (f" ({t('games.helped')})" if match.header.help else ""),
            score.marks,
            f"{site}#daily-{match.game.name}-{match.header.daily}",
        ]
        return "\n".join(lines)

    def body(self) -> Child:
        if not self._is_scored:
            return h("p", t("attempt.practice"))
        if self._score is None:
            return h("div.waiting", progress_bar("scoring", t(self._waiting_for)))
        usual = usual_accuracies(self._session.match.game)
        return [
            h("p.headline-figure", self._score.accuracy),
            accuracy_scale([(t("daily.you"), self._score.accuracy)], usual),
            h("p.quiet", accuracy_note(self._exact)),
            self.field(t("daily.for_chat"), rows=5),
            actions(self.buttons()),
            loopback_warning(),
        ]
