"""Views much like those that the next tap can bring, so that their pictures can be ready."""

from collections.abc import Iterator
from itertools import count

from app.boards.scene import Scene
from app.boards.view import CHANCE, View
from pygame_core import State
from pygame_core.match import Step

# More are offered only on a large screen, whose computer needs no head start.
_MOST_CHOICES = 15


def views_ahead(view: View, scene: Scene) -> Iterator[View]:
    actions = [button.action for button in scene.buttons if button.is_choice]
    for action in actions if len(actions) <= _MOST_CHOICES else ():
        if not action.play:
            yield view._replace(selection=action.select or ())
            continue
        state = view.state
        event = _made_up_chance(state) if action.play == CHANCE else action.play
        after = state.apply(event)
        yield view._replace(
            state=after,
            recent=(*view.recent, Step(state, event, after, None)),
            can_act=bool(after.legal()),
            selection=(),
            hint=None,
            only=None,
        )


def _made_up_chance(state: State) -> str:
    """A bit of everything. A board never knows the real dice and cards."""
    picks = count()
    return state.chance(lambda options: next(picks) % options)
