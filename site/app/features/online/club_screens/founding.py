"""Founding a club."""

from app.features.online.club_screens.rows import club_address
from app.features.online.protocol.links import clean_name
from app.features.online.screens.consent import ConsentDialog
from app.features.online.screens.context import Online
from app.markup import Child
from app.text import t
from app.ui.controls import labelled, on_enter, text_field
from pygame_core.header import LONGEST_NAME


class FoundingDialog(ConsentDialog):
    def __init__(self, online: Online) -> None:
        super().__init__(online)
        self._club_name = ""

    def title(self) -> str:
        return t("clubs.found")

    def label(self) -> str:
        return t("online.connect_and_invite")

    def fields(self) -> Child:
        field = text_field(
            "club",
            self._club_name,
            maxlength=LONGEST_NAME,
            placeholder=t("clubs.default_name"),
            autofocus=True,
            **on_enter(self.on_connect),
        )
        return [labelled(t("clubs.club_name"), field), self.name_field()]

    def on_field(self, name: str, value: str) -> None:
        if name == "club":
            self._club_name = value
        else:
            super().on_field(name, value)

    def agreed(self) -> None:
        name = clean_name(self._club_name) or t("clubs.default_name")
        club = self.online.clubs.found(self.name, name)
        self.app.close_dialog()
        self.app.navigator.go(club_address(club, "invite"))
