"""The scale of decisions: a word for each, and an accuracy for a game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import get_args

from app.markup import Child, Markup, h
from app.text import t
from pygame_core.game import Game
from pygame_core.review import Decision, Grade


def grade_mark(grade: Grade) -> Markup:
    return h(f"span.grade.grade-{grade}", t(f"grade.{grade}"))


def grade_counts(decisions: Iterable[Decision]) -> Markup:
    counts = Counter(decision.grade for decision in decisions)
    items = (h("li", h("b", counts[grade]), " ", grade_mark(grade)) for grade in get_args(Grade))
    return h("ul.grade-counts", items)


def usual_accuracies(game: Game) -> Mapping[str, int]:
    """By level of bot. Asking imports the game's adviser."""
    return game.teacher().accuracies if game.teacher else {}


def accuracy_scale(own: Iterable[tuple[Child, int]], usual: Mapping[str, int]) -> Markup:
    """Named accuracies, ranked among what each level scores."""
    rows = [("own", name, value) for name, value in own]
    rows += [("usual", t(f"accuracy.{level}"), value) for level, value in usual.items()]
    rows.sort(key=lambda row: -row[2])
    return h("table.accuracies", h("tbody", (_row(*row) for row in rows)))


def accuracy_note(exact: bool) -> str:
    return t("accuracy.explanation") + " " + t("accuracy.exact" if exact else "accuracy.estimate")


def _row(kind: str, name: Child, value: int) -> Markup:
    bar = h("svg", h("rect", width=f"{value}%", height="100%"), aria_hidden=True)
    return h(f"tr.{kind}", h("th", name, scope="row"), h("td", h("div", bar, h("b", value))))
