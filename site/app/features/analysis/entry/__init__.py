"""The addresses of the analysis board and the position editor, and the saved analyses."""

from collections.abc import Mapping, Sequence

from app.saves.kinds import StoredKind
from app.ui.component import Screen
from app.ui.feature import Feature, Route
from app.ui.hooks import ListSection


class Analysis(Feature):
    name = "analysis"

    def routes(self) -> Mapping[str, Route]:
        return {"analyse": self._analyse, "position": self._position}

    def stored_kinds(self) -> Sequence[StoredKind]:
        from app.features.analysis.stored import ANALYSES

        return (ANALYSES,)

    def saved_things(self) -> ListSection:
        from app.features.analysis.entry.listing import AnalysisList

        return AnalysisList(self.app)

    def _analyse(self, rest: str) -> Screen:
        from app.features.analysis.screen.screen import AnalysisScreen

        return AnalysisScreen(self.app, rest)

    def _position(self, rest: str) -> Screen:
        from app.features.analysis.position_screen import PositionScreen

        return PositionScreen(self.app, rest)
