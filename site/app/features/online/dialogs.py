"""Agreeing to connect, inviting onlookers and leaving a game."""

from collections.abc import Callable
from typing import NamedTuple

from app.browser import page
from app.features.online.invitation import Invitation
from app.features.online.parts import InvitationCard, relay_names
from app.markup import Child, h
from app.saves.rooms import RESIGNED
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import (
    actions,
    button,
    checkbox,
    labelled,
    link_button,
    on_enter,
    segments,
    text_field,
)
from pygame_core import GAMES
from pygame_core.game import Game
from pygame_core.header import LONGEST_NAME


class Terms(NamedTuple):
    name: str
    seats: int
    allows_aids: bool
    is_fair: bool


class ConnectDialog(Dialog):
    """Nothing connects before its button is pressed. By itself, it asks for nothing else."""

    def __init__(self, app: App, game: Game, agree: Callable[[Terms], None]) -> None:
        super().__init__(app)
        self.game, self.agree = game, agree
        self.terms = Terms(app.settings["name"], game.seat_counts[0], False, False)

    def title(self) -> str:
        return t("online.title", game=self.game.title)

    def body(self) -> Child:
        label, other = self.buttons()
        connect = button(label, self.on_connect, style="primary", data_connect=True, autofocus=True)
        return [
            self.fields(),
            h("p.consent", t("online.consent", relays=relay_names())),
            actions(connect, other),
        ]

    def fields(self) -> Child:
        return h("p", t("online.other_relays"))

    def buttons(self) -> tuple[str, Child]:
        return t("online.connect"), None

    def name_field(self) -> Child:
        field = text_field(
            "name", self.terms.name, maxlength=LONGEST_NAME, **on_enter(self.on_connect)
        )
        return labelled(t("online.your_name"), field)

    def aids_field(self) -> Child:
        return checkbox("aids", self.terms.allows_aids, t("online.allow_aids"))

    def on_field(self, name: str, value: str) -> None:
        terms = self.terms
        self.terms = Terms(
            value if name == "name" else terms.name,
            int(value) if name == "seats" else terms.seats,
            value == "on" if name == "aids" else terms.allows_aids,
            value == "on" if name == "fair" else terms.is_fair,
        )

    def on_connect(self) -> None:
        self.app.keep_storage()
        self.agree(self.terms)


class HostDialog(ConnectDialog):
    def fields(self) -> Child:
        counts = {str(count): str(count) for count in self.game.seat_counts}
        return [
            self.name_field(),
            len(counts) > 1
            and segments(t("setup.players"), "seats", counts, str(self.terms.seats)),
            self.game.has_fair_match
            and checkbox("fair", self.terms.is_fair, t("series.fair"), t("series.fair_detail")),
            self.aids_field(),
        ]

    def buttons(self) -> tuple[str, Child]:
        others = link_button(t("online.other_ways"), f"setup-{self.game.name}")
        return t("online.connect_and_invite"), others


class HostThisGameDialog(ConnectDialog):
    """For a game that is set up already."""

    def fields(self) -> Child:
        return [h("p", t("online.this_game")), self.aids_field()]

    def buttons(self) -> tuple[str, Child]:
        return t("online.connect_and_invite"), None


class JoinDialog(ConnectDialog):
    def __init__(
        self,
        app: App,
        invitation: Invitation,
        agree: Callable[[Terms], None],
        watch: Callable[[], None],
    ) -> None:
        super().__init__(app, GAMES[invitation.game], agree)
        self._fragment, self._watch = invitation.fragment(), watch

    def open(self) -> None:
        super().open()
        # Until the question is answered, a reload must ask it again.
        page.set_fragment(self._fragment)

    def close(self) -> None:
        super().close()
        if self.app.screen and page.fragment() == self._fragment:
            page.set_fragment(self.app.screen.address())

    def title(self) -> str:
        return t("online.invited", game=self.game.title)

    def fields(self) -> Child:
        return self.name_field()

    def buttons(self) -> tuple[str, Child]:
        return t("online.connect_and_sit"), button(t("online.connect_and_watch"), self.on_watch)

    def on_watch(self) -> None:
        self._watch()


class InvitationDialog(Dialog):
    """Once the game has started."""

    def __init__(self, app: App, invitation: Invitation) -> None:
        super().__init__(app)
        self._card = InvitationCard(app, invitation, self.draw)

    def title(self) -> str:
        return t("online.invitation")

    def body(self) -> Child:
        return [h("p", t("online.for_onlookers")), self._card.markup()]

    def close(self) -> None:
        self._card.close()
        super().close()


class LeaveDialog(Dialog):
    style = "narrow"

    def __init__(
        self, app: App, levels: tuple[str, ...], ends_the_game: bool, leave: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._levels, self._ends_the_game, self._leave = levels, ends_the_game, leave

    def title(self) -> str:
        return t("online.leave_game")

    def body(self) -> Child:
        bots = (button(t(f"level.{level}"), self.on_leave, level) for level in self._levels)
        return [
            h("p", t("online.resign_ends" if self._ends_the_game else "online.resign_goes_on")),
            actions(button(t("online.resign"), self.on_leave, RESIGNED, style="danger")),
            h("hr"),
            h("p", t("online.hand_over")),
            h("div.stand-ins", bots),
        ]

    def on_leave(self, how: str) -> None:
        self.app.close_dialog()
        self._leave(how)
