"""The tab's history. Each entry's state says how deep it lies, and which screen led to it.

A layer is an entry for what lies over a screen, such as a dialog, so that Back closes that first.
It stays when its dialog is closed in another way, as taking it back would race with the next tap:
the next dialog uses it, and Back passes through it.
"""

import json
from contextlib import suppress
from typing import NamedTuple

import js
from pyodide.ffi import JsException


class Entry(NamedTuple):
    depth: int = 0
    came_from: str | None = None
    layers: int = 0
    """How far it lies above its screen's own entry."""


class Move(NamedTuple):
    direction: int
    """-1 for Back, 1 for Forward, and 0 if the entry is new."""
    stays: bool
    """Whether both entries belong to the open screen."""


_present = Entry()
_address = ""


def came_from() -> str | None:
    """The fragment that Back leads to, if that is in this site."""
    return _present.came_from


def start() -> None:
    global _present
    _present = _stored() or Entry()
    replace()


def arrive(leaving: str, is_same_address: bool) -> Move:
    """Notes a move to another entry from the screen at `leaving`."""
    global _present, _address
    left, stored = _present, _stored()
    _present = stored or Entry(left.depth + 1, left.came_from if is_same_address else leaving)
    if stored is None:
        replace()
        return Move(0, is_same_address)
    layers = stored.layers - left.layers
    is_same_stack = layers != 0 and stored.depth - left.depth == layers
    if is_same_stack:
        # The screen's address may have changed since this entry was on top.
        replace(_address)
    _address = js.location.href
    direction = (stored.depth > left.depth) - (stored.depth < left.depth)
    return Move(direction, is_same_address or is_same_stack)


def step(direction: int) -> None:
    js.history.go(direction)


def push(leaving: str) -> None:
    """An entry for the next screen to take."""
    _push(Entry(_present.depth + 1, leaving))


def have_layers(count: int) -> None:
    for layers in range(_present.layers + 1, count + 1):
        _push(Entry(_present.depth + 1, _present.came_from, layers))


def _push(entry: Entry) -> None:
    global _present
    _present = entry
    _write("pushState", js.location.href)


def replace(address: str = "") -> None:
    _write("replaceState", address or js.location.href)


def _write(method: str, address: str) -> None:
    global _address
    _address = address
    # Some sandboxes forbid this, and Safari limits how often it is done.
    with suppress(JsException):
        getattr(js.history, method)(json.dumps(_present), "", address)


def _stored() -> Entry | None:
    state = js.history.state
    return Entry(*json.loads(state)) if isinstance(state, str) else None
