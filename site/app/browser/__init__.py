"""Thin wrappers round what the browser offers."""
