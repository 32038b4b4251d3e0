"""Views much like those that the next tap can bring, so that their pictures can be ready."""

from collections.abc import Iterator
from itertools import count

from app.drawing.scene import Scene
from app.drawing.view import CHANCE, View
from pygame_core import State
from pygame_core.match import Step

# More are offered only on a large screen, whose computer needs no head start.
_MOST_CHOICES = 15


def next_views(view: View[State], scene: Scene) -> Iterator[View[State]]:
    actions = [button.action for button in scene.buttons if button.is_choice]
    for action in actions if len(actions) <= _MOST_CHOICES else ():
        if not action.play:
            yield view._replace(selection=action.select or ())
            continue
        state = view.state
        for event in _made_up_chances(state) if action.play == CHANCE else (action.play,):
            after = state.apply(event)
            yield view._replace(
                state=after,
                recent=(*view.recent, Step(state, event, after, None)),
                can_act=bool(after.legal() or (view.throws and after.turn == state.turn)),
                selection=(),
                hint=None,
                only=None,
            )


def _made_up_chances(state: State) -> list[str]:
    """A bit of everything, then low pairs and high pairs. A board never knows the real outcome."""
    singles, low_pairs, high_pairs = count(), (n // 2 for n in count()), (~n // 2 for n in count())
    return [_outcome(state, picks) for picks in (singles, low_pairs, high_pairs)]


def _outcome(state: State, picks: Iterator[int]) -> str:
    return state.chance(lambda options: next(picks) % options)
