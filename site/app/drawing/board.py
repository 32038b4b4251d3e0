"""Everything that the site knows about showing one game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from app.drawing.animation import Motion
from app.drawing.moments import Moment
from app.drawing.scene import Picture, Scene
from app.drawing.view import View
from app.text import level_name, t
from pygame_core import State
from pygame_core.match import Step
from pygame_core.mind import Reason

S = TypeVar("S", bound=State)


class Beat(NamedTuple):
    """Steps of someone else's turn that are shown in one motion."""

    steps: int
    rest: float
    """Seconds to take it in once the motion has ended, at normal speed."""


def step_by_step(steps: Sequence[Step[State]]) -> list[Beat]:
    return [Beat(1, 0.3 if step.is_chance else 0.15) for step in steps]


class Board(NamedTuple, Generic[S]):
    """Pure functions of one game's positions."""

    scene: Callable[[View[S], float, float, bool], Scene]
    """For a view, a width, a height and whether the reference sheet is open."""
    motion: Callable[[Step[S], Scene, Scene], Motion]
    """How to show a step, given the scenes before and after it."""
    explain: Callable[[View[S], str], str]
    """What to say when the subject of an `Action.about` is tapped."""
    prompt: Callable[[View[S]], str]
    """What the mover can do now, in one short line."""
    narrate: Callable[[Step[S], Sequence[str]], str]
    move_label: Callable[[S, str], str]
    describe: Callable[[View[S]], list[str]]
    """The whole board, for a screen reader."""
    score_sheet: Callable[[S], list[list[tuple[str, str]]]]
    """For each seat, the labels and values that explain its score."""
    verdict: Callable[[S], str]
    """Why a finished game ended as it did."""
    shortcuts: Callable[[View[S]], list[tuple[str, str]]]
    """The keys that do something in this kind of game, and their meanings."""
    reason: Callable[[Reason], str]
    """Why a move is good, as the end of a sentence."""
    has_odds: bool = False
    """Whether `View.show_odds` shows anything."""
    has_sides: bool = False
    """Whether `View.viewer` turns it round."""
    beats: Callable[[Sequence[Step[S]]], Sequence[Beat]] = step_by_step
    """How to pace a bot's or a friend's steps: a turn, or any part of one. They cover each step."""
    jump: Callable[[Sequence[Step[S]], Scene, Scene], Motion] = lambda *_: Motion()
    """Like `motion`, for a beat of several steps."""
    throws_by_hand: Callable[[S, str], bool] = lambda *_: False
    """Whether the roll that is due waits for a tap, given `View.throws`."""
    moment: Callable[[Step[S]], Moment | None] = lambda step: None
    trophies: Callable[[S, int, int], Sequence[Picture]] = lambda *_: ()
    """For a finished game, a seat and its colour: what that seat has to show."""
    result_figure: Callable[[S, int], str] = lambda state, seat: str(state.scores()[seat])
    """The large figure beside a seat's name in the result."""
    terms: Callable[[Reason], Mapping[str, object]] = lambda why: why.fields
    """A reason's fields, with the game's own terms put into the current language."""
    move_name: Callable[[S, str], str] | None = None
    """For use inside a sentence, if `move_label` says too much."""
    outline: Callable[[View[S]], list[str]] | None = None
    """The position in a few sentences, for a picture's alt text, if `describe` says too much."""
    tips: Callable[[S], Mapping[str, str]] = lambda state: {}
    """By name, the rules that matter to the mover now. A newcomer is told each once."""


def last_step(view: View[S]) -> Step[S] | None:
    return view.recent[-1] if view.recent else None


def steps_since(view: View[S], state: S) -> list[Step[S]]:
    """The steps from an earlier position of the same turn to this one; none if it is not one."""
    if view.over and not view.state.over:
        return []  # Someone has left in mid-turn, and its dice are off the table.
    steps = [step for step in view.recent if step.before.turn >= state.turn]
    start = next((n for n, step in enumerate(steps) if step.before == state), len(steps))
    return steps[start:] if steps and steps[-1].before.turn == state.turn else []


def motion_through(
    board: Board[S], steps: Sequence[Step[S]], before: Scene, after: Scene
) -> Motion:
    if len(steps) == 1:
        return board.motion(steps[0], before, after)
    return board.jump(steps, before, after) if steps else Motion()


def absence(view: View[S], seat: int) -> str:
    """For a player's plate, if they no longer play."""
    if level := view.seating.stand_ins.get(seat):
        return t("seating.stand_in", level=level_name(level))
    way = view.seating.out.get(seat)
    return t(f"seating.{way}") if way else ""


def on_offer(view: View[State], move: str) -> bool:
    return view.can_act and (view.only is None or move in view.only)
