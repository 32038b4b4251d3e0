"""The help that stays on: odds, the tutor and, at a real table, the hint."""

from collections.abc import Callable, Sequence

from app.markup import Child
from app.play.help.coach import Coach
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import actions, button, checkbox


class AidsDialog(Dialog):
    style = "narrow"

    def __init__(
        self, app: App, coach: Coach, aids: Sequence[str], toggle: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._coach, self._aids, self._toggle = coach, aids, toggle

    def title(self) -> str:
        return t("aids.title")

    def body(self) -> Child:
        return [
            (
                checkbox(aid, self._coach.is_on(aid), t(f"bar.{aid}"), t(f"aids.{aid}"))
                for aid in self._aids
            ),
            actions(button(t("common.done"), self.app.close_dialog, style="primary")),
        ]

    def on_field(self, name: str, value: str) -> None:
        if self._coach.is_on(name) != (value == "on"):
            self._toggle(name)
