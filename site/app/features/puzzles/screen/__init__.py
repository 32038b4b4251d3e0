"""Solving a puzzle, or any position that is put as a question."""
