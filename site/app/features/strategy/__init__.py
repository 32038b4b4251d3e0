"""What strong players of a game know."""
