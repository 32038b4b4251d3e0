"""Asks before a seat at this screen gives up."""

from collections.abc import Callable

from app.markup import Child, h
from app.play.session import Session
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button


class ResignDialog(Dialog):
    style = "narrow"

    def __init__(self, app: App, session: Session, resign: Callable[[int], None]) -> None:
        super().__init__(app)
        self._session, self._resign = session, resign

    def title(self) -> str:
        return t("resign.button")

    def body(self) -> Child:
        match, names = self._session.match, self._session.lineup.names
        ends = len(match.seating.out) == match.state.players - 2
        seats = sorted(self._session.may_resign)
        labels = [t("resign.seat", name=names[seat]) for seat in seats]
        if len(seats) == 1:
            labels = [t("resign.button")]
        pairs = zip(labels, seats, strict=True)
        return [
            h("p", t("resign.ends" if ends else "resign.goes_on")),
            actions(
                (button(label, self.on_resign, seat, style="danger") for label, seat in pairs),
                button(t("resign.play_on"), self.app.close_dialog, autofocus=True),
            ),
        ]

    def on_resign(self, seat: int) -> None:
        self.app.close_dialog()
        self._resign(seat)
