"""The screen that tells a game's luck from its skill."""
