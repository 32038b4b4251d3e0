"""A dialog that only shows something."""

from collections.abc import Callable

from app.browser.page import Region, element
from app.markup import Child, h, join
from app.ui.component import App, Dialog


class MessageDialog(Dialog):
    def __init__(self, app: App, title: str, content: Child, style: str = "") -> None:
        super().__init__(app)
        self._title, self._content, self.style = title, join(content), style

    def title(self) -> str:
        return self._title

    def body(self) -> Child:
        # Focusable, so that it is read out at once and scrolls by keyboard.
        return h("div.reading", self._content, id="reading", tabindex=0, autofocus=True)


class LiveDialog(MessageDialog):
    """About a game that goes on behind it. The board's screen draws it again."""

    def __init__(self, app: App, title: str, content: Callable[[], Child]) -> None:
        super().__init__(app, title, None)
        self._latest = content

    def open(self) -> None:
        self._reading: Region | None = None
        super().open()

    def draw(self) -> None:
        """Only the text is rewritten, so the reader's place and focus stay."""
        if self._reading is None:
            super().draw()
            self._reading = Region(element("reading"))
        self._reading.show(join(self._latest()))
