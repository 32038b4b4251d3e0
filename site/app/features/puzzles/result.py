"""A day's result, for a chat. It tells how it went, and nothing of the position."""

from app.features.puzzles.answers import Outcome
from app.features.puzzles.progress import DailyResult
from app.features.puzzles.request import Request
from app.text import plural, t
from pygame_core.game import Game


def chat_text(game: Game, date: str, result: DailyResult, streak: int, site: str) -> str:
    is_solved = result.ending is Outcome.RIGHT
    marks = "💡" * result.hinted + "🟥" * result.wrong + ("🟩" if is_solved else "🏳️")
    words = plural("puzzle.chat.solved", result.wrong + 1) if is_solved else t("puzzle.chat.failed")
    if is_solved and result.hinted:
        words = t("puzzle.solved_with_hint")
    lines = [
        f"War Table · {game.title} · {t('puzzle.of_day', date=date)}",
        f"{marks} {words}",
        plural("streak.days", streak) if streak > 1 else "",
        f"{site}#{Request(game, date).address}",
    ]
    return "\n".join(filter(None, lines))
