"""The rules of Age of War and To War!, with records, links, bots and reviews.

The names in `__all__` are the public interface (docs/reference/python.md). The rest may change.
"""

from pygame_core.errors import Refusal
from pygame_core.game import Option
from pygame_core.games import GAMES
from pygame_core.header import Header, Seat
from pygame_core.link import read_game, write_link
from pygame_core.match import Match
from pygame_core.mind import Bot, Thinking, finish
from pygame_core.record import write_record
from pygame_core.state import State

__all__ = [
    "GAMES",
    "Bot",
    "Header",
    "Match",
    "Option",
    "Refusal",
    "Seat",
    "State",
    "Thinking",
    "finish",
    "read_game",
    "write_link",
    "write_record",
]
