"""Progress with a hint, a mistake in its game's colours, and habits."""

from pathlib import Path

from app.features.habits.evidence import Habit, findings
from app.features.habits.tallies import Tallies
from app.features.puzzles.answers import Outcome
from app.features.puzzles.progress import DailyResult, PuzzleProgress
from app.features.puzzles.task import mistake_task
from tests.site.devices import new_library, restore

GAME = "age-of-war"


def test_it_opens_whole():
    library = new_library()
    restore(library, (Path(__file__).parent / "v3/progress.json").read_bytes())
    progress = PuzzleProgress(library.store, GAME)
    assert progress.daily("2027-01-15") == DailyResult(1, Outcome.RIGHT, hinted=True)
    assert progress.ratings() == [1000]
    (task,) = map(mistake_task, progress.mistakes_waiting())
    assert (task.match.header.seat_colours(), task.played) == ((1, 0), "drop")
    found = findings(Tallies(library.store, GAME), library.everything()[0], GAME)
    assert found == (2, [Habit("drop", 5, 2, 0.18, "g1", 17)])
