"""What can be done with one saved game."""

from collections.abc import Callable

from app.browser import device
from app.markup import Child, h
from app.saves.save import Save
from app.text import explain, t
from app.ui.component import App, Dialog
from app.ui.controls import button, labelled, link_button, on_enter, problem, text_field
from app.views.game_rows import game_name
from app.views.sharing.exports import export_record
from pygame_core import Refusal
from pygame_core.header import LONGEST_TITLE


class SavedGameDialog(Dialog):
    style = "narrow"

    def __init__(
        self, app: App, save: Save, changed: Callable[[], None], delete: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._save, self._changed, self._delete = save, changed, delete
        self._title, self._problem = save.title, ""
        self.draft_name = f"title.{save.slot}"

    def title(self) -> str:
        return game_name(self._save)

    def body(self) -> Child:
        slot = self._save.slot
        title = text_field(
            "title", self._title, maxlength=LONGEST_TITLE, **on_enter(self.on_rename)
        )
        return [
            h(
                "div.inline",
                labelled(t("games.name"), title),
                button(t("games.rename"), self.on_rename),
            ),
            self._problem and problem(self._problem),
            h(
                "div.stack",
                link_button(t("result.review"), f"review-{slot}")
                if self._save.over
                else link_button(t("games.resume"), f"game-{slot}"),
                link_button(t("games.replay"), f"replay-{slot}"),
                button(t("bar.share"), self.on_share),
                button(t("share.export"), self.on_export),
                button(t("games.delete"), self._delete, slot, style="danger"),
            ),
        ]

    def on_field(self, name: str, value: str) -> None:
        self._title = value

    def on_rename(self) -> None:
        try:
            # Read again, as another tab may have played on.
            if isinstance(save := self.app.library.get(self._save.slot), Save):
                self.app.library.rename(save, self._title)
        except Refusal as refusal:
            self._problem = explain(refusal)
            self.draw()
        else:
            self.app.close_dialog()
            self._changed()

    def on_share(self) -> None:
        try:
            self.app.navigator.share(self._save.open())
        except Refusal:
            self._problem = t("games.damaged")
            self.draw()

    def on_export(self) -> None:
        try:
            export_record(self._save.open())
        except Refusal:
            device.download(f"war-table-save-{self._save.slot}.json", self._save.text())
