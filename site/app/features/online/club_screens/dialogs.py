"""A club's small dialogs: a step that cannot be taken back, and names."""

from collections.abc import Callable

from app.features.online.club_screens.names import is_pair
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.protocol.links import clean_name
from app.markup import Child, h
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, labelled, on_enter, problem, text_field
from pygame_core.header import LONGEST_NAME


class ConfirmDialog(Dialog):
    style = "narrow"

    def __init__(self, app: App, step: str, effect: str, take: Callable[[], None]) -> None:
        super().__init__(app)
        self._step, self._effect, self._take = step, effect, take

    def title(self) -> str:
        return self._step

    def body(self) -> Child:
        cancel = button(t("common.cancel"), self.app.close_dialog, autofocus=True)
        take = button(self._step, self.on_take, style="danger")
        return [h("p", self._effect), actions(take, cancel)]

    def on_take(self) -> None:
        self.app.close_dialog()
        self._take()


class NewSecretDialog(ConfirmDialog):
    """The new secret is only for those whom this device knows, so it must have heard who came."""

    def __init__(
        self, app: App, club: Club, step: str, effect: str, take: Callable[[], None]
    ) -> None:
        super().__init__(app, step, effect, take)
        self._club = club

    def clubs_changed(self) -> None:
        self.draw()

    def body(self) -> Child:
        return super().body() if self._club.is_caught_up else problem(t("clubs.needs_relay"))


class NamesDialog(Dialog):
    """Mine, under which I join if I have not, and for its founder the club's."""

    style = "narrow"

    def __init__(self, app: App, club: Club, makes_a_club: bool = False) -> None:
        super().__init__(app)
        self._club, self._joins = club, club.status is not Status.MEMBER
        self._typed = {"name": app.settings["name"] if self._joins else club.name_of(club.me)}
        self._makes_a_club = makes_a_club
        if makes_a_club:
            self._typed = {"club": t("clubs.default_name")}
        elif club.is_founder and not is_pair(club):
            self._typed["club"] = club.name

    def title(self) -> str:
        if self._makes_a_club:
            return t("clubs.found")
        return t("clubs.join" if self._joins else "clubs.rename")

    def body(self) -> Child:
        labels = {"name": t("online.your_name"), "club": t("clubs.club_name")}
        fields = (
            labelled(
                labels[name],
                text_field(
                    name, typed, maxlength=LONGEST_NAME, autofocus=True, **on_enter(self.on_save)
                ),
            )
            for name, typed in self._typed.items()
        )
        label = t("clubs.join" if self._joins else "common.save")
        effect = self._makes_a_club and h("p", t("clubs.becomes_a_club"))
        return [effect, fields, actions(button(label, self.on_save, style="primary"))]

    def on_field(self, name: str, value: str) -> None:
        self._typed[name] = value

    def on_save(self) -> None:
        club, name = self._club, clean_name(self._typed.get("name", ""))
        self.app.close_dialog()
        if self._joins:
            club.join(name)
        elif name and name != club.name_of(club.me):
            club.rename_me(name)
        if (club_name := clean_name(self._typed.get("club", ""))) not in ("", club.name):
            club.rename(club_name)
