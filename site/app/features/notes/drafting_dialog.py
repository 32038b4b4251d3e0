"""Reviews a game, and adds notes on its key moments."""

from functools import partial

from app.clock import Routine
from app.features.notes.from_review import drafted
from app.markup import Child, h
from app.play.what_counts import Cost, pay
from app.text import explain, plural, t
from app.ui.component import App, Dialog
from app.ui.controls import problem
from app.ui.note_subject import Subject
from app.ui.progress import move_bar, progress_bar
from app.views.coaching.costs import advice_cost, agreement, cost_text
from pygame_core import Refusal


class DraftingDialog(Dialog):
    style = "narrow"

    def __init__(self, app: App, subject: Subject) -> None:
        super().__init__(app)
        self._subject, self._match = subject, subject.match.copy()
        self._cost = advice_cost(app, subject.match, subject.slot)
        self._problem = cost_text(self._cost) if self._cost.closed else ""
        self._delay = ""

    def title(self) -> str:
        return t("notes.draft.title")

    def body(self) -> Child:
        if self._problem:
            return problem(self._problem)
        if self._cost.is_asked:
            return agreement(self._cost, self.on_agree)
        return progress_bar("drafting", t("review.working")), self._delay and h("p", self._delay)

    def open(self) -> None:
        super().open()
        if not self._problem and not self._cost.is_asked:
            self.on_agree()

    def on_agree(self) -> None:
        pay(self.app.library, self._cost)
        self._cost = Cost()
        self.draw()
        self.runner.start(self._draft())

    def _tell_of_delay(self) -> None:
        self._delay = t("status.waiting_for_data")
        self.draw()

    def _draft(self) -> Routine[None]:
        subject, match, progress = self._subject, self._match, partial(move_bar, "drafting")
        review = yield from self.app.reviews.of(match, None, progress, self._tell_of_delay)
        drafts = yield from drafted(match, review, subject.names, subject.first)
        noted = match.copy()
        noted.annotate(drafts)
        try:
            subject.keep(match, noted)
        except Refusal as refusal:
            self._problem = explain(refusal)
            self.draw()
            return
        self.app.close_dialog()
        if drafts:
            subject.go_to(min(drafts))
        said = plural("notes.draft.done", len(drafts)) if drafts else t("notes.draft.none")
        self.app.notices.toast(said)
