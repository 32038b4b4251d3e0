"""The questions that a pasted or arriving game raises."""
