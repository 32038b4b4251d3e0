"""My puzzles of one game: the rating and its course, and what to practise."""

from app.features.progress.charts import line_chart
from app.features.puzzles.answers import Outcome
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.rating import ThemeScore, ratings, theme_scores, weakest
from app.markup import Child, Markup, h
from app.text import plural, t, t_or
from app.ui.controls import link_button

_MOST_POINTS = 60
_FEWEST_CHARTED = 3


def puzzle_figures(progress: PuzzleProgress, game: str) -> Child:
    firsts, waiting = progress.rated(), len(progress.mistakes_waiting())
    mistakes = bool(waiting) and _offer(
        plural("progress.mistakes", waiting), None, "progress.put_right", f"{game}-mistakes"
    )
    if not firsts:
        return [_offer(t("progress.no_puzzles"), None, "progress.solve", game), mistakes]
    course = ratings(firsts)
    solved = sum(answer.outcome is Outcome.RIGHT for answer in firsts)
    rating = [h("b.rating", course[-1]), " ", t("progress.rating")]
    # A later release may have dropped a theme.
    known = (score for score in theme_scores(firsts) if _name(score))
    return [
        _offer(rating, t("progress.solved", count=solved, all=len(firsts)), "progress.solve", game),
        len(firsts) >= _FEWEST_CHARTED and _course(course),
        (theme := weakest(known))
        and _offer(
            t("progress.weakest", theme=_name(theme)),
            t("progress.solved", count=theme.solved, all=theme.tried),
            "progress.practise",
            f"{game}-{theme.theme}",
        ),
        mistakes,
    ]


def _name(score: ThemeScore) -> str:
    return t_or(f"puzzle.theme.{score.theme}", "")


def _offer(text: Child, detail: str | None, action: str, puzzles: str) -> Markup:
    words = h("p", text, detail and h("small", detail))
    return h("div.offer", words, link_button(t(action), f"puzzles-{puzzles}", "small"))


def _course(course: list[int]) -> Markup:
    last = len(course) - 1
    count = min(last, _MOST_POINTS)
    points = [(step / count, course[last * step // count]) for step in range(count + 1)]
    low, high = min(course) // 100 * 100, max(course) // 100 * 100 + 100
    guides = [(value, str(value)) for value in (low, high, (low + high) // 2)]
    ends = (t("progress.start"), plural("progress.puzzles_tried", last))
    words = t("progress.rating_course", first=course[0], best=max(course), last=course[-1])
    return line_chart(points, (low, high), guides, ends, words)
