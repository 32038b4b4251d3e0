"""Sharing the line on show."""

from app.text import t
from app.ui.component import App
from app.views.sharing.dialog import ShareDialog
from pygame_core import Match


class ShareLineDialog(ShareDialog):
    def __init__(self, app: App, line: Match, has_opponent: bool, side: int) -> None:
        super().__init__(app, line, side=side)
        self.wishes["notes"] = not has_opponent

    def title(self) -> str:
        return t("analysis.share")

    @property
    def has_other_link(self) -> bool:
        return True

    def other_link(self, fragment: str) -> str:
        return f"analyse-{fragment}"

    def introduction(self) -> str:
        return super().introduction() if self.is_replay else t("analysis.share_introduction")
