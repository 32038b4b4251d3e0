"""What a screen can ask of a feature that it does not know, where an address cannot say it."""

from collections.abc import Callable
from typing import NamedTuple

from app.clock import Routine
from app.drawing.view import View
from app.play.session import Session
from app.ui.note_subject import Subject
from pygame_core import Match, State
from pygame_core.game import Game
from pygame_core.mind import Assessment


class ReviewGame(NamedTuple):
    match: Match
    session: Session | None


class CompareMoves(NamedTuple):
    game: Game
    view: View[State]
    """The position, with the names, colours and side that the player is used to."""
    advice: Assessment | Routine[Assessment]
    worse: str | None = None
    """By default the one that a player would ask about."""
    better: str | None = None
    """By default the best."""


class WriteNotes(NamedTuple):
    subject: Subject
    from_review: bool


class EmbedGame(NamedTuple):
    match: Match
    position: int | None = None
    first: int = 0


class PictureGame(NamedTuple):
    match: Match
    position: int | None = None
    """After how many events it is pictured at first; None is the last position."""
    link: str = ""


class PlayOnline(NamedTuple):
    session: Session
    seen: int | None
    by_link: Callable[[], None]
    """Opens the board without a connection."""


class MoveOnline(NamedTuple):
    """A game that was begun by link."""

    session: Session


class ReachFriends(NamedTuple):
    """So that `Hooks.challenger` answers. It connects to nobody."""

    then: Callable[[], None]


Request = (
    ReachFriends
    | ReviewGame
    | CompareMoves
    | WriteNotes
    | EmbedGame
    | PictureGame
    | PlayOnline
    | MoveOnline
)
