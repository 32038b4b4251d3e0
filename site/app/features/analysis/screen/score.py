"""The line on show, turn by turn, with the lines that part from it."""

from collections.abc import Callable, Iterator
from itertools import groupby

from app.features.analysis.analyst import Analyst
from app.features.analysis.lines import Lines, Node
from app.markup import Child, Markup, h, join
from app.play.lineup import Lineup
from app.text import t
from app.ui.actions import bind
from app.ui.controls import icon_button
from app.ui.glyphs import glyph
from app.views.coaching.grades import grade_mark
from app.views.telling.story import narrate

_TURNS_AROUND = 12
"""On either side of the one on show, so that a long game costs no more to draw."""
Way = Callable[[int, int], None]
"""Takes a position of the line on show, and which of its children is meant."""


class Score:
    def __init__(self, lines: Lines, analyst: Analyst, go: Way, remove: Way) -> None:
        self._lines, self._analyst, self._go, self._remove = lines, analyst, go, remove

    def markup(self, lineup: Lineup) -> Markup:
        line = self._lines.line()
        steps = [*enumerate(line[1:])]
        turns = [[*turn] for _, turn in groupby(steps, lambda step: line[step[0]].state.turn)]
        at = line.index(self._lines.at)
        shown = next((n for n, turn in enumerate(turns) if turn[-1][0] >= at), len(turns) - 1)
        near = range(max(shown - _TURNS_AROUND, 0), min(shown + _TURNS_AROUND + 1, len(turns)))
        items = (self._turn(line, turns[n], n == shown, lineup) for n in near)
        return join(
            h("h2", t("analysis.lines")),
            h("ol.score", items) if turns else h("p.quiet", t("analysis.empty")),
        )

    def _turn(
        self, line: list[Node], steps: list[tuple[int, Node]], is_open: bool, lineup: Lineup
    ) -> Markup:
        state = line[steps[0][0]].state
        return h(
            f"li.seat-{lineup.colours[state.mover]}",
            h("span.number", state.turn or ""),
            h("div", self._entries(line, steps, is_open, lineup)),
        )

    def _entries(
        self, line: list[Node], steps: list[tuple[int, Node]], is_open: bool, lineup: Lineup
    ) -> Iterator[Child]:
        """A closed turn shows only how it ended, and where it has notes or other lines."""
        for position, node in steps:
            siblings = line[position].children
            stands_out = len(siblings) > 1 or node.begins_side_line or node.note
            if is_open or node is steps[-1][1] or stands_out:
                yield self._entry(position, siblings.index(node), node, lineup, is_other=False)
            for number, other in enumerate(siblings):
                if other is not node:
                    yield self._entry(position, number, other, lineup, is_other=True)

    def _entry(
        self, position: int, number: int, node: Node, lineup: Lineup, is_other: bool
    ) -> Markup:
        words = narrate(self._lines.game.game.name, node.step, lineup.names) if node.step else ""
        grade = self._analyst.grade(node)
        return h(
            "div.other" if is_other else "div",
            h(
                "button",
                is_other and [glyph("lines"), h("span.unseen", t("analysis.instead"))],
                h(
                    "span",
                    words,
                    grade and [" ", grade_mark(grade)],
                    is_other and node.in_game and [" ", h("mark", t("analysis.played"))],
                ),
                node.note and [glyph("note"), h("span.unseen", t("notes.has_note"))],
                type="button",
                aria_current="step" if node is self._lines.at else None,
                data_side=not node.in_game,
                **bind(self._go, position, number),
            ),
            node.begins_side_line
            and icon_button("bin", t("analysis.remove"), self._remove, position, number),
        )
