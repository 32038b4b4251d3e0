"""Whose decisions a review is about."""

from app.play.history import human_seats
from app.saves.participation import Participation
from pygame_core import Match


def seats_to_review(match: Match, part: Participation | None) -> set[int]:
    """Mine, also once I have resigned or a bot stands in; else the people's, else all."""
    return set((part and part.here) or human_seats(match) or range(match.state.players))
