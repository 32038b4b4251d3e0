"""The address of My record."""

from collections.abc import Mapping

from app.ui.component import Screen
from app.ui.feature import Feature, Route, nothing_more


class Progress(Feature):
    name = "progress"

    def routes(self) -> Mapping[str, Route]:
        return {"record": self._open}

    def _open(self, rest: str) -> Screen:
        from app.features.progress.screen import ProgressScreen

        nothing_more(rest)
        return ProgressScreen(self.app)
