"""A club's members, and the ways in and out."""

from functools import partial

from app.features.online.club_screens.dialogs import NewSecretDialog
from app.features.online.club_screens.names import Names
from app.features.online.club_screens.overview import times_seen
from app.features.online.club_screens.part import ClubPart
from app.features.online.club_screens.rows import person
from app.features.online.device.club import Member, Score
from app.features.online.screens.times import ago
from app.markup import Child, Markup, h
from app.text import t
from app.ui.controls import actions, button, icon_button
from pygame_core import GAMES


class MembersTab(ClubPart):
    def markup(self, names: Names) -> Child:
        club, scores = self.club, self.club.scores(self.club.me)
        seen = times_seen(club)
        members = (each._replace(seen=seen[each.id]) for each in club.members())
        lacks_powers = self.is_member and club.me == club.founder and not club.is_founder
        return [
            lacks_powers and h("p.tip", t("clubs.founder_elsewhere")),
            h("ul.persons", (self._row(each, names, scores) for each in members)),
            self.is_member
            and actions(
                button(t("clubs.invite"), self.on_invite, style="small"),
                button(t("clubs.rename"), self.on_rename, style="small"),
                self.leave_button(),
            ),
        ]

    def _row(self, member: Member, names: Names, scores: dict[tuple[str, str], Score]) -> Markup:
        club, name, is_me = self.club, names[member.id], member.id == self.club.me
        seen = t("online.seen", when=ago(self.online.transport.time() - member.seen))
        role = t("clubs.founder") if member.id == club.founder and club.name else ""
        words = person(name, role, t("seat.you") if is_me else seen)
        if is_me or not self.is_member:
            return h("li.card", words)
        ours = {game: scores.get((member.id, game), Score()) for game in GAMES}
        label = t("clubs.remove", name=name)
        remove = club.is_founder and icon_button("bin", label, self.on_remove, member.id)
        return h("li.card", words, remove, self.duels.markup(club, member.id, name, ours))

    def on_remove(self, member: str) -> None:
        name = Names(self.club)[member]
        step, effect = t("clubs.remove_member"), t("clubs.remove_effect", name=name)
        self.app.open_dialog(
            NewSecretDialog(self.app, self.club, step, effect, partial(self.club.remove, member))
        )
