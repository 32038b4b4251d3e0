"""Opening a table for a game that was begun by link."""

from app.features.online.protocol.tables import WEEK
from app.features.online.screens.consent import ConsentDialog
from app.features.online.screens.context import Online
from app.features.online.screens.terms import aids_field, limit_field
from app.markup import Child, h
from app.play.session import Session
from app.text import t


class MoveOnlineDialog(ConsentDialog):
    def __init__(self, online: Online, session: Session) -> None:
        super().__init__(online)
        self._session, self._limit, self._allows_aids = session, WEEK, False

    def title(self) -> str:
        return t("online.title", game=self._session.match.game.title)

    def label(self) -> str:
        return t("online.connect_and_invite")

    def fields(self) -> Child:
        explanation = h("p", t("online.this_game"))
        return [explanation, limit_field(self._limit), aids_field(self._allows_aids)]

    def on_field(self, name: str, value: str) -> None:
        if name == "limit":
            self._limit = int(value)
        else:
            self._allows_aids = value == "on"

    def agreed(self) -> None:
        match, seat = self._session.match, min(self._session.here)
        club = self.online.clubs.found(match.header.seats[seat].name)
        seats = [club.me if other == seat else "" for other in range(len(match.header.seats))]
        self.online.enter(club.challenge(match, seats, self._limit, self._allows_aids))
