"""Shows a tree of lines and what the analyst finds, and hands them what the player does."""

from collections.abc import Callable

from app.browser import page
from app.clock import Routine, Runner
from app.drawing.view import CHANCE, Selection, View
from app.features.analysis.analyst import Analyst
from app.features.analysis.lines import Node
from app.features.analysis.screen.chances import chance_bar
from app.features.analysis.screen.pointer import Pointer
from app.features.analysis.screen.ranking import Row, ranking, rows_of
from app.features.analysis.screen.score import Score
from app.features.analysis.screen.status import last_event, question, status, who_is_out
from app.features.analysis.screen.transport import WAYS, transport
from app.features.analysis.screen.tree_board import LinesScreen
from app.markup import Child, Markup, h, join
from app.text import percent, t
from app.ui.component import App
from app.ui.controls import tool
from app.ui.requests import CompareMoves
from pygame_core import State
from pygame_core.mind import Assessment

_ROW_KEYS = {"ArrowUp": -1, "ArrowDown": 1}
_FIRST_FRAMES = 0.1


class AnalysisScreen(LinesScreen):
    style = "analysing"

    def __init__(self, app: App, rest: str) -> None:
        super().__init__(app, rest)
        lines = self._lines
        self._analyst = Analyst(app.minds, lines.game, self._show_findings)
        self._score = Score(lines, self._analyst, self.on_branch, self.on_remove)
        self._searching = Runner(app.clock)
        self._rows: list[Row] = []
        self._pointed: Row | None = None
        self._latest_advice: Assessment | None = None
        self._found_mistake: Node | None = None
        self._is_telling = False

    def open(self) -> None:
        super().open()
        page.element("panel").insertAdjacentHTML("beforebegin", h("div", id="transport"))
        self._transport = page.Region(page.element("transport"))
        self._pointer = Pointer(self._point, self.app.report)
        self._go_to(self._lines.at)
        session = self._session
        if session and session.here and not session.winners:
            self.remark(t("analysis.marked"))
        elif words := who_is_out(self._kept.source, self.lineup.names):
            self.remark(words)

    def close(self) -> None:
        self._searching.stop()
        if hasattr(self, "_pointer"):
            self._pointer.close()
        super().close()

    def view(self) -> View[State]:
        state, pointed = self.match.state, self._pointed
        return (
            super()
            .view()
            ._replace(hint=pointed.event if pointed and not state.chance_due else None)
        )

    def parts(self, view: View[State]) -> dict[str, Child]:
        findings = self._analyst.findings(view.state)
        stated = self._analyst.stated(self._lines.at)
        self._latest_advice = stated or self._latest_advice
        by_card = self._analyst.chances_by_card(self._lines.at)
        self._rows = rows_of(self.match.game, self.board, view.state, findings)
        source, news = self._kept.source, self._last_event()
        return {
            "bar": self._bar(),
            "status": status(self._lines, source, view, self.lineup, news, self.on_return),
            "note": self._note(),
            "top": chance_bar(self._latest_advice, self.lineup, stated is not None, by_card),
            "panel": ranking(self._lines.at, self._rows, findings, self.on_row),
            "side": self._score.markup(self.lineup),
        }

    def draw_parts(self) -> None:
        super().draw_parts()
        if hasattr(self, "_pointer"):
            self._transport.show(transport(self.on_step, self.on_mistake))
            self._pointer.mark(self._pointed_number())

    def _select(self, selection: Selection) -> None:
        self._pointed = None
        super()._select(selection)

    def _note(self) -> Child:
        if self.note:
            return h("p", self.note)
        return self._pointed and h("p.advice", self._pointed.sentence)

    def _bar(self) -> Markup:
        running, choose = not self.match.state.over, t("analysis.choose_long")
        return join(
            tool("menu", t("bar.menu"), self.on_menu),
            h("span.caption", self.title()),
            tool("back", t("common.back"), self._exits.on_leave),
            tool("hint", t("coach.why"), self.on_why, self._question() is not None),
            tool(
                "die",
                t("analysis.choose"),
                self.on_choose,
                aria_pressed=self._chooses_chance,
                title=choose,
            ),
            tool(
                "lines",
                t("analysis.lines"),
                self.on_lines,
                aria_pressed=self._shows_lines,
                data_narrow=True,
            ),
            tool("pencil", t("analysis.set_up"), self._exits.on_set_up, running),
            tool("flag", t("replay.take_over"), self._exits.on_take_over, running),
            tool("share", t("bar.share"), self._exits.on_share),
        )

    def _last_event(self) -> str:
        return last_event(self._lines, self._analyst, self.lineup)

    def _go_to(self, node: Node) -> None:
        self._searching.stop()
        self._pointed = self._found_mistake = None
        super()._go_to(node)
        self._pointer.rewind()
        page.announce(f"{self._last_event()} {node.note}".strip())
        self._is_telling = True
        self.runner.start(self._study(node))

    def _study(self, node: Node) -> Routine[None]:
        # The motion gets its first frames before any thinking.
        yield min(self.animation_seconds, _FIRST_FRAMES)
        yield from self._analyst.study(node)

    def _show_findings(self) -> None:
        self.draw_parts()
        advice = self._analyst.stated(self._lines.at)
        if advice and self._is_telling and not self.match.state.over:
            self._is_telling, mover = False, self.match.state.mover
            name, chance = self.lineup.names[mover], percent(advice.chances[mover])
            page.announce(t("analysis.told", name=name, chance=chance))

    def _pointed_number(self) -> int | None:
        return self._rows.index(self._pointed) if self._pointed in self._rows else None

    def _point(self, number: int | None) -> None:
        row = None if number is None else self._rows[number]
        if row != self._pointed:
            self._pointed, self.note = row, ""
            self.selection = () if row else self.selection
            self.draw_stage()
            self._regions["note"].show(join(self._note()))
            self._pointer.mark(number)

    def _keys(self) -> dict[str, tuple[str, Callable[[], None]]]:
        return {
            "p": (t("analysis.play_best"), self.on_best),
            "w": (t("coach.two_moves"), self.on_why),
            "n": (t("analysis.next_mistake"), self.on_mistake),
            "g": (t("analysis.to_game"), self.on_return),
            "e": (t("analysis.choose_long"), self.on_choose),
            "m": (t("keys.menu"), self.on_menu),
        }

    def press(self, key: str) -> bool:
        self._pointer.is_tabbing |= key == "Tab"
        # Whoever has tabbed to the board needs the arrows there.
        if key.startswith("Arrow") and self._pointer.is_tabbing and page.find("#stage :focus"):
            return super().press(key)
        if key in WAYS:
            self.on_step(key)
        elif key in _ROW_KEYS and self._rows:
            pointed = self._pointed_number()
            number = 0 if pointed is None else (pointed + _ROW_KEYS[key]) % len(self._rows)
            self._point(number)
            self._pointer.focus(number)
        elif key == "Escape" and self._pointed:
            self._point(None)
        elif key in self._keys():
            self._keys()[key][1]()
        else:
            return super().press(key)
        return True

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            *((way.legend, t(way.words)) for way in WAYS.values()),
            ("↑ ↓ Enter", t("analysis.row_keys")),
            *((key.upper(), use) for key, (use, _) in self._keys().items()),
            ("Tab", t("analysis.tab")),
            *super().shortcuts(),
        ]

    def on_row(self, number: int) -> None:
        """A finger cannot hover, so its first tap points."""
        row = self._rows[number]
        if row != self._pointed:
            self._point(number)
            if row.grade:
                self.remark(t("analysis.again", move=row.label))
            elif row.event:
                page.announce(t("analysis.again", move=row.label))
        elif row.event:
            self.choose(row.event)

    def _question(self) -> tuple[State, Assessment, str | None] | None:
        return question(self._lines.at, self._analyst, self._pointed and self._pointed.event)

    def on_why(self) -> None:
        if asked := self._question():
            state, advice, move = asked
            view = self.view()._replace(state=state)
            self.app.navigator.ask(CompareMoves(self.match.game, view, advice, move))

    def on_best(self) -> None:
        advice = self._analyst.findings(self.match.state).advice
        if self.match.state.chance_due and not self.match.state.over:
            self.choose(CHANCE)
        elif advice and advice.moves:
            self.choose(advice.best)

    def on_note(self) -> None:
        # A search would move the board away from the note.
        self._searching.stop()
        super().on_note()

    def on_mistake(self) -> None:
        self.runner.stop()
        self.remark(t("analysis.searching"))
        self._searching.start(self._find_mistake())

    def _find_mistake(self) -> Routine[None]:
        at = self._lines.at
        ahead = [node for node in at.onward() if node not in (at, self._found_mistake)]
        mistake = yield from self._analyst.first_mistake(ahead)
        if mistake is None or mistake.parent is None:
            self.remark(t("analysis.no_mistake"))
            self.runner.start(self._study(at))
            return
        self._go_to(mistake.parent)
        self._found_mistake = mistake
        number = [row.event for row in self._rows].index(mistake.event)
        self._point(number)
        self._pointer.reveal(number)
        page.announce(self._rows[number].sentence)
