"""The address of the army editor."""

from collections.abc import Mapping

from app.ui.component import Screen
from app.ui.feature import Feature, Route, nothing_more


class Armies(Feature):
    name = "armies"

    def routes(self) -> Mapping[str, Route]:
        return {"armies": self._open}

    def _open(self, rest: str) -> Screen:
        from app.games.to_war.armies.screen import ArmiesScreen

        nothing_more(rest)
        return ArmiesScreen(self.app)
