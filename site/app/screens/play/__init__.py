"""The screen on which a game is played."""

from app.screens.play.screen import PlayScreen

__all__ = ["PlayScreen"]
