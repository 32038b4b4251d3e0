"""Pages that need no script, written from the app's own strings, chapters and scenes."""
