"""The few things that a player can say. Each reader sees them in their own language."""

from typing import NamedTuple

PHRASES = ("hello", "good_luck", "well_played", "ouch", "back_soon", "good_game", "thanks")


class Phrase(NamedTuple):
    time: int
    seat: int
    key: str
    phrase: str
    signature: str = ""
