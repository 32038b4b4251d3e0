"""What is kept on the device: games, armies and settings. Nothing here needs a browser."""
