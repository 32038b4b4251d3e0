"""Where a screen or a dialog can ask to go. None of them knows the others."""

from collections.abc import Callable, Iterable
from typing import Protocol

from app.play.arrival import Arrival
from app.play.session import Session
from app.play.starting.new_games import NewGame
from app.ui.requests import Request
from pygame_core import Match


class DeadEnd(Exception):
    """An address that leads nowhere; the message says why."""


class Navigator(Protocol):
    def go(self, fragment: str) -> None:
        """As if a link to it had been followed."""

    def open_address(self, fragment: str) -> None:
        """At once. Raises `Refusal` or `DeadEnd` if there is nothing to open."""

    def begin(self, game: NewGame) -> None: ...

    def play(self, session: Session) -> None: ...

    def replay(self, match: Match, session: Session | None) -> None:
        """`session` is given if the game is saved here."""

    def import_game(self, match: Match) -> None: ...

    def carry_on(
        self, arrival: Arrival, mine: Iterable[int] | None = None, both: bool = False
    ) -> None:
        """With the version that arrived, in place of mine unless `both` are to stay."""

    def share(self, match: Match) -> None: ...

    def choose_seats(self, session: Session) -> None: ...

    def offers(self, wish: str | type[Request]) -> bool:
        """Whether this page has the feature for a request, or for the first word of an address."""

    def ask(self, request: Request, failed: Callable[[str], None] | None = None) -> None:
        """Once its feature is downloaded. If it cannot be, `failed` or the player is told why."""
