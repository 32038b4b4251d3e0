"""A game has arrived whose history differs from the saved one: mine, theirs or both?"""

from app.markup import Child, h
from app.play.arrival import Arrival
from app.play.session import Session
from app.saves.versions import Relation, shared_length
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import button


class ConflictDialog(Dialog):
    def __init__(self, app: App, arrival: Arrival, saved: Session) -> None:
        super().__init__(app)
        self._arrival, self._saved = arrival, saved

    def title(self) -> str:
        return t("conflict.title")

    def body(self) -> Child:
        mine, theirs = self._saved.match, self._arrival.theirs
        fork = mine.state_at(shared_length(mine, theirs)).turn
        turns = {"turn": max(fork, 1), "mine": mine.state.turn, "theirs": theirs.state.turn}
        wording = "file" if self._arrival.in_file else "conflict"
        titles = {"mine": mine.header.title or "–", "theirs": theirs.header.title or "–"}
        has_rival_notes = self._arrival.has_rival_notes
        if mine.events == theirs.events:
            difference = "" if has_rival_notes else t("conflict.same_moves")
        elif self._arrival.relation is Relation.DIFFERENT:
            difference = t("conflict.explanation", **turns)
        else:
            difference = t("file.lengths", mine=len(mine.steps), theirs=len(theirs.steps))
        retitled = self._arrival.in_file and mine.header.title != theirs.header.title
        return [
            difference and h("p", difference),
            has_rival_notes and h("p", t("notes.differ")),
            retitled and h("p", t("file.titles", **titles)),
            h(
                "div.stack",
                button(t(f"{wording}.both"), self.on_both, style="primary", autofocus=True),
                button(t("conflict.mine"), self.on_mine),
                button(t(f"{wording}.theirs"), self.on_theirs),
            ),
        ]

    def on_mine(self) -> None:
        self.app.navigator.play(self._saved)

    def on_theirs(self) -> None:
        self.app.navigator.carry_on(self._arrival)

    def on_both(self) -> None:
        self.app.navigator.carry_on(self._arrival, both=True)
        self.app.notices.toast(t("conflict.kept"))
