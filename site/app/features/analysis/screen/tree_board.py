"""A board that walks a tree of lines, adds to it and annotates it."""

from app.browser import page
from app.drawing.view import CHANCE, View
from app.features.analysis.lines import MOST_SIDE_STEPS, Node, notes_along
from app.features.analysis.screen.exits import Exits
from app.features.analysis.screen.pointer import scroll_within
from app.features.analysis.screen.saving import KeptAnalysis
from app.features.analysis.screen.transport import WAYS
from app.features.notes.drafting_dialog import DraftingDialog
from app.features.notes.editor_dialog import NoteDialog
from app.markup import Child
from app.play.lineup import Lineup, lineup_of
from app.play.sides import viewer
from app.play.starting.new_games import entropy
from app.text import t
from app.ui.component import App
from app.ui.controls import button
from app.ui.note_subject import Subject
from app.views.board.note_strip import NoteStrip, next_noted
from app.views.board.screen import BoardScreen
from pygame_core import Match, State


class LinesScreen(BoardScreen):
    def __init__(self, app: App, rest: str) -> None:
        """`rest` is what follows `analyse-`. Raises `DeadEnd` or `Refusal`."""
        self._kept = kept = KeptAnalysis(app, rest)
        self._lines = lines = kept.lines
        super().__init__(app, lines.game)
        self._header, self._session = kept.source.header, kept.session
        self._exits = Exits(app, kept, self.lineup.names, lambda: self.viewer or 0)
        self._strip = NoteStrip(
            self.on_next_note, None if app.preferences.embedded else self.on_note
        )
        self.match = lines.match()
        usual = viewer(self._header, self._session.participation if self._session else None)
        self.allow_turning(kept.source, usual)
        self._chooses_chance = self._shows_lines = False
        self._before_removal: object = None

    def close(self) -> None:
        self._exits.close()
        super().close()

    def view(self) -> View[State]:
        return self.view_at(len(self.match.steps), self.lineup)._replace(
            can_act=not self.match.state.over, real_dice=self._chooses_chance
        )

    def draw_parts(self) -> None:
        super().draw_parts()
        self._strip.draw(notes_along(self._lines.line()), len(self.match.steps))
        mode = "lines" if self._shows_lines else "board"
        page.element("screen").firstElementChild.dataset.mode = mode

    def _go_to(self, node: Node) -> None:
        self._lines.at = node
        self.match = self._lines.match()
        self.selection, self.note = (), ""
        self.draw()
        self._reveal_step()
        self._kept.keep()
        page.set_fragment(self.address())

    def press(self, key: str) -> bool:
        return self._strip.press(key) or super().press(key)

    def shortcuts(self) -> list[tuple[str, str]]:
        return self._strip.shortcuts() + super().shortcuts()

    @property
    def lineup(self) -> Lineup:
        return self._session.lineup if self._session else lineup_of(self._header)

    def title(self) -> str:
        return t("analysis.title", game=self._header.title or self.match.game.title)

    def side_label(self) -> str:
        return t("analysis.lines")

    def address(self) -> str:
        return self._kept.address()

    def portable_address(self) -> str:
        return f"analyse-{super().portable_address() or self.match.game.name}"

    def _menu_buttons(self) -> Child:
        running = not self.match.state.over
        return [
            running and button(t("replay.take_over"), self._exits.on_take_over),
            running and button(t("analysis.set_up"), self._exits.on_set_up),
            super()._menu_buttons(),
        ]

    def _reveal_step(self) -> None:
        if step := page.find("#side [aria-current]"):
            scroll_within(page.element("side"), step)

    def choose(self, event: str) -> None:
        if event == CHANCE:
            event = self.match.state.chance(entropy.randrange)
        if self._lines.play(event):
            self._go_to(self._lines.at)
        else:
            self.remark(t("analysis.full", limit=MOST_SIDE_STEPS))

    def on_step(self, key: str) -> None:
        node = WAYS[key].target(self._lines)
        if node is not self._lines.at:
            self._go_to(node)

    def on_return(self) -> None:
        self._go_to(self._lines.fork())

    def on_branch(self, position: int, number: int) -> None:
        self._shows_lines = False
        self._go_to(self._lines.line()[position].children[number])

    def on_remove(self, position: int, number: int) -> None:
        self._before_removal = self._lines.as_json()
        self._lines.remove(self._lines.line()[position].children[number])
        self._go_to(self._lines.at)
        undo = button(t("notes.restore"), self.on_put_back, style="small")
        self.app.notices.toast(t("analysis.removed"), undo)

    def on_put_back(self) -> None:
        self.app.notices.hide_toast()
        self._go_to(self._lines.restore(self._before_removal) or self._lines.at)

    def on_choose(self) -> None:
        self._chooses_chance, self.selection = not self._chooses_chance, ()
        self._shows_lines = False
        self.draw_stage()
        self.remark(t("analysis.chosen" if self._chooses_chance else "analysis.random"))

    def on_lines(self) -> None:
        self._shows_lines = not self._shows_lines
        self.draw_parts()
        self._reveal_step()

    def on_menu(self) -> None:
        self.open_menu(None)

    def on_next_note(self) -> None:
        line = self._lines.line()
        self._go_to(line[next_noted(notes_along(line), len(self.match.steps))])

    def on_note(self) -> None:
        self.app.open_dialog(NoteDialog(self.app, self._subject()))

    def on_draft_notes(self) -> None:
        self.app.open_dialog(DraftingDialog(self.app, self._subject()))

    def _subject(self) -> Subject:
        return Subject(
            self._lines.whole_match(),
            len(self.match.steps),
            self.lineup.names,
            self._kept.slot,
            self._kept.place_of_note,
            self._keep_notes,
            self._go_along,
            self.on_draft_notes,
        )

    def _go_along(self, position: int) -> None:
        self._go_to(self._lines.line()[position])

    def _keep_notes(self, before: Match, after: Match) -> None:
        self._kept.keep_notes(before, after)
        page.set_fragment(self.address())
        self.draw_parts()

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        if self._kept.follow(key, new):
            self.draw_parts()
