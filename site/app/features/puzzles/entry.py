"""The addresses of puzzles, the front page's mark, and keeping my mistakes."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from app.browser import device
from app.browser.page import Element
from app.features.puzzles.stored import daily_tries, puzzle_is_done
from app.saves.save import Save
from app.ui.done_mark import mark_done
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

    def mark_front_card(self, game: str, card: Element) -> None:
        if link := card.querySelector('[href^="#puzzles-"]'):
            is_done = puzzle_is_done(self.app.store, game, device.today())
            mark_done(link, "front.puzzle", is_done)
            # Once it is done, the plain address would lead past its result.
            link.setAttribute("href", f"#puzzles-{game}{'-today' if is_done else ''}")

    def daily_puzzle_tries(self, game: str, date: str) -> int | None:
        return daily_tries(self.app.store, game, date)

    def game_reviewed(self, save: Save, match: Match, review: Review) -> None:
        from app.features.puzzles.stored.mistake_keeping import keep_mistakes

        keep_mistakes(self.app.store, save, match, review)
