"""A board for each game: pure functions from a view to a scene."""
