"""The way to two moves compared."""

from app.ui.feature import Feature, Opened
from app.ui.requests import CompareMoves, Request


class Why(Feature):
    name = "why"
    requests = (CompareMoves,)

    def answer(self, request: Request) -> Opened:
        from app.features.why.dialog import ComparisonDialog

        assert isinstance(request, CompareMoves)
        return ComparisonDialog(self.app, request)
