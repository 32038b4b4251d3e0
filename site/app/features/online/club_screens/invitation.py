"""A club's lasting invitation."""

from app.features.online.club_screens.dialogs import NewSecretDialog
from app.features.online.club_screens.names import club_title, is_pair
from app.features.online.club_screens.rows import monogram
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.device.names import member_names
from app.features.online.protocol.roster import MOST_MEMBERS
from app.features.online.screens.invitation_card import InvitationCard, is_big_screen
from app.markup import Child, Markup, h
from app.text import plural, t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button


def company(club: Club) -> Markup:
    """Who is in it, at a glance."""
    monograms = h("span.monograms", map(monogram, member_names(club).values()))
    return h("span.company", monograms, h("small", plural("clubs.members", len(club.cards))))


class InvitationDialog(Dialog):
    def __init__(self, app: App, club: Club) -> None:
        super().__init__(app)
        self._club = club
        self._card = self._new_card()

    def _new_card(self) -> InvitationCard:
        fragment = self._club.invitation().fragment()
        card = InvitationCard(self.app, fragment, self.draw, t("online.link"))
        if is_big_screen():
            card.on_qr()
        return card

    def title(self) -> str:
        name = self._club.name
        return t("clubs.invitation_to", name=name) if name else t("online.invitation")

    def close(self) -> None:
        self._card.close()
        super().close()

    def clubs_changed(self) -> None:
        if self._club.status is not Status.MEMBER:
            self.app.close_dialog()
            return
        if self._card.fragment != self._club.invitation().fragment():
            self._card.close()
            self._card = self._new_card()
        self.draw()

    def body(self) -> Child:
        club = self._club
        is_for_two = is_pair(club) and len(club.cards) == 2
        return h(
            "div.link-to-scan",
            h("p", t("clubs.lets_back_in", name=club_title(club)))
            if is_for_two
            else h("p", company(club), role="status"),
            len(club.cards) >= MOST_MEMBERS and h("p.tip", t("online.club_full")),
            self._card.markup(),
            h("p.quiet", t("clubs.about_invitation", most=MOST_MEMBERS)),
            club.is_founder and actions(button(t("clubs.replace"), self.on_replace, style="small")),
        )

    def on_replace(self) -> None:
        step, effect = t("clubs.replace"), t("clubs.replace_effect")
        self.app.open_dialog(NewSecretDialog(self.app, self._club, step, effect, self._replace))

    def _replace(self) -> None:
        self._club.replace_invitation()
        self.app.open_dialog(InvitationDialog(self.app, self._club))
