"""The logic of playing at one device. Nothing here needs a browser."""
