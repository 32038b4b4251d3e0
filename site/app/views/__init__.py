"""What several screens show of a game."""
