"""The page of all friends, clubs and devices."""

from app.features.online.club_screens.challenges import is_pair
from app.features.online.club_screens.devices import ShowDeviceLinkDialog
from app.features.online.club_screens.founding import FoundingDialog
from app.features.online.club_screens.rows import FriendRows, club_row, game_icon, latest_first
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.screens.context import Online
from app.markup import Child, h
from app.text import t
from app.ui.component import Page
from app.ui.controls import actions, button, link_button, problem
from pygame_core import GAMES


def _needs_a_row(club: Club) -> bool:
    """Not one friend, who is listed as such, nor one that has ended with nothing to show."""
    if club.membership.has_ended:
        return bool(club.results() or (club.name and club.has_standing))
    return not (is_pair(club) and club.status is Status.MEMBER and len(club.cards) == 2)


class FriendsScreen(Page):
    def __init__(self, online: Online, rows: FriendRows) -> None:
        super().__init__(online.app)
        self._online, self._rows = online, rows

    def title(self) -> str:
        return t("clubs.title")

    def address(self) -> str:
        return "friends"

    def clubs_changed(self) -> None:
        self.draw()

    def body(self) -> Child:
        clubs = self._online.clubs
        friends = latest_first(clubs.friends())
        rest = [club for club in clubs.all() if _needs_a_row(club)]
        rest.sort(key=lambda club: (club.membership.has_ended, not club.name))
        invite = (
            link_button([game_icon(name), game.title], f"online-{name}", "small")
            for name, game in GAMES.items()
        )
        awaits_device = clubs.has_other_devices and not clubs.all()
        return [
            self._online.transport.is_cut_off and problem(t("online.no_relay")),
            awaits_device and h("p.tip", t("clubs.device_awaited"), role="status"),
            h("h2", t("clubs.clubs")),
            h("ul.games", map(club_row, rest)) if rest else h("p.quiet", t("clubs.about_clubs")),
            actions(button(t("clubs.found"), self.on_found, style="small")),
            h("h2", t("friends.friends")),
            h("p.quiet", t("clubs.tap_to_challenge" if friends else "clubs.no_friends")),
            bool(friends) and self._rows.markup(friends),
            h("h3.invite", t("clubs.invite_to")),
            h("div.duels", invite),
            h("h2", t("clubs.devices")),
            h(
                "p.quiet",
                t("clubs.has_devices" if clubs.has_other_devices else "clubs.about_devices"),
            ),
            actions(
                button(t("clubs.add_device"), self.on_add_device, style="small"),
                clubs.has_other_devices
                and button(t("clubs.forget_devices"), self.on_forget_devices, style="small"),
            ),
        ]

    def on_found(self) -> None:
        self.app.open_dialog(FoundingDialog(self._online))

    def on_add_device(self) -> None:
        self.app.open_dialog(ShowDeviceLinkDialog(self._online))

    def on_forget_devices(self) -> None:
        self._online.clubs.forget_devices()
        self.app.notices.toast(t("clubs.devices_forgotten"))
