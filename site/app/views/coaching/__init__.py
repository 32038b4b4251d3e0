"""The coach's words, grades and comparisons."""
