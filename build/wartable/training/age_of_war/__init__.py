"""What makes and measures the Age of War bots: see docs/reference/figures.md."""
