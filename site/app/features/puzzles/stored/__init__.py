"""What is stored of puzzles."""

from app.saves.progress_logs import answers_in
from app.saves.store import Store


def daily_tries(store: Store, game: str, date: str) -> tuple[int, bool] | None:
    """As `Hooks.daily_puzzle_tries` answers."""
    facts = answers_in(game).read(store)
    outcomes = [fact.split()[-2] for fact in facts if fact.endswith(f" {date}")]
    for count, outcome in enumerate(outcomes):
        if outcome in ("r", "s"):
            before = outcomes[:count]
            return before.count("w") + 1 if outcome == "r" else 0, "h" in before
    return None
