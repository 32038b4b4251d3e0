"""What finished games add up to: a series, my results and the ladder."""
