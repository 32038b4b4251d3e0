"""The article on Age of War's solved duel."""

import json
from pathlib import Path

from app.drawing.scene import Picture
from app.games.age_of_war.board.cards import tile
from app.games.age_of_war.board.words import move_label
from app.markup import Child, Markup, h
from app.text import percent, plural, t
from pygame_core.age_of_war.bots.comparisons import theft_odds
from pygame_core.age_of_war.bots.duel import POSITIONS
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, CLANS
from pygame_core.age_of_war.odds import odds_of
from pygame_core.age_of_war.rules import FAILED
from wartable.articles.duel_facts import EXAMPLES, START, chance, opening_book
from wartable.articles.page import Article, Page

COUNTS = Path(__file__).with_name("duel_counts.json")
"""Written by `python -m wartable.training.age_of_war.count_duels`."""
_BOT = "master"
_CARD = 132, 176
_FAVOURITES = 3


def _whole(number: int) -> str:
    return f"{number:,}".replace(",", t("article.thousands"))


def _opened_with(castle: str) -> float:
    return chance(START, f"took {castle}")


def stated() -> dict[str, object]:
    """The fields of the article's strings."""
    counts, book = json.loads(COUNTS.read_text(encoding="utf-8")), opening_book()
    poison, decided, luck = (EXAMPLES[name] for name in ("poison", "decided", "luck"))
    total = sum(clan.points for clan in CLANS)
    chances = {
        "first": chance(START),
        "nothing": chance(START, FAILED),
        "favourites": sum(opening.share for opening in book[:_FAVOURITES]),
        "kiyosu_odds": odds_of(START, CASTLE_INDEX["Kiyosu"]),
        "kiyosu_theft": theft_odds(START, CASTLE_INDEX["Kiyosu"]),
        "kitanosho_odds": odds_of(START, CASTLE_INDEX["Kitanosho"]),
        "gifu_odds": odds_of(START, CASTLE_INDEX["Gifu"]),
        **{name.lower(): _opened_with(name) for name in CASTLE_INDEX},
        "poison_taken": chance(poison.start, "took Kumamoto"),
        "poison_left": chance(poison.start, FAILED),
        "decided_other": chance(decided.start, "took Inuyama"),
        **counts["shares"],
    }
    return {name: percent(value) for name, value in chances.items()} | {
        "positions": _whole(POSITIONS),
        "games": _whole(counts["games"]),
        "turns": round(counts["turns"]),
        "lines": len(book),
        "total": total,
        "enough": total // 2 + 1,
        "own": poison.start.scores()[0],
        "rivals": poison.start.scores()[1],
        "luck_best": percent(max(luck.chances.values())),
        "luck_greedy": percent(luck.chances[luck.tempting]),
    }


def _table(name: str, heads: list[str], rows: list[list[Child]]) -> Markup:
    return h(
        f"table.figures.{name}",
        h("caption", t(f"duel.{name}.table")),
        h("thead", h("tr", (h("th", t(f"duel.{name}.{head}"), scope="col") for head in heads))),
        h(
            "tbody",
            (
                h("tr", h("th", first, scope="row"), (h("td", cell) for cell in cells))
                for first, *cells in rows
            ),
        ),
    )


def _book() -> Markup:
    rows: list[list[Child]] = [
        [[f"{number}. {move_label(START, move)} ", _dice(move, dice)], percent(share)]
        for number, (move, dice, share) in enumerate(opening_book(), 1)
    ]
    return _table("book", ["move", "share"], rows)


def _dice(move: str, count: int) -> Child:
    """Only infantry can take more dice or fewer."""
    return move[-1].isdigit() and h("small", t("duel.book.dice", dice=plural("age.dice", count)))


def _first_castles() -> Markup:
    rows: list[list[Child]] = [
        [
            castle.name,
            castle.points,
            percent(odds_of(START, index)),
            percent(theft_odds(START, index)),
            percent(_opened_with(castle.name)),
        ]
        for index, castle in sorted(enumerate(CASTLES), key=lambda c: -_opened_with(c[1].name))
    ]
    return _table("points", ["castle", "points", "taken", "stolen", "chance"], rows)


def _cards(page: Page, names: list[str]) -> Markup:
    castles = (CASTLE_INDEX[name] for name in names)
    cards = (page.picture(Picture(tile, *_CARD, (c, None, CASTLES[c].lines))) for c in castles)
    return h("div.cards", cards, role="img", aria_label=", ".join(names))


def write(page: Page) -> Article:
    fields = stated()

    def paragraphs(key: str) -> list[Markup]:
        return [h("p", line) for line in t(f"duel.{key}", **fields).splitlines()]

    def section(name: str, figures: Child = None) -> Markup:
        example = EXAMPLES[name]
        chances = {move: t("duel.chance", chance=percent(c)) for move, c in example.chances.items()}
        return h(
            "section",
            h("h2", t(f"duel.{name}.title", **fields), id=name),
            paragraphs(f"{name}.text"),
            figures,
            page.comparison(example.match, next(iter(chances)), example.tempting, chances, _BOT),
        )

    headlines = (
        h("li", h("strong", str(fields[name])), " ", t(f"duel.headline.{name}"))
        for name in ("positions", "first", "greedy")
    )
    favourites = [opening.move.split()[1] for opening in opening_book()[:_FAVOURITES]]
    body = [
        h("div.lede", paragraphs("lede")),
        h("ul.headlines", headlines),
        section("book", [_cards(page, favourites), _book()]),
        section("points", [_cards(page, ["Kiyosu", "Kitanosho", "Kasugayama"]), _first_castles()]),
        map(section, ("poison", "decided", "luck")),
        h("h2", t("duel.method.title"), id="method"),
        paragraphs("method.text"),
        h("div.actions", page.button(t("duel.play"), f"new-{page.game}", "primary", _BOT)),
    ]
    return Article(t("duel.title"), t("duel.description", **fields), body, t("article.solved.link"))
