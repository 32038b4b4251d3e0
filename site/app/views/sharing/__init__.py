"""Handing a game on, as a link, a file or a snapshot."""
