"""The analysis board's screen and its parts."""
