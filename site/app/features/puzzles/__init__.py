"""Solving puzzles: which one comes next, an attempt at it, and its solution."""
