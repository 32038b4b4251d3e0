"""A game's rules, as a page of its own."""

from app.browser.canvas.inline_pictures import InlinePictures
from app.games import spec_for
from app.markup import Child
from app.text import t
from app.ui.component import App, Page
from app.ui.controls import actions, link_button
from app.ui.rulebook import Rulebook
from pygame_core import GAMES


class RulesScreen(Page):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = GAMES[game]

    def title(self) -> str:
        return t("rules.title", game=self._game.title)

    def address(self) -> str:
        return f"rules-{self._game.name}"

    def draw(self) -> None:
        name, pictures = self._game.name, InlinePictures()
        self._book = Rulebook(name, spec_for(name).rules_page, pictures.place)
        super().draw()
        pictures.paint(self.region.node)

    def body(self) -> Child:
        name = self._game.name
        learn = link_button(t("rules.tutorial"), f"learn-{name}")
        play = link_button(t("front.play"), f"new-{name}", "primary")
        strategy = bool(self._game.teacher) and link_button(t("lessons.link"), f"strategy-{name}")
        return [self._book.markup, actions(play, learn, strategy)]
