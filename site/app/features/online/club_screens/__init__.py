"""The screens about people: friends, clubs, leagues and a player's other devices."""
