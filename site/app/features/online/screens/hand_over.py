"""Handing a seat to a bot."""

from app.features.online.device.game import OnlineGame
from app.markup import Child, h
from app.play.standings.ladder import levels_of
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import button


class HandOverDialog(Dialog):
    style = "narrow"

    def __init__(self, app: App, game: OnlineGame) -> None:
        super().__init__(app)
        self._game = game

    def title(self) -> str:
        return t("online.hand_over")

    def body(self) -> Child:
        levels = levels_of(self._game.game)
        bots = (button(t(f"level.{level}"), self.on_hand_over, level) for level in levels)
        return [h("p", t("online.hand_over_detail")), h("div.stand-ins", bots)]

    def on_hand_over(self, level: str) -> None:
        self.app.close_dialog()
        self._game.hand_over(level)
