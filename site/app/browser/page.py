"""The document: its parts, focus, the address and the screen reader's live region."""

from collections.abc import Callable
from typing import Any

import js

from app.bidi import isolated
from app.browser import history
from app.browser.callbacks import Report, callback
from app.markup import Markup, h

Element = Any
"""A proxy for a DOM node; null is false."""
_ANNOUNCEMENTS_KEPT = 4
_DIALOG_CONTENT = "dialog > .content"


def element(element_id: str) -> Element:
    return js.document.getElementById(element_id)


def root() -> Element:
    return js.document.documentElement


def find(selector: str) -> Element:
    return js.document.querySelector(selector)


def listen(name: str, handler: Callable[[Any], None], report: Report, target: Any = None) -> None:
    """For as long as the page lives; by default, on the window."""
    (target or js.window).addEventListener(name, callback(handler, report))


def mark(name: str, value: str) -> None:
    """Sets a `data-` attribute of the body."""
    js.document.body.setAttribute(f"data-{name}", value)


def set_title(title: str) -> None:
    js.document.title = isolated(title)


def scroll_to_top() -> None:
    js.window.scrollTo(0, 0)


def reload() -> None:
    js.location.reload()


def log_error(text: str) -> None:
    js.console.error(text)


class Region:
    """A part of the page that is rewritten when its HTML changes, and stays as the reader had it:
    its focus, its scroll position, and which of its `<details>` with an id are open."""

    def __init__(self, node: Element) -> None:
        self.node = node
        self._shown: Markup | None = None

    def show(self, markup: Markup, force: bool = False) -> None:
        if markup == self._shown and not force:
            return
        self._shown = markup
        focused = js.document.activeElement
        twin = _selector_of(focused) if self.node.contains(focused) else None
        if "<details" in markup:
            self._rewrite_with_details(markup)
        else:
            self.node.innerHTML = markup
        if twin is not None:
            found = self.node.querySelector(twin) if twin else None
            focus(found if found and not getattr(found, "disabled", False) else self.node)

    def _rewrite_with_details(self, markup: Markup) -> None:
        node = self.node
        opened = [details.id for details in node.querySelectorAll("details[id][open]")]
        # A dialog scrolls its content, which is replaced too.
        top = (node.querySelector(_DIALOG_CONTENT) or node).scrollTop
        node.innerHTML = markup
        for details in filter(None, map(element, opened)):
            details.open = True
        if top:
            (node.querySelector(_DIALOG_CONTENT) or node).scrollTop = top


def _selector_of(node: Element) -> str:
    if node.tagName == "SUMMARY" and node.parentNode.id:
        return f"{_selector_of(node.parentNode)} > summary"
    names = ["id", "name", "data-action", "data-value", "href"]
    if node.getAttribute("type") == "radio":
        names.append("value")
    values = ((name, node.getAttribute(name)) for name in names)
    return "".join(f'[{name}="{js.CSS.escape(value)}"]' for name, value in values if value)


def focus(node: Element) -> None:
    if not node:
        return
    if node.tabIndex < 0:
        node.tabIndex = -1
    options = js.Object.new()
    options.preventScroll = True
    node.focus(options)


def announce(text: str) -> None:
    """Say something to a screen reader, after what has been said already."""
    region = element("announcer")
    region.insertAdjacentHTML("beforeend", h("p", text))
    if region.childElementCount > _ANNOUNCEMENTS_KEPT:
        region.firstElementChild.remove()


def fragment() -> str:
    return str(js.location.hash).removeprefix("#")


def go(fragment: str) -> None:
    """As if a link had been followed."""
    js.location.hash = fragment


def set_fragment(text: str) -> None:
    """Change the address without opening it."""
    if text != fragment():
        history.replace(f"{js.location.href.partition('#')[0]}{'#' if text else ''}{text}")


def own_address() -> str:
    return str(js.location.href).partition("#")[0].partition("?")[0].removesuffix("index.html")


def public_address() -> str:
    """Where links and embeds point."""
    return str(js.wartable.base) or own_address()


def query(name: str) -> str:
    return str(js.URLSearchParams.new(js.location.search).get(name) or "")


def drop_query(name: str) -> None:
    address = js.URL.new(js.location.href)
    address.searchParams.delete(name)
    history.replace(address.href)


def has_focus() -> bool:
    return bool(js.document.hasFocus())


def is_framed() -> bool:
    return bool(js.window.top != js.window.self)


def media(query: str) -> Any:
    return js.matchMedia(query)


def matches(query: str) -> bool:
    return bool(media(query).matches)
