"""An embed's frame: which of a page's it is, and what its poster's script needs."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy


def identity() -> str:
    """The same after a reload of the page around it. Equal snippets differ by their place."""
    place = js.Array.prototype.indexOf.call(js.window.parent, js.window)
    return f"{place} {js.location.search} {js.location.hash}"


def answer(position: Callable[[], str], place: Callable[[], str], step: Callable[[], None]) -> None:
    """For as long as the page lives."""
    embed = js.wartable.embed = js.Object.new()
    embed.position, embed.place, embed.step = map(create_proxy, (position, place, step))


def resting_place() -> str:
    """What `place` said before the embed went to rest, if it did."""
    return str(getattr(js.wartable, "restingPlace", ""))


def was_poster_tapped() -> bool:
    """On one of its choices, rather than on Start."""
    return bool(getattr(js.wartable, "posterTapped", False))
