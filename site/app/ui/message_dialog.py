"""A dialog that only shows something."""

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
        return h("div.reading", self._content, tabindex=0, autofocus=True)
