"""What an analysis address names, and the latest analyses of this tab."""

import re
from typing import NamedTuple

from app.features.analysis.lines import Lines, Node
from app.play.starting.new_games import Entrant, quick_game, seats_for
from app.saves.store import PREFIX, Store, read_object, write_object
from pygame_core import Match

ANALYSES_KEY = PREFIX + "analyses"
MOST_KEPT = 5
MOST_ANNOTATED = 30
LARGEST_TEXT = 2_000_000
_AT = re.compile("at-([0-9]{1,6})-(.*)", re.DOTALL)


class Request(NamedTuple):
    subject: str
    """A game's name, a save's slot or a game's fragment."""
    position: int | None

    @classmethod
    def read(cls, rest: str) -> "Request":
        """From what follows `analyse-`."""
        parts = _AT.fullmatch(rest)
        return cls(parts[2], int(parts[1])) if parts else cls(rest, None)


def empty_board(game: str) -> Match:
    """Two unnamed players, in a set-up that a quick game might have."""
    header = quick_game(game, "", "master").match.header
    return Match(header._replace(seats=seats_for([Entrant(), Entrant()]), seed=None, id=None))


def _has_notes(kept: object) -> bool:
    return isinstance(kept, dict) and "notes" in kept


class Analyses:
    def __init__(self, drafts: Store) -> None:
        self._drafts = drafts
        text = drafts.get(ANALYSES_KEY) or ""
        self._kept = read_object(text) if len(text) <= LARGEST_TEXT else {}

    @property
    def are_unsaved(self) -> bool:
        return ANALYSES_KEY in self._drafts.unsaved

    def restore(self, name: str, lines: Lines) -> Node | None:
        """Adds the side lines kept under a name, and returns the position that was on show."""
        return lines.restore(self._kept.get(name))

    def keep(self, name: str, lines: Lines) -> None:
        """Older analyses make room, unless their side lines have notes."""
        others = [(key, kept) for key, kept in self._kept.items() if key != name]
        annotated = [item for item in others[: 1 - MOST_KEPT] if _has_notes(item[1])]
        latest = [*others[1 - MOST_KEPT :], (name, lines.as_json())]
        self._kept = dict(annotated[-MOST_ANNOTATED:] + latest)
        self._drafts.set(ANALYSES_KEY, write_object(self._kept))
