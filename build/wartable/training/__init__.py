"""Solvers, trainers and measurements for the bots. They need the `train` extra."""
