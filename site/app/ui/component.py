"""What screens and dialogs have in common, and what they may ask of the running program."""

import gc
from collections.abc import Sequence
from typing import Protocol

from app.browser import history
from app.browser.page import Element, Region, element, is_framed
from app.browser.tasks import Tasks
from app.clock import Clock, Runner
from app.markup import Child, Markup, h, join
from app.play.help.reviews import Reviews
from app.play.minds import Minds
from app.saves import schema
from app.saves.library import Library
from app.saves.settings import Settings
from app.saves.store import PREFIX, Store, write_object
from app.text import t
from app.ui import actions
from app.ui.controls import icon_button
from app.ui.glyphs import glyph
from app.ui.hooks import Hooks
from app.ui.loader import Loader
from app.ui.navigator import Navigator
from app.ui.notices import Notices
from app.ui.preferences import Preferences
from pygame_core import Match

_DIALOG_PREFIX = PREFIX + "draft.dialog."


class App(Protocol):
    navigator: Navigator
    clock: Clock
    notices: Notices
    store: Store
    drafts: Store
    """What is half done. It outlasts a reload and, if it was typed, the tab."""
    library: Library
    settings: Settings
    preferences: Preferences
    minds: Minds
    reviews: Reviews
    loader: Loader
    features: Sequence[Hooks]
    screen: "Screen | None"
    dialog: "Dialog | None"

    def show(self, screen: "Screen") -> None: ...
    def open_dialog(self, dialog: "Dialog") -> None: ...
    def close_dialog(self) -> None: ...
    def redraw(self) -> None: ...
    def report(self, error: BaseException) -> None: ...

    def let_back_return(self) -> None:
        """To the open screen, from the one that is shown next. Otherwise that takes its place."""

    def let_back_close(self) -> None:
        """The layer that the screen has just opened."""

    def mark_title(self, mark: str) -> None:
        """Puts words before the tab's title, on every screen."""

    def keep_storage(self) -> None:
        """Called when there is a game worth keeping, as some browsers ask the player about it."""


def _collect_garbage() -> None:
    gc.collect()


class Component:
    def __init__(self, app: App) -> None:
        self.app = app
        self.tasks = Tasks(app.report)
        self.runner = Runner(app.clock)

    def title(self) -> str:
        raise NotImplementedError

    def open(self) -> None:
        self.draw()

    def draw(self) -> None:
        """Bring the page up to date; also called when the language, theme or date changes."""
        raise NotImplementedError

    def close(self) -> None:
        self.tasks.cancel()
        self.runner.stop()
        actions.forget(self)

    def on_field(self, name: str, value: str) -> None:
        """A named field has changed."""
        raise NotImplementedError(name)

    def on_files(self, field: Element) -> None:
        raise NotImplementedError


class Screen(Component):
    layout = "page"
    """`front`, `page` or `board`; the style sheets go by it."""
    match: Match | None = None
    """The game on show, for a bug report."""

    def address(self) -> str:
        """The fragment that opens this screen again."""
        raise NotImplementedError

    def close(self) -> None:
        super().close()
        # A screen is full of cycles, which hold its DOM nodes. Python's collector cannot see
        # what those weigh, and by itself would leave them for dozens of games.
        self.app.clock.call_later(0, _collect_garbage)

    def press(self, key: str) -> bool:
        """Handle a keyboard shortcut, and say whether it was one."""
        return False

    @property
    def has_layer(self) -> bool:
        """Whether it is in a mode that Back ends, by `close_layer`."""
        return False

    def close_layer(self) -> None:
        raise NotImplementedError

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        """Another tab has changed the storage."""

    def refocused(self) -> None:
        """The player has come back to this tab."""


class Page(Screen):
    """A screen of ordinary HTML under a heading."""

    def body(self) -> Child:
        raise NotImplementedError

    def back(self) -> str:
        """The fragment that the heading's arrow leads to, unless the player came from elsewhere."""
        return ""

    def open(self) -> None:
        self.region = Region(element("screen"))
        self.draw()

    def draw(self) -> None:
        label = t("common.back")
        origin = history.came_from()
        # A frame shares its history with the page around it.
        retraces = {} if origin is None or is_framed() else actions.bind(self.on_retrace)
        address = f"#{self.back() if origin is None else origin}"
        arrow = h("a.button.square", glyph("back"), href=address, aria_label=label, **retraces)
        self.region.show(h("div.sheet", h("header", arrow, h("h1", self.title())), self.body()))

    def on_retrace(self) -> None:
        history.step(-1)


class Dialog(Component):
    style = ""
    leads_back = False
    """Whether it remembers the dialog that asked for it, in `previous`."""
    previous: "Dialog | None" = None
    """The dialog that led here, to which an arrow leads back."""
    draft_name = ""
    """If it has one, what is typed in it comes back after the page has been closed on it."""

    def body(self) -> Child:
        raise NotImplementedError

    def open(self) -> None:
        for name, value in self._typed_fields().items():
            self.on_field(name, value)
        self.node: Element = element("dialog")
        self.node.className = self.style
        self.region = Region(self.node)
        self.draw()
        if not self.node.open:
            self.node.showModal()

    def draw(self) -> None:
        self.region.show(self._markup())

    def close(self) -> None:
        super().close()
        if self.draft_name:
            self.app.drafts.remove(_DIALOG_PREFIX + self.draft_name)

    def page_hidden(self) -> None:
        """The page may be frozen or closed from now on, with no further word."""

    def keep_typed(self, name: str, value: str) -> None:
        if self.draft_name:
            typed = write_object(self._typed_fields() | {name: value})
            self.app.drafts.set(_DIALOG_PREFIX + self.draft_name, typed)

    def _typed_fields(self) -> dict[str, str]:
        stored = self.app.drafts.get(_DIALOG_PREFIX + self.draft_name) if self.draft_name else None
        return schema.parse(schema.by_name(schema.text()), stored) or {}

    def _markup(self) -> Markup:
        close = icon_button("close", t("common.close"), self.app.close_dialog)
        back = bool(self.previous) and icon_button("back", t("common.back"), self.on_previous)
        heading = h("header", back, h("h2", self.title(), id="dialog-title"), close)
        return join(heading, h("div.content", self.body()))

    def on_previous(self) -> None:
        if self.previous:
            self.app.open_dialog(self.previous)
