"""What a game against a bot can do without. `app.ui.feature` says what a folder here holds."""
