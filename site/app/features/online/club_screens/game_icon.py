"""A game's picture. Apart from `rows`, which then needs no browser."""

from app.games import spec_for
from app.markup import Markup
from app.ui.icons import icon


def game_icon(game: str) -> Markup:
    return icon(spec_for(game).icon)
