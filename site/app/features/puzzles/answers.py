"""How an answer to a puzzle is written as a fact."""

import re
from enum import Enum
from typing import NamedTuple

from app.features.puzzles.stored.mistakes import Mistake
from app.saves.store import fingerprint

UNRATED = 0
COPY = "copy"
"""The theme of a position from a link, which may be a puzzle of the set."""
_ANSWER = re.compile(
    r"([0-9]{10,12}) ([0-9]{1,7}) ([\w-]{1,40}) ([0-5]) ([\w-]{1,40}) ([rwsh])"
    r"(?: ([0-9]{4}-[0-9]{2}-[0-9]{2}))?",
    re.ASCII,
)


class Outcome(Enum):
    RIGHT = "r"
    WRONG = "w"
    SHOWN = "s"
    """I asked for the solution."""
    HINTED = "h"
    """I asked for the hint. The puzzle goes on."""


ENDINGS = Outcome.RIGHT, Outcome.SHOWN


class Asked(NamedTuple):
    """A puzzle, as far as progress knows it."""

    id: str
    """Like `theme`, 1 to 40 letters, digits, hyphens and underscores."""
    level: int
    """From 1 to 5, or `UNRATED`."""
    theme: str
    daily: str = ""
    """YYYY-MM-DD, if it was asked as that day's puzzle."""


class Answer(NamedTuple):
    order: int
    """Seconds since 1970, but always past the answer before, whatever the clock said."""
    day: int
    asked: Asked
    outcome: Outcome

    def fact(self) -> str:
        id_, level, theme, daily = self.asked
        words = f"{self.order:010} {self.day} {id_} {level} {theme} {self.outcome.value} {daily}"
        return words.rstrip()


_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


def read_answer(fact: str) -> Answer | None:
    if not (parts := _ANSWER.fullmatch(fact)):
        return None
    order, day, id_, level, theme, outcome, daily = parts.groups("")
    return Answer(int(order), int(day), Asked(id_, int(level), theme, daily), _OUTCOMES[outcome])


def asked_of(mistake: Mistake) -> Asked:
    return Asked("own-" + fingerprint(mistake.fragment), UNRATED, "own")
