"""Carries the document's events to the dialog, screen or application that handles them."""

from functools import partial
from typing import Any

from app.browser import history, page
from app.saves.drafts import TYPED_PREFIXES
from app.saves.store import PREFIX
from app.shell.application import Application
from app.shell.day_watch import DayWatch
from app.ui import actions
from app.ui.component import Dialog
from app.ui.keys import shortcut_for
from app.ui.preferences import DARK_SYSTEM

Event = Any
_TYPED_IN = "input:not([type=radio], [type=checkbox]), textarea, select"


class Events:
    def __init__(self, app: Application) -> None:
        self._app, self._days = app, DayWatch(app)
        self._passed: str | None = None
        """The fragment of an entry that was reached without leaving the screen."""
        listen = partial(page.listen, report=app.report)
        listen("click", self._click)
        listen("input", self._input)
        listen("keydown", self._key)
        listen("close", self._dialog_closed, target=page.element("dialog"))
        history.start()
        listen("popstate", self._entry_changed)
        listen("hashchange", self._address_changed)
        listen("pagehide", self._hidden)
        listen("visibilitychange", self._hidden)
        listen("visibilitychange", lambda _: self._days.look())
        listen("storage", self._storage)
        listen("focus", self._refocused)
        listen("wartable-update", lambda _: app.offer_update())
        listen("change", self._system_theme_changed, target=page.media(DARK_SYSTEM))
        listen("beforeprint", lambda _: self._set_printing(True))
        listen("afterprint", lambda _: self._set_printing(False))
        listen(
            "change", lambda query: self._set_printing(query.matches), target=page.media("print")
        )

    def _entry_changed(self, _: Event) -> None:
        """A screen can have several entries. Back closes what lies over it, or passes them all."""
        app, fragment = self._app, page.fragment()
        leaving = app.screen.address() if app.screen else ""
        direction, stays = history.arrive(leaving, fragment == leaving)
        self._passed = fragment if stays else None
        if stays and app.dialog:
            app.close_dialog()
        elif stays and direction < 0 and app.screen and app.screen.has_layer:
            app.screen.close_layer()
        elif stays and direction:
            history.step(direction)

    def _address_changed(self, event: Event) -> None:
        # Not the present address: a game that saved in the meantime has put its own back.
        fragment = event.newURL.partition("#")[2]
        if fragment != self._passed:
            self._app.router.open_typed(fragment)

    def _system_theme_changed(self, _: Event) -> None:
        self._app.preferences.apply_theme()
        self._app.redraw()

    def _set_printing(self, printing: bool) -> None:
        """Paper is light, and no style sheet can repaint a canvas."""
        if self._app.preferences.printing != printing:
            self._app.preferences.printing = printing
            self._system_theme_changed(None)

    def _refocused(self, _: Event) -> None:
        self._days.look()
        if self._app.screen:
            self._app.screen.refocused()

    def _click(self, event: Event) -> None:
        target = event.target
        control = target.closest("[data-action]:not([data-enter])")
        if control and control.getAttribute("aria-disabled") != "true":
            if control.tagName == "A":
                event.preventDefault()
            actions.run(control.getAttribute)
        elif target.id == "dialog":  # The backdrop.
            self._app.close_dialog()

    def _input(self, event: Event) -> None:
        field = event.target
        owner = self._app.dialog if field.closest("dialog") else self._app.screen
        if owner is None:
            return
        if field.type == "checkbox":
            owner.on_field(field.name, "on" if field.checked else "off")
        elif field.type == "file":
            owner.on_files(field)
        elif field.name:
            if isinstance(owner, Dialog) and field.matches(_TYPED_IN):
                owner.keep_typed(field.name, field.value)
            owner.on_field(field.name, field.value)

    def _key(self, event: Event) -> None:
        app, key = self._app, getattr(event, "key", None)
        if not key or event.altKey:
            return
        if event.target.matches(_TYPED_IN):
            if key == "Enter" and event.target.hasAttribute("data-enter"):
                event.preventDefault()
                actions.run(event.target.getAttribute)
            return
        key = shortcut_for(key, event.code, event.ctrlKey or event.metaKey, event.shiftKey)
        is_character = len(key) == 1
        if app.dialog or not app.screen or (is_character and app.settings["keys"] == "off"):
            return
        if key and app.screen.press(key):
            event.preventDefault()

    def _dialog_closed(self, event: Event) -> None:
        # The event comes late: another dialog may have opened since.
        if not event.target.open:
            self._app.close_dialog()

    def _hidden(self, _: Event) -> None:
        if self._app.dialog:
            self._app.dialog.page_hidden()

    def _storage(self, event: Event) -> None:
        key = event.key or None  # None: the storage was cleared.
        if key is None or (key.startswith(PREFIX) and not key.startswith(TYPED_PREFIXES)):
            self._app.stored_elsewhere(key, event.oldValue or None, event.newValue or None)
