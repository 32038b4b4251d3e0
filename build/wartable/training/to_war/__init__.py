"""Trains and measures the To War! bots, and checks the balance of the armies."""
