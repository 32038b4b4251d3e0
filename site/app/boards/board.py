"""Everything that the site knows about showing one game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from app.boards.film import Direction
from app.boards.scene import Scene
from app.boards.view import View
from pygame_core.match import Step


class Board(NamedTuple):
    """Pure functions. Where one takes `Any`, it takes its own game's state."""

    scene: Callable[[View, float, float, bool], Scene]
    """For a view, a width, a height and whether the reference sheet is open."""
    direct: Callable[[Step, Scene, Scene], Direction]
    """How to show a step, given the scenes before and after it."""
    explain: Callable[[View, str], str]
    """What to say when the subject of an `Action.about` is tapped."""
    prompt: Callable[[View], str]
    """What the mover can do now, in one short line."""
    narrate: Callable[[Step, Sequence[str]], str]
    move_label: Callable[[Any, str], str]
    describe: Callable[[View], list[str]]
    """The whole board, for a screen reader."""
    score_sheet: Callable[[Any], list[list[tuple[str, str]]]]
    """For each seat, the labels and values that explain its score."""
    verdict: Callable[[Any], str]
    """Why a finished game ended as it did."""
    shortcuts: Callable[[], list[tuple[str, str]]]
    """Keys and their meanings."""


def last_step(view: View) -> Step | None:
    """The step that made the position; a new seed changes nothing on the table."""
    return next((step for step in reversed(view.recent) if not step.is_reseed), None)


def on_offer(view: View, move: str) -> bool:
    return view.can_act and (view.only is None or move in view.only)
