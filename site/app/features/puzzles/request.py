"""What an address that begins with `puzzles-` asks for."""

import re
from typing import NamedTuple

from pygame_core import GAMES
from pygame_core.game import Game
from pygame_core.puzzles import themes

TODAY = "today"
LEVEL = "level"
MISTAKES = "mistakes"
_LESSON = "lesson-"
PER_LESSON = 5
DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


class Request(NamedTuple):
    game: Game
    wish: str = ""
    """`TODAY`, `LEVEL`, `MISTAKES`, a date, a theme or `lesson-CODE`.

    Empty is `TODAY`, and then `LEVEL`.
    """

    @property
    def address(self) -> str:
        return f"puzzles-{self.game.name}-{self.wish}".removesuffix("-")

    @property
    def theme(self) -> str | None:
        return self.wish if self.wish in themes(self.game) else None

    @property
    def lesson(self) -> str | None:
        if not (self.wish.startswith(_LESSON) and self.game.teacher):
            return None
        codes = (lesson.code for lesson in self.game.teacher().lessons)
        return next((code for code in codes if self.wish == _LESSON + code), None)

    def date(self, today: str) -> str | None:
        """If it asks for one day's puzzle."""
        if self.wish == TODAY:
            return today
        return self.wish if DATE.fullmatch(self.wish) else None

    @property
    def is_known(self) -> bool:
        is_word = self.wish in ("", TODAY, LEVEL, MISTAKES)
        return is_word or bool(self.theme or self.lesson or DATE.fullmatch(self.wish))


def read_request(rest: str) -> Request | None:
    """`rest` is what follows `puzzles-`. None if it names no game."""
    for name in sorted(GAMES, key=len, reverse=True):
        if f"{rest}-".startswith(f"{name}-"):
            return Request(GAMES[name], rest[len(name) + 1 :])
    return None
