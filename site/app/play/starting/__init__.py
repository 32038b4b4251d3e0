"""The ways in which a game begins."""
