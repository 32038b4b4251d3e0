"""A game's rules, over its board."""

from app.browser.canvas.inline_pictures import InlinePictures
from app.games import spec_for
from app.text import t
from app.ui.component import App
from app.ui.message_dialog import MessageDialog
from app.ui.rulebook import Rulebook
from pygame_core.game import Game


class RulesDialog(MessageDialog):
    def __init__(self, app: App, game: Game) -> None:
        self._pictures = InlinePictures()
        book = Rulebook(game.name, spec_for(game.name).rules_page, self._pictures.place)
        super().__init__(app, t("rules.title", game=game.title), book.markup, "wide")

    def draw(self) -> None:
        super().draw()
        self._pictures.paint(self.node)
