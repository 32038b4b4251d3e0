"""Which puzzle each day has."""

from collections import defaultdict
from collections.abc import Sequence

from pygame_core.puzzles import Puzzle, PuzzleSet

DAILY_LEVELS = range(1, 5)


def first_schedule(puzzles: Sequence[Puzzle]) -> PuzzleSet:
    cycle = _mixed(puzzles)
    return PuzzleSet(puzzles, cycle, len(cycle))


def rescheduled(old: PuzzleSet, puzzles: Sequence[Puzzle], today: int) -> PuzzleSet:
    """Days that have begun anywhere on earth keep their puzzles, even those that leave the set."""
    if tuple(puzzles) == old.puzzles:
        return old
    kept = [old.of_day(day) for day in range(today + 2)]
    last_asked = {puzzle.id: day for day, puzzle in enumerate(kept)}
    cycle = sorted(_mixed(puzzles), key=lambda puzzle: last_asked.get(puzzle.id, -1))
    return PuzzleSet(puzzles, [*kept, *cycle], len(cycle), old.earlier)


def _mixed(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Each theme is spread evenly over the days. Ids are checksums, so they shuffle the levels."""
    themes = defaultdict(list)
    for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id):
        if puzzle.level in DAILY_LEVELS:
            themes[puzzle.theme].append(puzzle)
    places = {
        puzzle: (number + 0.5) / len(own)
        for own in themes.values()
        for number, puzzle in enumerate(own)
    }
    return sorted(places, key=places.__getitem__)
