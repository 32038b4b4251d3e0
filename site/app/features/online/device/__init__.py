"""This device's clubs and games: what it stores, hears and sends, and what screens may ask."""
