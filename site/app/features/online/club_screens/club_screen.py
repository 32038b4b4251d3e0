"""A club's page, which is also that of two friends."""

from app.browser import page
from app.features.online.club_screens.duels import Duels
from app.features.online.club_screens.games_tab import GamesTab
from app.features.online.club_screens.identity import Identity
from app.features.online.club_screens.league_tab import LeagueTab
from app.features.online.club_screens.members_tab import MembersTab
from app.features.online.club_screens.names import Names, club_title, is_pair
from app.features.online.club_screens.pair_page import PairPage
from app.features.online.club_screens.part import ClubPart
from app.features.online.club_screens.rows import club_address
from app.features.online.club_screens.scores_tab import ScoresTab
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.screens.context import Online
from app.markup import Child, h
from app.text import t
from app.ui.component import Page
from app.ui.controls import problem, segments


class ClubScreen(Page):
    def __init__(self, online: Online, club: Club, duels: Duels, place: str) -> None:
        """`place` is the end of an address: a tab, which league on the leagues', or `invite`."""
        super().__init__(online.app)
        self._online, self._club = online, club
        given = online, club, self.draw, duels
        self._identity, self._pair = Identity(*given), PairPage(*given)
        self._leagues = LeagueTab(online, club, self._show_place, duels)
        self._tabs: dict[str, ClubPart] = {
            "games": GamesTab(*given),
            "league": self._leagues,
            "scores": ScoresTab(*given),
            "members": MembersTab(*given),
        }
        tab, _, self._leagues.chosen = place.partition("-")
        self._tab, self._invites = tab if tab in self._tabs else "games", tab == "invite"
        self._named = self.title()
        """What the tab's title says."""

    def title(self) -> str:
        return club_title(self._club)

    def address(self) -> str:
        league = self._leagues.chosen if self._tab == "league" else ""
        return club_address(self._club, f"{self._tab}-{league}" if league else self._tab)

    def back(self) -> str:
        return "friends"

    def open(self) -> None:
        super().open()
        if self._invites and self._part.is_member:
            self._part.on_invite()

    def close(self) -> None:
        for part in (self._identity, self._pair, *self._tabs.values()):
            part.close()
        super().close()

    def clubs_changed(self) -> None:
        if self._online.clubs.get(self._club.id) is None:
            self.app.navigator.open_address("friends")
        elif self._named != self.title():
            self._named = self.title()
            self.app.redraw()
        else:
            self.draw()

    @property
    def _part(self) -> ClubPart:
        is_plain = is_pair(self._club) and not self._club.leagues()
        return self._pair if is_plain else self._tabs[self._tab]

    def body(self) -> Child:
        club, names, part = self._club, Names(self._club), self._part
        has_ended = club.membership.has_ended
        is_cut_off = self._online.transport.is_cut_off and not has_ended
        tabs = {name: t(f"clubs.tab_{name}") for name in self._tabs}
        may_look = club.status is Status.MEMBER or (has_ended and bool(club.results()))
        return h(
            "div.club",
            is_cut_off and problem(t("online.no_relay")),
            club.met_newer_version and problem(t("online.newer_version")),
            self._identity.markup(names),
            club.lacks_results and h("p.tip", t("clubs.results_awaited"), role="status"),
            may_look
            and [
                part is not self._pair and segments(t("games.show"), "tab", tabs, self._tab),
                part.markup(names),
            ],
        )

    def on_field(self, name: str, value: str) -> None:
        if name == "tab":
            self._tab = value
        else:
            self._part.on_field(name, value)
        page.set_fragment(self.address())
        self.draw()

    def _show_place(self) -> None:
        page.set_fragment(self.address())
        self.draw()
        page.scroll_to_top()
