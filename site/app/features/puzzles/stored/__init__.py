"""What is stored of puzzles."""

from app.saves.progress_logs import answers_in
from app.saves.store import Store


def puzzle_is_done(store: Store, game: str, date: str) -> bool:
    """Solved, or its solution seen."""
    endings = (f" r {date}", f" s {date}")
    return any(line.endswith(endings) for line in reversed(answers_in(game).read(store)))
