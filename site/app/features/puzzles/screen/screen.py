"""A question on the real board."""

from collections.abc import Callable

from app.browser import device, page
from app.browser.canvas import sound
from app.drawing.view import CHANCE, View
from app.features.puzzles.attempt import Attempt, AttemptDraft
from app.features.puzzles.request import LEVEL, TODAY, read_request
from app.features.puzzles.screen import parts, words
from app.features.puzzles.screen.picker import PickerDialog
from app.features.puzzles.screen.sharing import SharePuzzleDialog
from app.features.puzzles.solving import Phase, Solving
from app.features.puzzles.task import Task
from app.markup import Child, Markup, h, join
from app.play.starting.new_games import entropy, take_over
from app.text import t
from app.ui.component import App
from app.ui.controls import button, tool
from app.ui.requests import CompareMoves
from app.views.board.screen import BoardScreen
from app.views.sharing.exports import fragment_or_nothing
from pygame_core import State


class PuzzleScreen(BoardScreen):
    style = "puzzling"

    def __init__(
        self, app: App, task: Task, address: str, onward: Callable[[], None] | None = None
    ) -> None:
        """`onward` opens the next puzzle, where there is one."""
        super().__init__(app, task.match)
        self._is_embedded = app.preferences.embedded
        self._onward = onward
        self._will_return = False
        self._ask(task, address)

    def _ask(self, task: Task, address: str) -> None:
        app, self._task, self._address = self.app, task, address
        self._attempt = Attempt(task, app.store, AttemptDraft(app.drafts, address, device.today()))
        # A blog's reader wants the author's point, and not a test.
        one_try = self._is_embedded and task.asked is None
        self._solving = Solving(self._attempt, app.clock, app.minds, self, one_try)
        self.match, self._phase = task.match, self._solving.phase
        self._told: list[str] = []

    def title(self) -> str:
        return f"{self._kind()} · {self.match.game.title}"

    def _kind(self) -> str:
        return words.kind_of(self._task, device.today(), device.written_day)

    def address(self) -> str:
        return self._address

    def portable_address(self) -> str:
        return self._address

    def open(self) -> None:
        self._attempt.keep()
        super().open()
        self._tell()
        self._solving.start()

    def close(self) -> None:
        self._solving.stop()
        # Back from analysis or playing on finds the puzzle as it was; other visits get a new one.
        if self._attempt.ending and not self._will_return:
            self._attempt.draft.remove()
        super().close()

    @property
    def pace(self) -> float:
        return self.app.preferences.pace

    def show(self) -> float:
        solving, had_focus = self._solving, page.element("screen").matches(":focus-within")
        is_new_phase, self._phase = solving.phase is not self._phase, solving.phase
        self.match = solving.on_board()
        if is_new_phase:
            self.selection, self.note = (), ""
        self.draw()
        self._tell()
        if self._attempt.ending and self._task.asked:
            self.app.keep_storage()
        if is_new_phase and solving.phase is Phase.SHOWING and self._attempt.found:
            sound.play("win")
        if is_new_phase and had_focus and solving.phase is Phase.ASKING:
            self.stage.focus()
        elif is_new_phase and had_focus and solving.phase is Phase.EXPLAINING:
            page.focus(page.element("onward"))
        return self.animation_seconds

    def _tell(self) -> None:
        """Says to a screen reader what has not been said yet."""
        news = parts.spoken(self._solving)
        for text in news:
            if text and text not in self._told:
                page.announce(text)
        self._told = news

    def view(self) -> View[State]:
        solving = self._solving
        place = solving.can_act and not self.selection and solving.hint and solving.hint.place
        return self.view_at(len(self.match.steps), self._task.lineup)._replace(
            viewer=self._task.match.state.mover,
            can_act=solving.can_act,
            hint=solving.marked,
            spoken_of=(place,) if place else (),
        )

    def parts(self, view: View[State]) -> dict[str, Child]:
        solving, is_done = self._solving, self._solving.phase is Phase.EXPLAINING
        if is_done:
            has_rival = bool(solving.solution and solving.solution.worse)
            why = has_rival and button(t("coach.why"), self.on_why, style="small")
            panel = parts.explanation(solving, not self._is_embedded, why, self._ways_on())
        else:
            give_up = button(t("puzzle.give_up"), self.on_give_up, style="small")
            panel = parts.question(solving, self._kind(), give_up)
        status = self._verdict(is_done) if self._attempt.ending else parts.status(solving, view)
        shown: dict[str, Child] = {"bar": self._bar(is_done), "status": status, "panel": panel}
        if self._attempt.hinted and solving.can_act and not self.note:
            shown["note"] = h("p.advice", h("span", words.hint_text(solving)))
        return shown

    def _verdict(self, is_done: bool) -> Markup:
        if not (is_done and self._task.date):
            return parts.verdict(self._solving, None, 0)
        share = button(t("puzzle.share_result"), self.on_share, style="small", id="share-result")
        return parts.verdict(self._solving, share, self._attempt.streak())

    def _bar(self, is_done: bool) -> Markup:
        solving, is_over = self._solving, self._task.match.state.over
        can_pick = self.match.game.puzzles is not None and not self._is_embedded
        before = tool("undo", t("puzzle.before"), self.on_before, aria_pressed=bool(solving.marked))
        return join(
            tool("menu", t("bar.menu"), self.on_menu),
            h("span.caption", self.title()),
            can_pick and tool("themes", t("puzzle.pick"), self.on_pick),
            before if is_done else tool("log", t("menu.rules"), self.on_rules),
            self._has_hint and tool("hint", t("bar.hint"), self.on_hint, solving.can_act),
            (is_done or is_over) and tool("analyse", t("analysis.open"), self.on_analyse),
            tool("share", t("bar.share"), self.on_share),
        )

    @property
    def _has_hint(self) -> bool:
        is_open = bool(self._task.match.state.legal()) and not self._attempt.ending
        return is_open and not self._is_embedded

    def _ways_on(self) -> Child:
        # The focus goes here, and a screen reader then reads the theme and the rating too.
        onward = {"style": "primary", "id": "onward", "aria_describedby": "facts"}
        if self._onward and not (self._is_embedded and self._task.date):
            return button(t("puzzle.next"), self.on_next, **onward)
        return [
            self._onward is not None and button(t("puzzle.more"), self.on_next),
            button(t("review.play_on"), self.on_play_on, **onward),
        ]

    def _menu_buttons(self) -> Child:
        play_on = self._attempt.ending and button(t("review.play_on"), self.on_play_on)
        again = self._attempt.ending and not self._task.asked
        return [
            play_on,
            again and button(t("review.try_again"), self.on_again),
            super()._menu_buttons(),
        ]

    def choose(self, event: str) -> None:
        if event == CHANCE:
            self._roll()
        else:
            self._told = []
            self._solving.choose(event)

    def _roll(self) -> None:
        """New dice or cards, never the link's own. The address then holds them, for a reload."""
        match = self._task.match.copy()
        while match.state.chance_due:
            match.append(match.state.chance(entropy.randrange))
        fragment = fragment_or_nothing(match.with_note(len(match.steps), self._task.remark))
        self._attempt.draft.remove()
        self._ask(
            self._task._replace(match=match), f"puzzle-{fragment}" if fragment else self._address
        )
        page.set_fragment(self._address)
        self.show()
        self._solving.start()

    def idle_tap(self) -> None:
        self._solving.hurry()

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        if self._solving.phase is Phase.ASKING:
            self._attempt.catch_up()
            if self._attempt.ending:
                self._solving.start()
                self.show()

    def refocused(self) -> None:
        """Today's puzzle changes overnight, though not under someone who is in the midst of it."""
        is_stale = self._address.endswith(f"-{TODAY}") and self._task.date != device.today()
        is_at_it = self._attempt.is_in_sitting or (
            self._attempt.misses and not self._attempt.ending
        )
        if is_stale and self._onward and not is_at_it:
            self._onward()
        else:
            self._attempt.keep()

    def _keys(self) -> dict[str, tuple[str, Callable[[], None]]]:
        keys = {"m": (t("keys.menu"), self.on_menu)}
        if self._has_hint:
            keys["h"] = t("bar.hint"), self.on_hint
        return {"n": (t("puzzle.next"), self.on_next), **keys} if self._onward else keys

    def press(self, key: str) -> bool:
        if super().press(key):
            return True
        if key in self._keys():
            self._keys()[key][1]()
        return key in self._keys()

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            *((key.upper(), use) for key, (use, _) in self._keys().items()),
            *super().shortcuts(),
        ]

    def on_hint(self) -> None:
        self.selection, self.note = (), ""
        self._solving.take_hint()

    def on_why(self) -> None:
        match, solution, advice = self._task.match, self._solving.solution, self._solving.figures
        if solution and advice:
            view = self.view()._replace(state=match.state)
            request = CompareMoves(match.game, view, advice, solution.worse, solution.line[0])
            self.app.navigator.ask(request)

    def on_give_up(self) -> None:
        self.stage.focus()
        self._solving.give_up()

    def on_again(self) -> None:
        self.app.close_dialog()
        self._solving.stop()
        self._attempt.draft.remove()
        self._ask(self._task, self._address)
        self.show()
        self._solving.start()
        self.stage.focus()

    def on_before(self) -> None:
        self._solving.look_back()

    def on_next(self) -> None:
        if self._onward and self._attempt.ending:
            self._onward()

    def on_analyse(self) -> None:
        self._will_return = True
        self.app.navigator.go(f"analyse-{fragment_or_nothing(self._task.as_shown())}")

    def on_play_on(self) -> None:
        """After the right move, unless that ends the game."""
        match, move = self._task.match.copy(), self._solving.right_move
        seat = match.state.mover
        if move and not match.state.apply(move).over:
            match.append(move)
        level = self.app.preferences.level_in(match.game.name)
        self._will_return = True
        self.app.navigator.begin(take_over(match, len(match.steps), seat, level))

    def on_pick(self) -> None:
        request = read_request(self._address.removeprefix("puzzles-"))
        wish = TODAY if self._task.date == device.today() else request and (request.wish or LEVEL)
        self.app.open_dialog(PickerDialog(self.app, self.match.game, wish, self.on_next))

    def on_share(self) -> None:
        self.app.open_dialog(SharePuzzleDialog(self.app, self._attempt))

    def on_menu(self) -> None:
        self.open_menu(None)
