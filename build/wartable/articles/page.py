"""What every article is made of: boards, their text alternatives, and links into the game."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from app.drawing.scene import Picture
from app.drawing.view import View
from app.drawing.widgets import haze
from app.games import board_for
from app.markup import Child, Markup, h
from app.play.sides import seen_from
from app.text import t
from app.views.sharing.snapshot import readers_view
from pygame_core import Match, Seat, State
from pygame_core.link import FROM, write_fragment
from wartable.articles.svg import Drawings

_BOARD = 360, 520


class Article(NamedTuple):
    title: str
    description: str
    body: Child
    motto: str = ""
    """With one, it has a picture of its own for chats, which shows these words."""


class Page:
    def __init__(
        self, game: str, home: str, query: str, drawings: Drawings, features: Collection[str]
    ) -> None:
        """`home` leads from the page to the app, and `query` tells that the page's language."""
        self.game = game
        self._home, self._query, self._drawings, self._features = home, query, drawings, features

    def address(self, fragment: str = "", bot: str = "") -> str:
        query = "&".join(filter(None, [self._query, bot and f"bot={bot}"]))
        return self._home + (query and f"?{query}") + (fragment and f"#{fragment}")

    def button(self, label: str, fragment: str, style: str = "", bot: str = "") -> Markup:
        return h(f"a.button{style and '.' + style}", label, href=self.address(fragment, bot))

    def picture(self, picture: Picture) -> Markup:
        """A card or a die. The caption of its figure says what it shows."""
        return self._drawings.draw([(picture, 0, 0)], (picture.w, picture.h))

    def position(
        self,
        match: Match,
        caption: Child,
        bot: str = "",
        marked: Callable[[View[State]], View[State]] = lambda view: view,
    ) -> Markup:
        """A duel's board with the reader to move."""
        match, seat = match.copy(), match.state.mover
        # The app puts its own words in place of default names, and would keep any others.
        seats = tuple(Seat(f"{t('seat.default')} {number}") for number in (1, 2))
        match.relabel(match.header._replace(seats=seats))
        link = write_fragment(seen_from(match, seat))
        ways = (
            self.button(t("article.try"), FROM + link, "primary", bot),
            "analysis" in self._features and self.button(t("article.analyse"), f"analyse-{link}"),
        )
        board = self._board(marked(readers_view(match)))
        return h("figure.position", board, h("figcaption", caption, h("div.actions", ways)))

    def comparison(
        self, match: Match, better: str, worse: str, figures: Mapping[str, str], bot: str = ""
    ) -> Markup:
        """A position with two of its moves, and any figures by move."""

        def row(kind: str, move: str) -> Markup:
            label = board_for(self.game).move_label(match.state, move)
            figure = move in figures and h("dd.quiet", figures[move])
            return h("div", h("dt", t(f"article.{kind}")), h("dd", label), figure)

        moves = h("dl", row("better", better), row("worse", worse))
        return self.position(match, moves, bot, lambda view: view._replace(hint=better))

    def _board(self, view: View[State]) -> Markup:
        board = board_for(self.game)
        # A reader takes in the whole position, so nothing is faded.
        items = (i for i in board.scene(view, *_BOARD, False).items if i.picture.draw is not haze)
        drawing = self._drawings.draw([(i.picture, i.rect.x, i.rect.y) for i in items], _BOARD)
        words = " ".join((board.outline or board.describe)(view))
        return h("div.board", drawing, role="img", aria_label=words)
