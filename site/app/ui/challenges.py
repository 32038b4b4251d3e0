"""How the set-up screen offers its seats to people whom a feature can reach."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from app.markup import Child
from app.play.starting.set_ups import Draft
from app.ui.problems import Problem
from pygame_core import Match


class Invitee(NamedTuple):
    name: str
    """Empty for whoever comes."""
    group: str
    my_name: str
    """As they know me."""


class Challenger(Protocol):
    """`kinds` says for each seat who plays it. At least one is an invitee, or a new friend."""

    def invitees(self) -> Mapping[str, Invitee]:
        """By their kind."""

    def fields(self, kinds: Sequence[str], draft: Draft) -> Child:
        """What a challenge needs besides the game."""

    def offer(self, kinds: Sequence[str]) -> tuple[str, str]:
        """The button's label, and what pressing it agrees to, if anything."""

    def problem(self, kinds: Sequence[str]) -> Problem | None: ...

    def send(self, match: Match, kinds: Sequence[str], draft: Draft) -> None:
        """And shows the table."""
