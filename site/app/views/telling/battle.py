"""What a daily battle says about itself."""

from app.browser.device import written_day
from app.saves.participation import Origin, Participation
from app.text import t
from pygame_core import Match


def battle_title(match: Match, part: Participation | None = None) -> str:
    """Empty for any other game."""
    key = "battle.practice_title" if part and part.origin is Origin.PRACTICE else "battle.title"
    return t(key, date=written_day(match.header.daily)) if match.header.daily else ""


def battle_introduction(match: Match, part: Participation) -> str:
    """Empty unless it is a battle of my own."""
    about = {Origin.DAILY: "battle.about", Origin.PRACTICE: "attempt.practice"}.get(part.origin)
    return f"{battle_title(match)}. {t(about)}" if about and match.header.daily else ""
