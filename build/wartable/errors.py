"""The error that a command reports without a traceback."""


class CommandError(Exception):
    """Something that the user can put right; the message names it."""
