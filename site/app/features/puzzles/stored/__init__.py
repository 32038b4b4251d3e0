"""What is stored of puzzles."""

from app.saves.progress_logs import answers_in
from app.saves.store import Store


def daily_tries(store: Store, game: str, date: str) -> int | None:
    """How many it took to solve it; 0 if the solution was shown, and None while it is open."""
    lines = (line for line in answers_in(game).read(store) if line.endswith(f" {date}"))
    for tries, line in enumerate(lines, 1):
        if line.endswith((f" r {date}", f" s {date}")):
            return tries if line.endswith(f" r {date}") else 0
    return None
