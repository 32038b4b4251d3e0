"""Friends: those whom I can challenge, my clubs, and the way to someone new."""

from collections.abc import Callable, Sequence

from app.features.online.club_screens.devices import DevicesDialog
from app.features.online.club_screens.duels import Duels
from app.features.online.club_screens.founding import FoundingDialog
from app.features.online.club_screens.game_icon import game_icon
from app.features.online.club_screens.overview import (
    known_from,
    latest_first,
    needs_a_row,
    times_seen,
)
from app.features.online.club_screens.rows import club_address, club_row, person
from app.features.online.device.clubs import Friend
from app.features.online.device.names import member_names
from app.features.online.screens.context import Online
from app.features.online.screens.times import ago
from app.markup import Child, Markup, h
from app.text import plural, t
from app.ui.component import Page
from app.ui.controls import actions, button, problem
from app.ui.glyphs import glyph
from app.ui.link_rows import about
from app.views.game_rows import waiting_rows
from pygame_core import GAMES

_FRIENDS_AT_FIRST = 5


def _invitations(are_first: bool) -> Markup:
    label = "span.button.primary" if are_first else "span.button"
    links = (
        h("a", h("span.scene", game_icon(name)), h(label, game.title), href=f"#online-{name}")
        for name, game in GAMES.items()
    )
    return h("div.invitations" if are_first else "div.invitations.low", links)


def _step(sign: str, name: str, detail: str, action: Callable[[], None]) -> Markup:
    return button([glyph(sign), about(name, detail)], action, style="step")


class FriendsScreen(Page):
    def __init__(self, online: Online, duels: Duels) -> None:
        super().__init__(online.app)
        self._online, self._duels = online, duels
        self._shows_all = False

    def title(self) -> str:
        return t("friends.friends")

    def address(self) -> str:
        return "friends"

    def clubs_changed(self) -> None:
        self.draw()

    def body(self) -> Child:
        clubs, waiting = self._online.clubs, waiting_rows(self.app)
        friends = latest_first(clubs.friends())
        listed = [club for club in clubs.all() if needs_a_row(club)]
        joined = [club_row(club) for club in listed if not club.membership.has_ended]
        ended = [club_row(club) for club in listed if club.membership.has_ended]
        awaits_device = clubs.has_other_devices and not clubs.all()
        found = t("clubs.found" if any(club.name for club in listed) else "clubs.as_a_group")
        devices = "devices" if clubs.has_other_devices else "add_device"
        return h(
            "div.friends",
            self._online.transport.is_cut_off and problem(t("online.no_relay")),
            awaits_device and h("p.tip", t("clubs.device_awaited"), role="status"),
            any(club.lacks_results for club in clubs.all())
            and h("p.tip", t("clubs.results_awaited"), role="status"),
            bool(waiting or joined) and h("ul.games", waiting, joined),
            bool(friends) and self._friends(friends),
            h("h2", t("clubs.invite_to" if friends else "clubs.invite_first")),
            not friends and h("p.quiet", t("clubs.no_friends")),
            _invitations(are_first=not friends),
            h(
                "div.further",
                _step("flag", found, t("clubs.about_clubs"), self.on_found),
                _step("devices", t(f"clubs.{devices}"), t("clubs.about_devices"), self.on_devices),
            ),
            bool(ended)
            and h("details", h("summary", t("clubs.ended")), h("ul.games", ended), id="ended"),
        )

    def _friends(self, friends: Sequence[Friend]) -> Child:
        shown = friends if self._shows_all else friends[:_FRIENDS_AT_FIRST]
        hidden, now, rows = len(friends) - len(shown), self._online.transport.time(), []
        for friend in shown:
            club, member, _, scores = friend
            name = member_names(club)[member]
            seen = "" if club.name else t("online.seen", when=ago(now - times_seen(club)[member]))
            who = person(name, known_from(friend, friends), seen)
            link = h("a", who, glyph("next"), href=f"#{club_address(club)}")
            rows.append(h("li.card", link, self._duels.markup(club, member, name, scores)))
        more = hidden > 0 and actions(button(plural("games.more", hidden), self.on_more))
        return [h("ul.persons", rows), more]

    def on_more(self) -> None:
        self._shows_all = True
        self.draw()

    def on_found(self) -> None:
        self.app.open_dialog(FoundingDialog(self._online))

    def on_devices(self) -> None:
        self.app.open_dialog(DevicesDialog(self._online))
