"""Which row of the ranked list a mouse or the keyboard's focus rests on."""

from collections.abc import Callable
from typing import Any

from app.browser import page
from app.browser.callbacks import Report, callback

_MILLISECONDS_TO_REST = 250
_MILLISECONDS_TO_LEAVE = 1000


class Pointer:
    def __init__(self, point: Callable[[int | None], None], report: Report) -> None:
        self._point, self._panel = point, page.element("panel")
        self._under_mouse: int | None = None
        self._reached_at = self._left_at = 0.0
        self._rested_on: int | None = None
        self.is_tabbing = False
        """Whether the focus was last moved by Tab, rather than by a finger or a mouse."""
        # Not `pointerover`: a row that turns up under a resting mouse has not been pointed at.
        self._listeners = [
            (self._panel, "pointermove", callback(self._moved, report)),
            (self._panel, "pointerleave", callback(self._left, report)),
            (self._panel, "focusin", callback(self._focused, report)),
            (self._panel.parentNode, "pointerdown", callback(self._pressed, report)),
        ]
        for node, name, listener in self._listeners:
            node.addEventListener(name, listener)

    def close(self) -> None:
        for node, name, listener in self._listeners:
            node.removeEventListener(name, listener)
            listener.destroy()

    def mark(self, number: int | None) -> None:
        """Without rewriting the list, which may be long, and under a finger."""
        if marked := self._panel.querySelector("[aria-current]"):
            marked.removeAttribute("aria-current")
        if row := self._row(number):
            row.setAttribute("aria-current", "true")

    def reveal(self, number: int) -> None:
        if row := self._row(number):
            scroll_within(self._panel, row)

    def focus(self, number: int) -> None:
        page.focus(self._row(number))
        self.reveal(number)

    def rewind(self) -> None:
        """For a new list."""
        self._panel.scrollTo(0, 0)
        self._under_mouse = self._rested_on = None

    def _row(self, number: int | None) -> page.Element:
        return self._panel.querySelector(f'[data-row="{number}"]')

    def _moved(self, event: Any) -> None:
        if event.pointerType == "mouse":
            self._follow(_number_of(event.target), event.timeStamp)

    def _left(self, event: Any) -> None:
        if event.pointerType == "mouse":
            self._follow(None, event.timeStamp)

    def _follow(self, number: int | None, now: float) -> None:
        """Off the rows, the mouse still means the last one, unless it only crossed that."""
        previous, self._under_mouse = self._under_mouse, number
        if number != previous:
            if previous is not None and now - self._reached_at >= _MILLISECONDS_TO_REST:
                self._rested_on, self._left_at = previous, now
            self._reached_at = now
        if number is not None:
            self._point(number)
        elif previous is not None and now - self._left_at < _MILLISECONDS_TO_LEAVE:
            self._point(self._rested_on if self._row(self._rested_on) else previous)

    def _focused(self, event: Any) -> None:
        if event.target.matches("[data-row]:focus-visible"):
            self._point(_number_of(event.target))

    def _pressed(self, _: Any) -> None:
        self.is_tabbing = False


def _number_of(target: page.Element) -> int | None:
    row = target.closest("[data-row]")
    return int(row.dataset.row) if row else None


def scroll_within(box: page.Element, node: page.Element) -> None:
    """Brings a node to the middle of a box, if it is not well inside. The page stays still."""
    outer, inner = box.getBoundingClientRect(), node.getBoundingClientRect()
    if inner.top < outer.top + inner.height or inner.bottom > outer.bottom:
        box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2
    if inner.left < outer.left or inner.right > outer.right:
        box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2
