"""My record: the streak, and for each game my results, accuracy and puzzles."""
