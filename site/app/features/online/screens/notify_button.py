"""Asking for leave to notify."""

from collections.abc import Awaitable

from app.features.online.screens.context import Online
from app.markup import Child
from app.text import t
from app.ui.component import Component
from app.ui.controls import button


class NotifyButton(Component):
    def __init__(self, online: Online) -> None:
        super().__init__(online.app)
        self._attention = online.attention

    def markup(self, is_brief: bool = False) -> Child:
        label, style = ("online.notify_me", "small") if is_brief else ("online.notify", "")
        return self._attention.may_ask_to_notify and button(t(label), self.on_ask, style=style)

    def on_ask(self) -> None:
        self.tasks.start(self._after(self._attention.ask_to_notify()))

    async def _after(self, answer: Awaitable[object]) -> None:
        await answer
        self.app.redraw()
