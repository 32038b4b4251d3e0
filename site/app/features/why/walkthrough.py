"""Two moves from one position, as the pictures that a board shows in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from app.clock import Routine
from app.drawing import widgets
from app.drawing.scene import Scene, item
from app.drawing.view import View
from app.games import spec_for
from app.views.coaching.advice import compare
from pygame_core import State
from pygame_core.game import Game
from pygame_core.match import Step
from pygame_core.mind import Assessment, Reason
from pygame_core.review import NEAR_BEST
from pygame_core.study import rival

# Seconds at normal speed.
_TO_SEE_A_MOVE = 1.4
_TO_SEE_A_CARD = 0.7
_POLL_SECONDS = 0.05


class Frame(NamedTuple):
    move: str
    steps: tuple[Step[State], ...] = ()
    """Those that have been played: the move, and then the reply. Before that, it is marked."""


def frames(state: State, move: str, reply: Sequence[str] = ()) -> list[Frame]:
    shown = [Frame(move)]
    for event in move, *reply:
        step = Step(state, event, state.apply(event), None)
        shown.append(Frame(move, (*shown[-1].steps, step)))
        state = step.after
    return shown


def crossed_out(scene: Scene) -> Scene:
    """With a cross for the bulb, so that a marked move is not taken for advice."""
    scene.items = [
        item("cross", shown.rect, widgets.cross) if shown.id == "hint" else shown
        for shown in scene.items
    ]
    return scene


class Walkthrough:
    def __init__(
        self,
        game: Game,
        state: State,
        advice: Assessment,
        worse: str | None = None,
        better: str | None = None,
    ) -> None:
        """Unless they are given: the move that a player would ask about, and the best."""
        self._game, self._state, self.advice = game, state, advice
        self.better = better or advice.best
        tempting = game.teacher and rival(game.teacher(), state, advice)
        others = filter(None, (worse, tempting, *dict(advice.moves)))
        self.worse = next(move for move in others if move != self.better)
        self.moves = (self.worse, self.better) if worse else (self.better, self.worse)
        """In the order in which they are shown: first the one that was asked about."""
        self.reasons: tuple[Reason, ...] | None = None
        self._lines = {move: frames(state, move) for move in self.moves}
        self._has_reply = False
        self.frame = Frame(self.moves[0])

    def explain(self) -> Routine[tuple[Reason, ...]]:
        self.reasons = yield from compare(self._game, self._state, self.better, self.worse)
        return self.reasons

    def find_reply(self) -> Routine[None]:
        """After `explain`. There is none unless it leaves the mover short of the better move."""
        punishment, cost = spec_for(self._game.name).punishment, self.advice.cost
        if punishment and cost(self.worse) - cost(self.better) > NEAR_BEST:
            said = self.reasons or ()
            reply = yield from punishment()(self._state, self.better, self.worse, said)
            line = frames(self._state, self.worse, reply)
            end = yield from self._game.mind().assess(line[-1].steps[-1].after)
            if end.chances[self._state.mover] < dict(self.advice.moves)[self.better]:
                self._lines[self.worse] = line
        self._has_reply = True

    @property
    def seconds(self) -> float:
        steps = self.frame.steps
        return _TO_SEE_A_CARD if steps and steps[-1].is_chance else _TO_SEE_A_MOVE

    def view(self, start: View[State]) -> View[State]:
        move, steps = self.frame
        if steps:
            return start._replace(state=steps[-1].after, recent=steps)
        return start._replace(hint=move)

    def begin(self, move: str) -> None:
        self.frame = Frame(move)

    def step(self, count: int) -> None:
        """The first frame follows the last."""
        shown = [frame for move in self.moves for frame in self._lines[move]]
        self.frame = shown[(shown.index(self.frame) + count) % len(shown)]

    def go_on(self, only: str | None = None) -> Routine[bool]:
        """To the next frame, once it is known. False at the end, or at that of the `only` move."""
        while self.frame == self._lines[self.worse][-1] and not self._has_reply:
            yield _POLL_SECONDS
        if self.frame == self._lines[only or self.moves[-1]][-1]:
            return False
        self.step(1)
        return True
