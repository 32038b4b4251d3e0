"""A game's rules, with positions from its tutorial."""

from app.drawing.view import View
from app.games import spec_for
from app.markup import Markup, h
from app.screens.tutorial.lessons import load_tutorial
from app.text import t, t_or
from app.ui.rulebook import Rulebook
from pygame_core import GAMES, State
from wartable.articles.page import Article, Page


def write(page: Page) -> Article:
    game, spec = GAMES[page.game], spec_for(page.game)
    match, lessons = load_tutorial(game.name, spec.package)

    def position(name: str) -> Markup:
        (lesson,) = (each for each in lessons if each.say.endswith(f".{name}"))

        def marked(view: View[State]) -> View[State]:
            only = (lesson.move,) if lesson.move else None
            view = view._replace(can_act=bool(only), only=only, hint=lesson.move)
            return view._replace(spoken_of=lesson.spoken_of)

        return page.position(match.copy(lesson.position), h("p", t(lesson.say)), marked=marked)

    ways = h(
        "div.actions",
        page.button(t("front.play"), f"new-{game.name}", "primary"),
        page.button(t("rules.tutorial"), f"learn-{game.name}"),
    )
    book = Rulebook(game.name, spec.rules_page, page.picture, position)
    pitch = t_or(f"front.{game.name}", "")
    description = t("article.rules.description", game=game.title, pitch=pitch).strip()
    return Article(t("rules.title", game=game.title), description, [ways, book.markup, ways])
