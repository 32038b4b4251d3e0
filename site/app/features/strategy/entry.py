"""The addresses of the strategy pages."""

from collections.abc import Mapping

from app.ui.component import Screen
from app.ui.feature import Feature, Route, game_named
from pygame_core import GAMES


class Strategy(Feature):
    name = "strategy"

    def routes(self) -> Mapping[str, Route]:
        return {"strategy": self._open}

    def _open(self, rest: str) -> Screen:
        from app.features.strategy.screen import StrategyScreen

        game, _, code = (rest, "", "") if rest in GAMES else rest.rpartition("-")
        return StrategyScreen(self.app, game_named(game), code)
