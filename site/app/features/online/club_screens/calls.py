"""What a club asks of a member who is elsewhere on the site."""

from collections.abc import Iterator

from app.features.online.club_screens.game_icon import game_icon
from app.features.online.club_screens.names import club_title
from app.features.online.club_screens.overview import new_league, question_about_identity
from app.features.online.club_screens.rows import club_address, row
from app.features.online.club_screens.states import RowStatus
from app.features.online.screens.context import Online
from app.markup import Markup, h
from app.text import t
from app.ui.controls import link_button
from app.ui.link_rows import about
from pygame_core import GAMES


def league_rows(online: Online) -> Iterator[Markup]:
    for club in online.clubs.all():
        if league := new_league(club, online.transport.time()):
            words = about(
                h("bdi", t("clubs.new_league")), GAMES[league.game].title, club_title(club)
            )
            address = club_address(club, f"league-{league.id}")
            state = RowStatus(t("online.accept"), is_mine=True)
            yield row(game_icon(league.game), words, state, href=f"#{address}")


class RequestBanners:
    """Whoever says "That's me", or should, can do nothing until that is answered."""

    def __init__(self, online: Online) -> None:
        self._online = online
        self._shown: set[str] = set()

    def update(self) -> None:
        app, shown = self._online.app, set()
        on_screen = app.screen.address() if app.screen else ""
        for club in self._online.clubs.all():
            question = question_about_identity(club, self._online.transport.time())
            if question and not on_screen.startswith(club_address(club)):
                name = f"request-{question[0]}"
                answer = link_button(t("clubs.answer"), club_address(club), "small")
                app.notices.banner(name, question[1], answer)
                shown.add(name)
        for name in self._shown - shown:
            app.notices.remove(name)
        self._shown = shown
