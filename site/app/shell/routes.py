"""What each address opens. A screen is imported when it is first needed."""

from collections.abc import Mapping

from app.features.analysis.entry import Analysis
from app.features.armies.entry import Armies
from app.features.embeds.entry import Embeds
from app.features.notes.entry import Notes
from app.features.online.entry import Online
from app.features.pictures.entry import Pictures
from app.features.progress.entry import Progress
from app.features.puzzles.entry import Puzzles
from app.features.review.entry import Review
from app.features.strategy.entry import Strategy
from app.features.why.entry import Why
from app.games import NAMES
from app.ui.component import App, Dialog, Screen
from app.ui.feature import Feature, Route, game_named, nothing_more

FEATURES: list[type[Feature]] = [
    Analysis,
    Armies,
    Embeds,
    Notes,
    Online,
    Pictures,
    Progress,
    Puzzles,
    Review,
    Strategy,
    Why,
]


class Pages:
    """The routes that are part of the start, and lead to no game."""

    def __init__(self, app: App) -> None:
        self._app = app

    def routes(self) -> Mapping[str, Route]:
        return {
            "": self.front,
            "games": self._my_games,
            "today": self._today,
            "about": self._about,
            "paste": self._paste,
            "settings": self._settings,
            "setup": self._setup,
            "real": self._real_box,
            "rules": self._rules,
            "learn": lambda rest: self._tutorial(rest) if rest else self._learn(),
        }

    def front(self, rest: str) -> Screen:
        from app.screens.front import FrontScreen

        nothing_more(rest)
        return FrontScreen(self._app)

    def _my_games(self, rest: str) -> Screen:
        from app.screens.my_games.screen import GamesScreen

        nothing_more(rest)
        return GamesScreen(self._app)

    def _today(self, rest: str) -> Screen:
        from app.screens.today import TodayScreen

        nothing_more(rest)
        return TodayScreen(self._app)

    def _about(self, rest: str) -> Screen:
        from app.screens.about import AboutScreen

        nothing_more(rest)
        return AboutScreen(self._app)

    def _paste(self, rest: str) -> Dialog:
        from app.screens.arriving.paste_dialog import PasteDialog

        nothing_more(rest)
        return PasteDialog(self._app)

    def _settings(self, rest: str) -> Dialog:
        from app.screens.settings import SettingsDialog

        nothing_more(rest)
        return SettingsDialog(self._app)

    def _setup(self, rest: str) -> Screen:
        from app.screens.setup.screen import SetupScreen

        return SetupScreen(self._app, game_named(rest) if rest else self._latest_game())

    def _latest_game(self) -> str:
        return next((save.game for save in self._app.library.everything()[0]), NAMES[0])

    def _real_box(self, rest: str) -> Screen:
        from app.screens.setup.real_box import RealBoxScreen

        return RealBoxScreen(self._app, game_named(rest))

    def _rules(self, rest: str) -> Screen:
        from app.screens.rules import RulesScreen

        return RulesScreen(self._app, game_named(rest))

    def _learn(self) -> Screen:
        from app.screens.learn import LearnScreen

        return LearnScreen(self._app)

    def _tutorial(self, rest: str) -> Screen:
        from app.screens.tutorial.screen import TutorialScreen

        return TutorialScreen(self._app, game_named(rest))
