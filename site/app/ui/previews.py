"""Where a shared link points. Chat apps never see a fragment, so its path says what it is."""

from enum import Enum

FOLDER = "s/"


class Preview(Enum):
    INVITATION = "invitation"
    TURN = "turn"
    REPLAY = "replay"
    PUZZLE = "puzzle"
    DAILY = "daily"

    def path(self, game: str, language: str) -> str:
        """Of a page that only passes the fragment on. An invitation need not be to a game."""
        parts = self.value, game, language * (language != "en")
        return FOLDER + "".join(f"{part}/" for part in parts if part)
