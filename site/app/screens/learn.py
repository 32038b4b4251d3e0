"""Learn: the ways into each game, from the tutorial to the analysis board."""

from app.games import NAMES
from app.markup import Child, h
from app.text import t
from app.ui.component import Page
from app.ui.link_rows import link_row
from pygame_core import GAMES


class LearnScreen(Page):
    def title(self) -> str:
        return t("front.learn")

    def address(self) -> str:
        return "learn"

    def body(self) -> Child:
        return [[h("h2", GAMES[name].title), h("ul.games", self._rows(name))] for name in NAMES]

    def _rows(self, name: str) -> Child:
        def row(way: str, sign: str, address: str) -> Child:
            return link_row(address, sign, t(f"learn.{way}"), t(f"learn.{way}_is"))

        game, offers = GAMES[name], self.app.navigator.offers
        has_lessons = bool(game.teacher) and offers("strategy")
        has_puzzles = bool(game.puzzles) and offers("puzzles")
        return [
            row("tutorial", "play", f"learn-{name}"),
            row("rules", "log", f"rules-{name}"),
            has_lessons and row("strategy", "hint", f"strategy-{name}"),
            has_puzzles and row("puzzles", "mistake", f"puzzles-{name}-level"),
            offers("analyse") and row("analyse", "analyse", f"analyse-{name}"),
        ]
