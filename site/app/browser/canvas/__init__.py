"""Puts scenes on a canvas, with real buttons over it."""
