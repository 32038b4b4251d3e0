"""The tick on a link of the front page."""

from app.browser.page import Element
from app.text import t


def mark_done(link: Element, name: str, is_done: bool) -> None:
    """`name` is the key of its text."""
    link.toggleAttribute("data-done", is_done)
    link.setAttribute("aria-label", t("front.done", name=t(name)) if is_done else t(name))
