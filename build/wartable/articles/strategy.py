"""What strong players of a game know: its teacher's lessons."""

from app.markup import Markup, h
from app.text import t
from pygame_core import GAMES, read_game
from pygame_core.teacher import Lesson
from wartable.articles.page import Article, Page


def write(page: Page) -> Article:
    game = GAMES[page.game]
    assert game.teacher
    teacher = game.teacher()

    def section(lesson: Lesson) -> Markup:
        key = f"strategy.{lesson.code}"
        return h(
            "section",
            h("h2", t(f"{key}.title"), id=lesson.code),
            h("p", t(f"{key}.text", **lesson.figures)),
            page.comparison(read_game(lesson.record), lesson.better, lesson.worse, {}),
        )

    body = [
        list(map(section, teacher.lessons)),
        h("h2", t("lessons.method")),
        h("p", t(f"measured.{game.name}", games=teacher.games_studied)),
        h("div.actions", page.button(t("front.play"), f"new-{game.name}", "primary")),
    ]
    description = t("article.strategy.description", game=game.title, count=len(teacher.lessons))
    return Article(t("lessons.title", game=game.title), description, body)
