"""The addresses of puzzles, whether today's is done, and keeping my mistakes."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from app.features.puzzles.stored import daily_tries
from app.saves.save import Save
from app.ui.feature import Feature, Route
from pygame_core import Match
from pygame_core.review import Review

if TYPE_CHECKING:
    from app.features.puzzles.routes import PuzzleRoutes


class Puzzles(Feature):
    name = "puzzles"

    @cached_property
    def _routes(self) -> "PuzzleRoutes":
        from app.features.puzzles.routes import PuzzleRoutes

        return PuzzleRoutes(self.app)

    def routes(self) -> Mapping[str, Route]:
        return {
            "puzzle": lambda link: self._routes.open_position(link),
            "puzzles": lambda rest: self._routes.open_set(rest),
        }

    def daily_puzzle_tries(self, game: str, date: str) -> tuple[int, bool] | None:
        return daily_tries(self.app.store, game, date)

    def game_reviewed(self, save: Save, match: Match, review: Review) -> None:
        from app.features.puzzles.stored.mistakes_from_review import keep_mistakes

        keep_mistakes(self.app.store, save, match, review)
