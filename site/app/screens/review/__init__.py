"""The screen that tells a game's luck from its skill."""

from app.screens.review.screen import ReviewScreen

__all__ = ["ReviewScreen"]
