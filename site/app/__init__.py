"""The program that runs in the browser."""
