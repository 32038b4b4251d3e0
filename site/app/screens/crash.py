"""Python has raised: the player keeps the game, and can copy a link for a bug report."""

import re
import traceback

from app.browser import boot, page
from app.markup import Child, h
from app.text import t
from app.ui.component import App
from app.ui.controls import actions, button
from app.ui.copying_dialog import CopyingDialog
from app.views.sharing.exports import fragment_or_nothing
from pygame_core.version import VERSION

_SECRET = re.compile(r"(?is)(invite|live|device|join)\W.*")
"""What follows these words lets anyone in who reads it."""


class CrashDialog(CopyingDialog):
    def __init__(self, app: App, error: BaseException) -> None:
        super().__init__(app)
        trace = "".join(traceback.format_exception(error))
        page.log_error(trace)
        match = app.screen.match if app.screen else None
        fragment = fragment_or_nothing(match.without_notes()) if match else page.fragment()
        link = page.public_address() + "#" + _SECRET.sub(r"\1", fragment)
        self._report = f"{link}\n\nWar Table {VERSION} ({boot.version()})\n{trace}"

    def title(self) -> str:
        return t("crash.title")

    def text(self) -> str:
        return self._report

    def body(self) -> Child:
        return [
            h("p", t("crash.explanation")),
            self.field(t("crash.report"), rows=5),
            actions(self.buttons(), button(t("crash.reload"), page.reload)),
        ]
