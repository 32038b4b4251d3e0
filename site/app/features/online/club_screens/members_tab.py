"""A club's members, its invitation, and the ways in and out."""

from collections.abc import Callable
from functools import partial

from app.features.online.club_screens.challenges import is_pair
from app.features.online.club_screens.dialogs import ConfirmDialog, NamesDialog
from app.features.online.club_screens.names import Names, club_title
from app.features.online.club_screens.part import ClubPart
from app.features.online.club_screens.rows import FriendRows, about
from app.features.online.device.club import Club, Member, Score
from app.features.online.protocol.roster import MOST_MEMBERS
from app.features.online.screens.context import Online
from app.features.online.screens.invitation_card import InvitationCard, is_big_screen
from app.features.online.screens.times import ago
from app.markup import Child, Markup, h
from app.text import t
from app.ui.controls import actions, button, icon_button
from pygame_core import GAMES


class MembersTab(ClubPart):
    def __init__(
        self, online: Online, club: Club, redraw: Callable[[], None], rows: FriendRows
    ) -> None:
        super().__init__(online, club, redraw)
        self._rows = rows
        self._card: InvitationCard | None = None
        # Settled once, so that the code stays in place while people scan it.
        self._invites_first = len(club.cards) == 1

    def close(self) -> None:
        if self._card:
            self._card.close()
        super().close()

    def markup(self, names: Names) -> Child:
        club, scores = self.club, self.club.scores(self.club.me)
        members = h("ul.persons", (self._row(each, names, scores) for each in club.members()))
        if not self.is_member:
            return members
        has_room = len(club.cards) < MOST_MEMBERS
        invitation = self._invitation() if has_room else h("p.tip", t("online.club_full"))
        return [
            [invitation, members] if self._invites_first else [members, invitation],
            actions(
                button(t("clubs.rename"), self.on_rename, style="small"),
                club.is_founder and button(t("clubs.replace"), self.on_replace, style="small"),
                button(self._leaving(), self.on_leave, style="small danger"),
            ),
        ]

    def _invitation(self) -> Markup:
        fragment = self.club.invitation().fragment()
        if self._card is None or self._card.fragment != fragment:
            if self._card:
                self._card.close()
            self._card = InvitationCard(self.app, fragment, self.redraw, t("online.invitation"))
            if is_big_screen() and self._invites_first:
                self._card.on_qr()
        explanation = h("p.quiet", t("clubs.about_invitation", most=MOST_MEMBERS))
        return h("div.card.club-invitation", explanation, self._card.markup())

    def _row(self, member: Member, names: Names, scores: dict[tuple[str, str], Score]) -> Markup:
        club, name, is_me = self.club, names[member.id], member.id == self.club.me
        seen = t("online.seen", when=ago(self.online.transport.time() - member.seen))
        role = t("clubs.founder") if member.id == club.founder and club.name else ""
        words = about(name, role, t("seat.you") if is_me else seen)
        if is_me or not self.is_member:
            return h("li.card", words)
        ours = {game: scores.get((member.id, game), Score()) for game in GAMES}
        label = t("clubs.remove", name=name)
        remove = club.is_founder and icon_button("close", label, self.on_remove, member.id)
        return h("li.card", words, remove, self._rows.duels(club, member.id, name, ours))

    def _leaving(self) -> str:
        return t("clubs.leave_friend" if is_pair(self.club) else "clubs.leave")

    def on_rename(self) -> None:
        self.app.open_dialog(NamesDialog(self.app, self.club))

    def on_remove(self, member: str) -> None:
        name = Names(self.club)[member]
        step, effect = t("clubs.remove_member"), t("clubs.remove_effect", name=name)
        self.app.open_dialog(
            ConfirmDialog(self.app, step, effect, partial(self.club.remove, member))
        )

    def on_replace(self) -> None:
        step, effect = t("clubs.replace"), t("clubs.replace_effect")
        self.app.open_dialog(ConfirmDialog(self.app, step, effect, self.club.replace_invitation))

    def on_leave(self) -> None:
        effect = t("clubs.leave_effect", name=club_title(self.club))
        self.app.open_dialog(ConfirmDialog(self.app, self._leaving(), effect, self.club.leave))
