"""The editor for one's own armies."""
