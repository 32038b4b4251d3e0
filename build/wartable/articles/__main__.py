"""Writes every article, for `bundler.articles`. Its orders and the result travel as JSON.

It has a process of its own, since `app` and `pygame_core` must be those of the site being built.
"""

import json
import sys
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from app import text
from app.drawing.shapes import Font
from app.games import NAMES
from app.markup import Markup, h, join
from app.text import t
from pygame_core import GAMES
from wartable.articles import duel, rules, strategy
from wartable.articles.lettering import Ruler
from wartable.articles.page import Article, Page
from wartable.articles.svg import DarkColours, Drawings
from wartable.bundler.articles import Written, path_of
from wartable.bundler.icons import Icons
from wartable.bundler.languages import FALLBACK
from wartable.bundler.toolchain import Toolchain
from wartable.bundler.web import FONTS, font_file

Writer = Callable[[Page], Article]
_FONTS: tuple[Font, ...] = "serif", "plain", "bold"
"""In the order of the bundler's."""


def _subjects(features: Collection[str]) -> Iterator[tuple[str, str, Writer]]:
    for game in NAMES:
        yield game, "rules", rules.write
        if "strategy" in features and GAMES[game].teacher:
            yield game, "strategy", strategy.write
        if game == "age-of-war":
            yield game, "solved", duel.write


def _links(subjects: list[tuple[str, str]], shown: tuple[str, str], home: str, code: str) -> Markup:
    def link(game: str, kind: str) -> Markup:
        current = "page" if (game, kind) == shown else None
        href = home + path_of(f"{game}/{kind}/", code)
        return h("a", t(f"article.{kind}.link"), href=href, aria_current=current)

    return join(
        h(
            "p",
            h("strong", GAMES[game].title),
            (link(*each) for each in subjects if each[0] == game),
        )
        for game in NAMES
    )


def main() -> None:
    orders = json.load(sys.stdin.buffer)
    tools, features = Toolchain(Path(orders["root"])), orders["features"]
    files = (font_file(*font).removesuffix("2") for font in FONTS)
    rulers = {font: Ruler(tools.read(file)) for font, file in zip(_FONTS, files, strict=True)}
    icons, dark, subjects = Icons(tools), DarkColours(), list(_subjects(features))
    pages = []
    for code, strings in orders["languages"].items():
        text.use(strings)
        for game, kind, write in subjects:
            subject, drawings = f"{game}/{kind}/", Drawings(icons.path_data, rulers, dark)
            home = "../" * path_of(subject, code).count("/")
            # English is what is passed on, so there the app goes by the reader's own language.
            page = Page(game, home, "" if code == FALLBACK else f"lang={code}", drawings, features)
            title, description, body, motto = write(page)
            links = _links([each[:2] for each in subjects], (game, kind), home, code)
            markup = join(body), drawings.definitions(), links
            pages.append(Written(subject, code, title, description, motto, page.address(), *markup))
    json.dump({"pages": pages, "dark": dark.css()}, sys.stdout)


if __name__ == "__main__":
    main()
