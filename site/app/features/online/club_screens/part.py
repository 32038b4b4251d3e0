"""What the parts of a club's page have in common."""

from collections.abc import Callable

from app.features.online.club_screens.dialogs import ConfirmDialog, NamesDialog
from app.features.online.club_screens.duels import Duels
from app.features.online.club_screens.invitation import InvitationDialog
from app.features.online.club_screens.names import Names, is_pair
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.screens.context import Online
from app.markup import Child, Markup
from app.text import t
from app.ui.component import Component
from app.ui.controls import button


class ClubPart(Component):
    def __init__(
        self, online: Online, club: Club, redraw: Callable[[], None], duels: Duels
    ) -> None:
        super().__init__(online.app)
        self.online, self.club, self.redraw, self.duels = online, club, redraw, duels

    @property
    def is_member(self) -> bool:
        """One who has left can still look."""
        return self.club.status is Status.MEMBER

    def markup(self, names: Names) -> Child:
        raise NotImplementedError

    def on_invite(self) -> None:
        self.app.open_dialog(InvitationDialog(self.app, self.club))

    def on_rename(self) -> None:
        self.app.open_dialog(NamesDialog(self.app, self.club))

    def _leaving(self) -> str:
        if not is_pair(self.club):
            return t("clubs.leave")
        return t("clubs.leave_friend" if len(self.club.cards) == 2 else "clubs.disconnect")

    def leave_button(self) -> Markup:
        return button(self._leaving(), self.on_leave, style="small danger")

    def on_leave(self) -> None:
        effect = t("clubs.leave_effect")
        if self.online.transport.is_cut_off:
            effect += f" {t('clubs.leave_unheard')}"
        self.app.open_dialog(ConfirmDialog(self.app, self._leaving(), effect, self.club.leave))
