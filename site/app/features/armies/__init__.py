"""The editor for a game's own armies. Its screen is in that game's folder."""
