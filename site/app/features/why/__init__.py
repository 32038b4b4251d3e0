"""Why one move is better than another, shown on a board."""
