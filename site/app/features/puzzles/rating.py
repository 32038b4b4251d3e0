"""My puzzle rating and my themes, derived from the first answer to each puzzle."""

from collections.abc import Iterable
from typing import NamedTuple

from app.features.puzzles.answers import UNRATED, Answer, Outcome

FIRST_RATING = 1000
LEVEL_RATINGS = {1: 800, 2: 1100, 3: 1400, 4: 1700, 5: 2000}
_COMFORT = 100
"""A puzzle this far below my rating is solved about two times in three."""
_FIRST_LOSS = 10
"""The most that the first puzzle can cost. Each later one may cost two points more."""
_LATEST_OF_THEME = 20
_FEWEST_OF_THEME = 3


def rated(answers: Iterable[Answer]) -> list[Answer]:
    """Not a puzzle that was first met as a copy from a link, or answered after its hint.

    As with a game in `what_counts`, help leaves the result and the day, and shows no strength.
    """
    firsts: dict[str, Answer] = {}
    for answer in answers:
        firsts.setdefault(answer.asked.id, answer)
    unaided = (answer for answer in firsts.values() if answer.outcome is not Outcome.HINTED)
    return [answer for answer in unaided if answer.asked.level != UNRATED]


def ratings(firsts: Iterable[Answer]) -> list[int]:
    """Elo's, before the first answer and after each. Early on it climbs fast and falls slowly."""
    course = [float(FIRST_RATING)]
    for count, answer in enumerate(firsts):
        expected = 1 / (1 + 10 ** ((LEVEL_RATINGS[answer.asked.level] - course[-1]) / 400))
        step = 24 + 960 / (10 + count)
        change = step * ((answer.outcome is Outcome.RIGHT) - expected)
        course.append(course[-1] + max(change, -_FIRST_LOSS - 2 * count))
    return list(map(round, course))


def level_for(rating: int) -> int:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] + _COMFORT - rating))


class ThemeScore(NamedTuple):
    theme: str
    solved: int
    tried: int


def theme_scores(firsts: Iterable[Answer]) -> list[ThemeScore]:
    """Weakest first. Only the latest of each theme count, so that practice shows."""
    results: dict[str, list[bool]] = {}
    for answer in firsts:
        results.setdefault(answer.asked.theme, []).append(answer.outcome is Outcome.RIGHT)
    latest = ((theme, solved[-_LATEST_OF_THEME:]) for theme, solved in results.items())
    scores = (ThemeScore(theme, sum(solved), len(solved)) for theme, solved in latest)
    return sorted(scores, key=lambda score: ((score.solved + 1) / (score.tried + 2), score.theme))


def weakest(scores: Iterable[ThemeScore]) -> ThemeScore | None:
    """Of those that I have tried often enough to tell, and have failed at all."""
    telling = (s for s in scores if s.tried >= _FEWEST_OF_THEME and s.solved < s.tried)
    return next(telling, None)
