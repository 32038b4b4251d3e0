"""Who I am in a club: saying "That's me", answering another who does, and being out of it."""

from functools import partial

from app.features.online.club_screens.dialogs import ConfirmDialog
from app.features.online.club_screens.names import Names
from app.features.online.club_screens.part import ClubPart
from app.features.online.club_screens.rows import person
from app.features.online.device.club import Request
from app.features.online.device.club_copy import Status
from app.markup import Child, Markup, h
from app.text import t
from app.ui.controls import actions, button


def _notice(text: str, *buttons: Child) -> Markup:
    return h("div.tip.club-notice", h("p", text, role="status"), actions(buttons))


class Identity(ClubPart):
    def markup(self, names: Names) -> Child:
        club, status = self.club, self.club.status
        cancel = button(t("common.cancel"), self.on_give_up, style="small")
        if status is Status.MEMBER:
            requests = [self._request(request, names) for request in club.requests()]
            return [requests, self._namesake(names), self._nameless(names), self._stranger()]
        if club.membership.has_ended:
            forget = button(t("clubs.forget"), self.on_forget, style="small")
            return _notice(t("clubs.left" if status is Status.LEFT else "clubs.shut_out"), forget)
        if status is Status.LOOKING:
            return self._choice(names, cancel)
        if status is Status.ASKING:
            card = club.roster.card_of(club.key)
            return _notice(t("clubs.asking", name=names[card.member if card else ""]), cancel)
        if status is Status.CONNECTING:
            return _notice(
                t("clubs.unheard" if club.is_caught_up else "online.delivery_connecting"), cancel
            )
        return _notice(t("online.club_full" if status is Status.FULL else "clubs.refused"), cancel)

    def _choice(self, names: Names, cancel: Markup) -> Child:
        me, before = self.club.me, self.club.name_of(self.club.me)
        rows = (
            h("li.card", person(name), self._thats_me(member, name))
            for member, name in (({me: before} if before else {}) | names.present).items()
        )
        return [
            h("p", t("clubs.who_are_you")),
            h("ul.persons", rows),
            actions(button(t("clubs.new_here"), self.on_rename, style="small"), cancel),
        ]

    def _thats_me(self, member: str, name: str) -> Markup:
        words = t("clubs.thats_me")
        return button(words, self.on_be, member, style="small", aria_label=f"{name}: {words}")

    def _namesake(self, names: Names) -> Child:
        if (first := self.club.namesake()) is None:
            return None
        rename = button(t("clubs.rename_me"), self.on_rename, style="small")
        name = names[first]
        return _notice(t("clubs.namesake", name=name), self._thats_me(first, name), rename)

    def _nameless(self, names: Names) -> Child:
        if self.club.name_of(self.club.me):
            return None
        rename = button(t("clubs.rename_me"), self.on_rename, style="small")
        return _notice(t("clubs.nameless", name=names[self.club.me]), rename)

    def _request(self, request: Request, names: Names) -> Markup:
        is_me = request.member == self.club.me
        text = t("clubs.claims_me") if is_me else t("clubs.claims", name=names[request.member])
        return _notice(
            text,
            button(t("clubs.confirm"), self.on_answer, request.key, True, style="small primary"),
            button(t("clubs.refuse"), self.on_answer, request.key, False, style="small"),
        )

    def _stranger(self) -> Child:
        """Only the first key can disown another, and only if others have let that one in."""
        club = self.club
        own = {each.key for each in club.roster.confirmations if each.author == club.key}
        me = next(member for member in club.members() if member.id == club.me)
        return [
            _notice(
                t("clubs.let_in_as_me"),
                button(t("clubs.thats_me"), self.on_own, key, style="small"),
                button(t("clubs.not_me"), self.on_disown, key, style="small danger"),
            )
            for key in me.confirmed
            if club.key == club.me and key not in own
        ]

    def on_be(self, member: str) -> None:
        if member == self.club.me:
            self.club.join("")
        else:
            self.club.ask_to_be(member)

    def on_answer(self, key: str, is_granted: bool) -> None:
        for request in self.club.requests():
            if request.key == key:
                (self.club.confirm if is_granted else self.club.refuse)(request)

    def on_own(self, key: str) -> None:
        self.club.confirm(Request(key, self.club.me, ""))

    def on_disown(self, key: str) -> None:
        step, effect = t("clubs.not_me"), t("clubs.not_me_effect")
        self.app.open_dialog(ConfirmDialog(self.app, step, effect, partial(self.club.disown, key)))

    def on_give_up(self) -> None:
        self.club.leave()
        self.app.navigator.open_address("friends")

    def on_forget(self) -> None:
        step, effect = t("clubs.forget"), t("clubs.forget_effect")
        self.app.open_dialog(ConfirmDialog(self.app, step, effect, self.club.forget))
