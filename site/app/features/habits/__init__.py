"""The mistakes that I keep making. The review, My record and the puzzles bring it along."""
