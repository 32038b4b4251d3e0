"""Age of War's part of the analysis feature."""
