"""The ways along a line: their buttons and their keys."""

from collections.abc import Callable
from typing import NamedTuple

from app.features.analysis.lines import Lines, Node
from app.markup import Markup, h, join
from app.text import t
from app.ui.controls import button, icon_button
from app.ui.glyphs import glyph


class Way(NamedTuple):
    glyph: str
    legend: str
    words: str
    target: Callable[[Lines], Node]


WAYS = {
    "Home": Way("first", "Home", "replay.first", lambda lines: lines.start),
    "PageUp": Way("previous_turn", "PgUp", "analysis.previous_turn", Lines.previous_turn),
    "ArrowLeft": Way("previous", "←", "replay.previous", Lines.previous),
    "ArrowRight": Way("next", "→", "replay.next", Lines.following),
    "PageDown": Way("next_turn", "PgDn", "analysis.next_turn", Lines.following_turn),
    "End": Way("last", "End", "replay.last", Lines.end),
}
"""By `KeyboardEvent.key`."""


def transport(step: Callable[[str], None], seek: Callable[[], None]) -> Markup:
    words = t("analysis.next_mistake")
    label = glyph("mistake"), h("span", words)
    return join(
        (icon_button(way.glyph, t(way.words), step, key) for key, way in WAYS.items()),
        button(label, seek, style="square seeking", aria_label=words, title=words),
    )
