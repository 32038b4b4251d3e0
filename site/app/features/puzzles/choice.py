"""Which puzzle comes next."""

from collections.abc import Callable
from functools import partial

from app.features.habits.practice import teaches
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.request import MISTAKES, Request
from app.features.puzzles.task import Task, mistake_task, shipped_task
from pygame_core.puzzles import Puzzle, PuzzleSet, day_number

MISTAKE_EVERY = 4
"""Among the puzzles at my level, every so-manyth is a mistake of my own, while any wait."""
DAYS_KEPT_FRESH = 60
"""The daily puzzles of so many days from today come last, so that they are new on their day."""


def next_task(
    request: Request, found: PuzzleSet, progress: PuzzleProgress, today: str, after: str = ""
) -> Task | None:
    """`after` is the id of the one just done. None if no mistake waits, or a theme has none."""
    if date := request.date(today):
        return shipped_task(found.of_date(date), date)
    if request.wish == MISTAKES:
        return _waiting_mistake(progress)
    if not request.wish:
        result = progress.daily(today)
        if result is None or result.ending is None:
            return shipped_task(found.of_date(today), today)
    if lesson := request.lesson:
        puzzle = _next_puzzle(found, partial(teaches, lesson), progress, today, after)
        return puzzle and shipped_task(puzzle)
    if not request.theme:
        is_turn = len(progress.seen()) % MISTAKE_EVERY == MISTAKE_EVERY - 1
        if is_turn and not after.startswith("own-") and (task := _waiting_mistake(progress)):
            return task
    puzzle = _next_puzzle(
        found, lambda each: request.theme in (None, each.theme), progress, today, after
    )
    return puzzle and shipped_task(puzzle)


def _waiting_mistake(progress: PuzzleProgress) -> Task | None:
    return next(filter(None, map(mistake_task, progress.mistakes_waiting())), None)


def _next_puzzle(
    found: PuzzleSet,
    fits: Callable[[Puzzle], bool],
    progress: PuzzleProgress,
    today: str,
    after: str,
) -> Puzzle | None:
    """`fits` may be slow, so it is asked of as few as possible."""
    pool = {puzzle.id: puzzle for puzzle in found.puzzles}
    seen, level, day = progress.seen(), progress.level(), day_number(today)
    coming = {found.of_day(day + later).id for later in range(DAYS_KEPT_FRESH)}
    last_theme = pool[after].theme if after in pool else None

    def order(each: Puzzle) -> tuple[bool, int, bool, str]:
        """Ids are checksums, so they shuffle the rest."""
        return each.id in coming, abs(each.level - level), each.theme == last_theme, each.id

    unseen = (puzzle for puzzle in pool.values() if puzzle.id not in seen)
    fresh = next(filter(fits, sorted(unseen, key=order)), None)
    due = next(filter(fits, (pool[id] for id in progress.due() if id in pool)), None)
    # By turns, so that a bad day is not followed by a day of nothing new.
    if due and not (fresh and progress.has_come_back(after)):
        return due
    if fresh:
        return fresh
    start = after or max(seen, key=seen.__getitem__, default="")
    again = sorted(pool.values(), key=lambda each: (each.id <= start, each.id))
    return next(filter(fits, again), None)
