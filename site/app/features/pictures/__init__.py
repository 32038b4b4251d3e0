"""A position or a result as a PNG file."""
