"""Two friends: all that a club has tabs for, on one page."""

from app.browser import device
from app.features.online.club_screens.daily import today_in
from app.features.online.club_screens.dialogs import NamesDialog
from app.features.online.club_screens.games_tab import GamesTab
from app.features.online.club_screens.names import Names, club_title, score_text
from app.features.online.club_screens.rows import person
from app.features.online.device.club import Score
from app.markup import Child, h
from app.text import t
from app.ui.controls import actions, button
from pygame_core import GAMES


class PairPage(GamesTab):
    def markup(self, names: Names) -> Child:
        club = self.club
        friend = next((member for member in club.cards if member != club.me), None)
        has_come = len(club.roster.latest_cards()) > 1
        absence = t("clubs.friend_left" if has_come else "clubs.nobody_yet", name=club_title(club))
        return [
            self.is_member and friend and self._score(friend, names),
            self.is_member and not (friend or club.tables()) and h("p.tip", absence),
            (has_come or bool(club.tables())) and self.lists(names),
            self.is_member and friend and today_in(club, device.today()),
            self.is_member
            and h(
                "div.actions.apart",
                button(t("online.invitation"), self.on_invite, style="small"),
                button(t("clubs.rename_me"), self.on_rename, style="small"),
                club.is_founder and button(t("clubs.as_a_group"), self.on_grow, style="small"),
                self.leave_button(),
            ),
        ]

    def _score(self, friend: str, names: Names) -> Child:
        club, scores = self.club, self.club.scores(self.club.me)
        ours = {game: scores.get((friend, game), Score()) for game in GAMES}
        total = score_text(Score(*map(sum, zip(*ours.values(), strict=True))))
        me, them = (person(names[member]) for member in (club.me, friend))
        set_ups = (
            button(game.title, self.on_set_up, name, style="small") for name, game in GAMES.items()
        )
        return [
            h("div.face-off", me, h("b", total), them),
            self.duels.markup(club, friend, names[friend], ours),
            h("details", h("summary", t("clubs.with_options")), actions(set_ups), id="set-ups"),
        ]

    def on_field(self, name: str, value: str) -> None:
        self.club.share_daily(value == "on")

    def on_grow(self) -> None:
        self.app.open_dialog(NamesDialog(self.app, self.club, makes_a_club=True))
