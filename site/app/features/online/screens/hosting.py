"""Opening a table for whoever gets its invitation."""

from app.features.online.protocol.tables import WEEK
from app.features.online.screens.consent import ConsentDialog
from app.features.online.screens.context import Online
from app.features.online.screens.terms import aids_field, limit_field
from app.markup import Child, h
from app.play.session import Session
from app.play.standings.series import as_fair_match
from app.play.starting.new_games import Entrant, new_id, new_seed, seats_for
from app.text import t
from app.ui.controls import checkbox, link_button, segments
from pygame_core import Header, Match
from pygame_core.game import Game


class _HostDialog(ConsentDialog):
    def __init__(self, online: Online, game: Game) -> None:
        super().__init__(online)
        self.game, self.limit, self.allows_aids = game, WEEK, False

    def title(self) -> str:
        return t("online.title", game=self.game.title)

    def label(self) -> str:
        return t("online.connect_and_invite")

    def on_field(self, name: str, value: str) -> None:
        if name == "limit":
            self.limit = int(value)
        elif name == "aids":
            self.allows_aids = value == "on"
        else:
            super().on_field(name, value)

    def open_table(self, match: Match, seat: int, name: str) -> None:
        club = self.online.clubs.found(name)
        seats = [club.me if other == seat else "" for other in range(len(match.header.seats))]
        self.online.enter(club.challenge(match, seats, self.limit, self.allows_aids))


class NewTableDialog(_HostDialog):
    def __init__(self, online: Online, game: Game) -> None:
        super().__init__(online, game)
        self._seats, self._is_fair = game.seat_counts[0], False

    def fields(self) -> Child:
        counts = {str(count): str(count) for count in self.game.seat_counts}
        return [
            self.name_field(),
            len(counts) > 1 and segments(t("setup.players"), "seats", counts, str(self._seats)),
            limit_field(self.limit),
            self.game.has_fair_match
            and checkbox("fair", self._is_fair, t("series.fair"), t("series.fair_detail")),
            aids_field(self.allows_aids),
        ]

    def other_buttons(self) -> Child:
        return link_button(t("online.other_ways"), f"setup-{self.game.name}")

    def on_field(self, name: str, value: str) -> None:
        if name == "seats":
            self._seats = int(value)
        elif name == "fair":
            self._is_fair = value == "on"
        else:
            super().on_field(name, value)

    def agreed(self) -> None:
        game, entrants = self.game, [Entrant(self.name), *[Entrant()] * (self._seats - 1)]
        options = (game.quick_options or game.standard_options)(new_seed())
        header = Header(game.name, seats_for(entrants), new_seed(), options, new_id())
        self.open_table(Match(as_fair_match(header) if self._is_fair else header), 0, self.name)


class MoveOnlineDialog(_HostDialog):
    """For a game that was begun by link."""

    def __init__(self, online: Online, session: Session) -> None:
        super().__init__(online, session.match.game)
        self._session = session

    def fields(self) -> Child:
        explanation = h("p", t("online.this_game"))
        return [explanation, limit_field(self.limit), aids_field(self.allows_aids)]

    def agreed(self) -> None:
        match, seat = self._session.match, min(self._session.here)
        self.open_table(match, seat, match.header.seats[seat].name)
