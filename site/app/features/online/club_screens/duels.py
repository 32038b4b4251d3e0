"""A friend's two buttons: our score in each game, and one tap to play it."""

from collections.abc import Mapping

from app.features.online.club_screens.challenges import duel_with, running_duel
from app.features.online.club_screens.game_icon import game_icon
from app.features.online.club_screens.names import score_text
from app.features.online.device.club import Club, Score
from app.features.online.device.club_copy import Status
from app.features.online.screens.context import Online, address_of
from app.markup import Markup, h
from app.text import t
from app.ui.controls import button
from pygame_core import GAMES


class Duels:
    def __init__(self, online: Online) -> None:
        self._online = online

    def markup(self, club: Club, member: str, name: str, scores: Mapping[str, Score]) -> Markup:
        return h("div.duels", (self._button(club, member, name, *each) for each in scores.items()))

    def _button(self, club: Club, member: str, name: str, game: str, score: Score) -> Markup:
        title, figures = GAMES[game].title, score_text(score)
        running = running_duel(club, member, game)
        is_due = bool(running and running.is_my_turn)
        step = t("status.your_turn" if is_due else "clubs.their_turn" if running else "clubs.duel")
        return button(
            [game_icon(game), h("span", title, h("small", step)), h("b", figures)],
            self.on_duel,
            *(club.id, member, game),
            style="small duel due" if is_due else "small duel",
            aria_label=f"{title}, {step}, {figures}: {name}",
        )

    def on_duel(self, club_id: str, member: str, game: str) -> None:
        app, club = self._online.app, self._online.clubs.get(club_id)
        if club and club.status is Status.MEMBER and member in club.cards:
            if duel := running_duel(club, member, game) or duel_with(club, member, game):
                app.navigator.go(address_of(duel))
            else:
                app.notices.toast(t("clubs.no_room_for_games"))
