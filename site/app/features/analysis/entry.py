"""The addresses of the analysis board and the position editor."""

from collections.abc import Mapping

from app.ui.component import Screen
from app.ui.feature import Feature, Route


class Analysis(Feature):
    name = "analysis"

    def routes(self) -> Mapping[str, Route]:
        return {"analyse": self._analyse, "position": self._position}

    def _analyse(self, rest: str) -> Screen:
        from app.features.analysis.screen.screen import AnalysisScreen

        return AnalysisScreen(self.app, rest)

    def _position(self, rest: str) -> Screen:
        from app.features.analysis.position_screen import PositionScreen

        return PositionScreen(self.app, rest)
