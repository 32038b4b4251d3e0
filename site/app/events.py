"""Carries the document's events to the dialog, screen or application that handles them."""

import asyncio
from collections.abc import Callable
from typing import Any

import js

from app import routes
from app.application import Application
from app.browser import page
from app.browser.callbacks import callback

Event = Any
_TYPED_IN = "input:not([type=radio], [type=checkbox]), textarea, select"


class Events:
    def __init__(self, app: Application) -> None:
        self._app = app
        listen = self._listen
        listen(js.document, "click", self._click)
        listen(js.document, "input", self._input)
        listen(js.document, "keydown", self._key)
        listen(page.element("dialog"), "close", self._dialog_closed)
        listen(js.window, "hashchange", self._address_changed)
        listen(js.window, "storage", self._storage)
        listen(js.window, "wartable-update", lambda _: app.offer_update())
        listen(js.matchMedia("(prefers-color-scheme: dark)"), "change", lambda _: app.apply_theme())

    def _listen(self, target: Any, name: str, handler: Callable[[Event], None]) -> None:
        target.addEventListener(name, callback(handler, self._app.report))

    def _address_changed(self, event: Event) -> None:
        # Not the present address: a game that saved in the meantime has put its own back.
        routes.open_fragment(self._app, event.newURL.partition("#")[2])

    def _call(self, name: str, *arguments: object) -> None:
        app = self._app
        for owner in (app.dialog, app.screen, app):
            if owner and (method := getattr(owner, f"on_{name}", None)):
                result = method(*arguments)
                if asyncio.iscoroutine(result):
                    owner.tasks.start(result)
                return

    def _click(self, event: Event) -> None:
        target = event.target
        control = target.closest("[data-action]")
        if control and control.getAttribute("aria-disabled") != "true":
            self._call(control.dataset.action, control.getAttribute("data-value") or "")
        elif target.id == "dialog" and event.detail == 1:
            # The backdrop, but not the second half of the double click that opened the dialog.
            self._app.close_dialog()

    def _input(self, event: Event) -> None:
        field = event.target
        if field.type == "checkbox":
            self._call("field", field.name, "on" if field.checked else "off")
        elif field.type == "file":
            self._call("files", field)
        elif field.name:
            self._call("field", field.name, field.value)

    def _key(self, event: Event) -> None:
        app, key = self._app, getattr(event, "key", None)
        if not key or event.altKey or event.isComposing:
            return
        if event.target.matches(_TYPED_IN):
            if key == "Enter" and (action := event.target.getAttribute("data-enter")):
                event.preventDefault()
                self._call(action, "")
            return
        if event.ctrlKey or event.metaKey:
            key = "Undo" if key == "z" else ""
        is_character = len(key) == 1
        if app.dialog or not app.screen or (is_character and app.settings["keys"] == "off"):
            return
        if key and app.screen.press(key.lower() if is_character else key):
            event.preventDefault()

    def _dialog_closed(self, event: Event) -> None:
        # The event comes late: another dialog may have opened since.
        if not event.target.open:
            self._app.close_dialog()

    def _storage(self, event: Event) -> None:
        if event.key and self._app.screen:
            old, new = event.oldValue or None, event.newValue or None
            self._app.screen.stored_elsewhere(event.key, old, new)
