"""A habit, its evidence, and the ways to mend it."""

from app.features.habits.evidence import Findings, Habit
from app.markup import Child, Markup, h
from app.text import percent, t
from app.ui.controls import actions, link_button


def habit_cards(found: Findings, game: str) -> Child:
    return [_card(habit, found.games, game) for habit in found.habits]


def _card(habit: Habit, games: int, game: str) -> Markup:
    cost = percent(habit.cost / habit.times)
    evidence = t("habits.evidence", times=habit.times, games=habit.games, all=games, cost=cost)
    worst = h("a", t("habits.worst"), href=f"#analyse-at-{habit.position}-{habit.slot}")
    return h(
        "div.habit",
        h("p", h("strong", t(f"habit.{habit.code}")), " ", evidence, " ", worst),
        actions(
            link_button(t("habits.lesson"), f"strategy-{game}-{habit.code}", "small primary"),
            link_button(t("habits.practise"), f"puzzles-{game}-lesson-{habit.code}", "small"),
        ),
    )
