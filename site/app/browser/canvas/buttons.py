"""A scene's buttons as real ones, so that pointer, keyboard and screen reader share one path."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import js

from app.drawing.scene import Button
from app.drawing.shapes import number

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
# How much more a step to the side counts than one in the arrow's direction.
SIDESTEP = 2.5
_NONE = -1


class Buttons:
    def __init__(self, root: Any) -> None:
        self._elements = js.wartable.canvas.createButtons(root)
        self._shown: list[Button] = []

    def show(self, buttons: Sequence[Button], zoom: float, is_new_position: bool) -> None:
        """Keeps the elements of unchanged buttons, and keeps focus on the stage if it was there."""
        heir, self._shown = _heir(self.focused(), buttons), list(buttons)
        lines = "\n".join([_json(button, zoom) for button in buttons])
        self._elements.show(lines, self._index(heir), is_new_position)

    def expect(self, buttons: Sequence[Button], zoom: float) -> None:
        """Does beforehand what it can of showing these."""
        for button in buttons:
            _json(button, zoom)
        # The interpreter's own code is compiled when it is first run, which a tap would wait for.
        _heir(self._at(self._index(None)), buttons)

    def focus(self, button: Button | None = None) -> bool:
        """Focuses a button, by default the first choice. False if there is none."""
        index = self._index(button)
        if index != _NONE:
            self._elements.focus(index)
        return index != _NONE

    def _index(self, button: Button | None) -> int:
        if button is not None:
            return self._shown.index(button)
        return next((index for index, b in enumerate(self._shown) if b.is_choice), _NONE)

    def _at(self, index: int) -> Button | None:
        return None if index == _NONE else self._shown[index]

    def focused(self) -> Button | None:
        return self._at(self._elements.focused())

    def of(self, element: Any) -> Button | None:
        return self._at(self._elements.indexOf(element))

    def with_key(self, key: str) -> Button | None:
        return next((button for button in self._shown if key in button.keys), None)

    def move_focus(self, arrow: str) -> bool:
        """To the nearest button in an arrow's direction."""
        current = self.focused()
        if current is None:
            return self.focus()
        (x, y), (across, down) = current.rect.centre, ARROWS[arrow]
        ahead = []
        for button in self._shown:
            dx, dy = button.rect.centre[0] - x, button.rect.centre[1] - y
            forward, aside = dx * across + dy * down, abs(dx * down + dy * across)
            if forward > 1:
                ahead.append((forward + SIDESTEP * aside, button))
        return self.focus(min(ahead, key=lambda pair: pair[0])[1] if ahead else current)


@lru_cache(maxsize=128)
def _json(button: Button, zoom: float) -> str:
    attributes = {"type": "button", "aria-label": button.label}
    if button.is_choice:
        attributes["data-choice"] = button.value
    if button.keys:
        attributes["aria-keyshortcuts"] = " ".join(button.keys)
    if button.repeats:
        attributes["data-repeats"] = ""
    return json.dumps((attributes, [number(length * zoom) for length in button.rect]))


def _heir(focused: Button | None, buttons: Sequence[Button]) -> Button | None:
    """A button that has only moved or changed its words keeps the focus."""
    if focused is None or focused in buttons:
        return focused
    return next((button for button in buttons if _same_purpose(button, focused)), None)


def _same_purpose(first: Button, second: Button) -> bool:
    if first.action.sheet is not None:
        return second.action.sheet is not None
    return first.action == second.action or (first.repeats and first.rect == second.rect)
