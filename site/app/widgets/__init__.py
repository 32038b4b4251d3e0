"""Pieces of HTML that several screens and dialogs use."""
