"""Before a running game with friends is deleted: they would wait for ever."""

from collections.abc import Callable

from app.markup import Child, h
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button


class ResignFirstDialog(Dialog):
    style = "narrow"

    def __init__(self, app: App, resign: Callable[[], None], delete: Callable[[], None]) -> None:
        super().__init__(app)
        self._resign, self._delete = resign, delete

    def title(self) -> str:
        return t("resign.first_title")

    def body(self) -> Child:
        return [
            h("p", t("resign.first")),
            actions(
                button(t("resign.button"), self.on_resign, style="primary"),
                button(t("resign.only_delete"), self.on_delete, style="danger"),
            ),
        ]

    def on_resign(self) -> None:
        self._resign()

    def on_delete(self) -> None:
        self._delete()
