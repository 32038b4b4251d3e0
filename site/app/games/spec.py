"""What a game brings to the site.

Its folder also holds files that the bundler gathers: card.html, poster.html, icons.txt,
languages/ and, if it has any, styles.css and articles.html, its links on the front page.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from app.drawing.board import Board
    from app.markup import Child
    from app.saves.kinds import StoredKind
    from app.ui.component import App
    from app.ui.editor import Editor
    from app.ui.options import Options
    from app.ui.rulebook import Rulebook
    from pygame_core import Match
    from pygame_core.mind import Reason, Thinking

    Punishment = Callable[[Any, str, str, Sequence[Reason]], Thinking[tuple[str, ...]]]
    HabitFinder = Callable[[Any, str, str], str | None]


class GameSpec(NamedTuple):
    """Each function imports its part, so that a screen loads only what it shows."""

    package: str
    """Where its tutorial.json is."""
    icon: str
    """For lists of games; one of its icons.txt."""
    board: Callable[[], "Board[Any]"]
    rules_page: Callable[["Rulebook"], "Child"]
    options: Callable[[], type["Options"]] | None = None
    """Its own part of the set-up screen."""
    stored_kind: Callable[[], "StoredKind"] | None = None
    """What it stores beside the games, for backups."""
    match_buttons: Callable[["App", "Match"], "Child"] = lambda app, match: None
    """Its own buttons about a match, for the menu."""
    editor: Callable[[], type["Editor"]] | None = None
    """For setting up a position on its board. Its `options` turn that into header lines."""
    punishment: Callable[[], "Punishment"] | None = None
    """For a position, a better and a worse move and what was said of them: the events that
    follow the worse one and show what it allows. It is in why/."""
    habit: Callable[[], "HabitFinder"] | None = None
    """For a position, a better and a worse move: the code of the first lesson that the worse one
    goes against, if any. It is in habits/."""
