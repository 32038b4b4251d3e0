"""The playable tutorial."""
