"""Calling a player who looks elsewhere: the tab's title and icon, a sound, a notification."""

from app.features.online.device.game import OnlineGame
from app.features.online.screens.context import Online, address_of
from app.features.online.screens.rows import challenge_words, game_name
from app.features.online.screens.unseen import unseen_results
from app.text import t
from pygame_core import GAMES


class Caller:
    def __init__(self, online: Online) -> None:
        self._online = online
        self._known: set[tuple[str, int]] | None = None

    def update(self) -> None:
        """What was due when the page opened is marked, but not announced."""
        online = self._online
        on_screen = online.app.screen.address() if online.app.screen else ""
        challenges = [game for game in online.clubs.challenges() if address_of(game) != on_screen]
        due = online.clubs.due_games()
        calls = {(game.id, game.time): game for game in due}
        calls |= {(game.id, -1): game for game in challenges}
        results = unseen_results(online.clubs, online.app.store)
        calls |= {(game.id, -2): game for game in results}
        for key, game in calls.items():
            if self._known is not None and key not in self._known:
                self._announce(game)
        self._known = set(calls)
        marks = [
            due and t("status.your_turn"),
            challenges and t("online.challenge"),
            results and t("online.result"),
        ]
        online.app.mark_title(" · ".join(mark for mark in marks if mark))
        online.attention.mark_icon(len(calls))

    def _announce(self, game: OnlineGame) -> None:
        online = self._online
        if game.awaits_my_answer:
            title, text = challenge_words(game), GAMES[game.game].title
        else:
            title, text = t("status.over" if game.winners else "status.your_turn"), game_name(game)
        if online.app.settings["sound"] == "on":
            online.attention.chime()
        online.attention.notify(title, text, address_of(game))
