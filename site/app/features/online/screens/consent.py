"""Agreeing to connect."""

from app.browser import boot, page
from app.features.online.device.clubs import Clubs
from app.features.online.screens.context import Online
from app.markup import Child, Markup, h
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, labelled, on_enter, text_field
from pygame_core.header import LONGEST_NAME


def relay_names() -> str:
    return ", ".join(relay.partition("://")[2].rstrip("/") for relay in boot.relays())


def consent_terms(clubs: Clubs) -> str:
    key = "online.consent_again" if clubs.has_ever_agreed else "online.consent"
    return t(key, relays=relay_names())


def keep_name(app: App, name: str) -> None:
    """Of a player who agrees to connect, and so has keys that the browser should keep too."""
    app.settings["name"] = name
    app.keep_storage()


class ConsentDialog(Dialog):
    """Nothing connects before its button is pressed."""

    fragment = ""
    """The address that has led here, if a reload must ask again until the question is answered."""

    def __init__(self, online: Online) -> None:
        super().__init__(online.app)
        self.online = online
        self.name = online.app.settings["name"]

    def fields(self) -> Child:
        return None

    def label(self) -> str:
        return t("online.connect")

    def other_buttons(self) -> Child:
        return None

    def agreed(self) -> None:
        raise NotImplementedError

    def open(self) -> None:
        super().open()
        if self.fragment:
            page.set_fragment(self.fragment)

    def close(self) -> None:
        super().close()
        if self.fragment and self.app.screen and page.fragment() == self.fragment:
            page.set_fragment(self.app.screen.address())

    def body(self) -> Child:
        connect = button(
            self.label(), self.on_connect, style="primary", data_connect=True, autofocus=True
        )
        return [self.fields(), h("p.consent", self.terms()), actions(connect, self.other_buttons())]

    def terms(self) -> str:
        return consent_terms(self.online.clubs)

    def name_field(self) -> Markup:
        field = text_field("name", self.name, maxlength=LONGEST_NAME, **on_enter(self.on_connect))
        return labelled(t("online.your_name"), field)

    def on_field(self, name: str, value: str) -> None:
        self.name = value

    def on_connect(self) -> None:
        self.name = " ".join(self.name.split())
        keep_name(self.app, self.name)
        self.agreed()


class OtherRelaysDialog(ConsentDialog):
    """This build of the site has a relay that the player has not agreed to."""

    def title(self) -> str:
        return t("online.other_relays_title")

    def fields(self) -> Child:
        return h("p", t("online.other_relays"))

    def terms(self) -> str:
        return t("online.consent", relays=relay_names())

    def agreed(self) -> None:
        self.app.close_dialog()
        for club in self.online.clubs.all():
            if club.needs_consent:
                club.agree()
