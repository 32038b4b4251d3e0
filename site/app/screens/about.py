"""What the site is, whose games these are, and what it keeps."""

from app.browser import boot
from app.markup import Child, h
from app.text import t
from app.ui.component import Page
from pygame_core.version import VERSION

_SECTIONS = ("games", "privacy", "online", "storage", "fair", "figures", "credits")


class AboutScreen(Page):
    def title(self) -> str:
        return t("front.about")

    def address(self) -> str:
        return "about"

    def body(self) -> Child:
        relays = ", ".join(relay.partition("://")[2] for relay in boot.relays())
        texts = {name: t(f"about.{name}_text", relays=relays) for name in _SECTIONS}
        if not relays:
            texts["online"] = t("about.no_relays")
        return [
            [[h("h2", t(f"about.{name}")), h("p", text)] for name, text in texts.items()],
            h("p", h("a", t("about.licences"), href=boot.licences_address())),
            h("p.quiet", t("about.version", version=f"{VERSION} ({boot.version()})")),
        ]
