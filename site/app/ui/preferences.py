"""The settings as they apply now, where the address or the system may have a say."""

from app.browser import page
from app.play.standings.ladder import nearest_level
from app.saves.settings import LEVELS, SPEEDS, Settings

DARK_SYSTEM = "(prefers-color-scheme: dark)"


class Preferences:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.embedded = bool(page.root().hasAttribute("data-embed"))
        self.theme = page.query("theme") or settings["theme"]
        self.printing = False
        self._level_in_address = page.query("bot")

    @property
    def pace(self) -> float:
        """How fast play goes on by itself; 0 is without pauses."""
        return SPEEDS[self._settings["speed"]]

    @property
    def motion(self) -> float:
        """How fast things move; 0 is not at all."""
        return 0.0 if page.matches("(prefers-reduced-motion: reduce)") else self.pace

    def level_in(self, game: str) -> str:
        """The bot that one tap on Play meets. Until a game has its own, `level` serves."""
        wishes = self._level_in_address, self._settings[f"level-{game}"], self._settings["level"]
        return nearest_level(game, next(wish for wish in wishes if wish in LEVELS))

    def choose_level(self, game: str, level: str) -> None:
        self._settings[f"level-{game}"], self._level_in_address = level, ""
        self._overrule("bot")

    def choose_theme(self, theme: str) -> None:
        self._settings["theme"] = self.theme = theme
        self._overrule("theme")

    def choose_language(self, code: str) -> None:
        self._settings["language"] = code
        self._overrule("lang")

    def _overrule(self, query: str) -> None:
        """The player's choice outlasts a reload. An embed's address is its author's, and stays."""
        if page.query(query) and not self.embedded:
            page.drop_query(query)

    def apply_theme(self) -> None:
        automatic = "dark" if page.matches(DARK_SYSTEM) else "light"
        chosen = self.theme if self.theme in ("light", "dark") else automatic
        page.root().dataset.theme = "light" if self.printing else chosen
