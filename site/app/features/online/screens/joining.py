"""What an invitation, and a link for outsiders, ask before anything connects."""

from app.features.online.protocol.links import Invitation, WatchLink
from app.features.online.screens.consent import ConsentDialog, relay_names
from app.features.online.screens.context import Online
from app.features.online.screens.terms import limit_name
from app.markup import Child, h
from app.play.lineup import folded_name
from app.text import t
from app.ui.controls import button
from pygame_core import GAMES


class JoinDialog(ConsentDialog):
    def __init__(self, online: Online, invitation: Invitation) -> None:
        super().__init__(online)
        self._invitation, self.fragment = invitation, invitation.fragment()

    def title(self) -> str:
        invitation = self._invitation
        what = GAMES[invitation.game].title if invitation.game else invitation.club_name
        if not invitation.inviter:
            return t("online.invited", what=what or "War Table")
        return t("online.invited_by", name=invitation.inviter, what=what or "War Table")

    def fields(self) -> Child:
        limit = self._invitation.limit
        terms = limit and h("p", t("online.limit"), ": ", h("strong", limit_name(limit)))
        return [terms or None, self.name_field()]

    def label(self) -> str:
        return t("online.connect_and_sit" if self._invitation.table else "online.connect_and_join")

    def other_buttons(self) -> Child:
        return button(t("online.been_here"), self.on_been_here)

    def agreed(self) -> None:
        invitation = self._invitation
        is_inviter = self.name and folded_name(self.name) == folded_name(invitation.inviter)
        if is_inviter and not self.online.clubs.invited_to(invitation):
            self.on_been_here()  # Else they would sit down against themselves.
        else:
            self.online.follow(invitation, self.name)

    def on_been_here(self) -> None:
        self.app.keep_storage()
        club = self.online.clubs.look_in(self._invitation)
        self.app.navigator.open_address(f"club-{club.id}")


class WatchDialog(ConsentDialog):
    def __init__(self, online: Online, link: WatchLink) -> None:
        super().__init__(online)
        self._link, self.fragment = link, link.fragment()

    def title(self) -> str:
        return t("online.watch", game=GAMES[self._link.game].title)

    def terms(self) -> str:
        return t("online.consent_to_watch", relays=relay_names())

    def label(self) -> str:
        return t("online.connect_and_watch")

    def agreed(self) -> None:
        self.online.enter(self.online.clubs.watch(self._link))
