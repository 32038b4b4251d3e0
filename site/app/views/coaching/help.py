"""The question that a screen or a dialog asks before it gives advice on a game."""

from app.browser import device
from app.text import t
from app.ui.component import App
from pygame_core import Match


def battle_dates() -> list[str]:
    """Somewhere on earth, each of them is today."""
    return [device.today(days) for days in (-1, 0, 1)]


def refusal_of_help(app: App, match: Match, slot: str | None) -> str:
    """Why there can be none. If that is empty, my games that it helps have been marked."""
    from app.play.help.analysis_access import admit

    reason = admit(app.library, match, slot, battle_dates())
    return t(f"analysis.closed.{reason}") if reason else ""
