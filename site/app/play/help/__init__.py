"""Hints, the tutor and reviews, and when they are allowed."""
