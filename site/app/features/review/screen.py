"""A replay with the chart, the report and "try again"."""

from functools import partial

from app.browser import page
from app.clock import Routine, Runner
from app.drawing.view import View
from app.features.habits.cards import habit_cards
from app.features.habits.evidence import Findings, findings, note_review
from app.features.habits.tallies import Tallies
from app.features.review.chart import chart, legend
from app.features.review.report import Report, decision_row
from app.features.review.seats import seats_to_review
from app.markup import Child, Markup, h, join
from app.play.help.clear_mistakes import worth_asking
from app.play.minds import WHILE_ADVICE_WAITS
from app.play.session import Session
from app.play.starting.new_games import take_over
from app.text import language_key, t, tenths
from app.ui.component import App
from app.ui.controls import actions, button, tool
from app.ui.progress import move_bar, progress_bar
from app.ui.requests import CompareMoves
from app.views.board.stepping import SteppingScreen
from app.views.coaching.advice import best_move_text, move_name, note_with_why, quality
from app.views.coaching.grades import grade_mark
from app.views.sharing.exports import fragment_or_nothing
from app.views.telling import story
from pygame_core import Match, State
from pygame_core.mind import Assessment
from pygame_core.review import NEAR_BEST, Decision, Review, grade

_RETRIES = 3


class ReviewScreen(SteppingScreen):
    style = "reviewing"
    route = "review"

    def __init__(self, app: App, match: Match, session: Session | None = None) -> None:
        super().__init__(app, match, session)
        self.position = self.last
        self._review: Review | None = None
        self._habits = Findings(0, ())
        self._early_grades: list[Markup] = []
        self._chart = self._report = join()
        self._language = ""
        """That the chart and the report were written in. Stepping changes neither."""
        self._shows_report = True
        """On a narrow screen the report and the board take turns."""
        self._puzzle: Assessment | None = None
        """While a decision is tried again: what each move is worth."""
        self._feedback = ""
        self._revealed: str | None = None
        self._retrying = Runner(app.clock)

    def portable_address(self) -> str:
        link = fragment_or_nothing(self.match)
        return link and f"review-{link}"

    def open(self) -> None:
        super().open()
        self.runner.start(self._work())

    def close(self) -> None:
        self._retrying.stop()
        super().close()

    def _work(self) -> Routine[None]:
        slot = self.session.slot if self.session else None
        progress = partial(move_bar, "reviewing")
        overdue = partial(self.remark, t("status.waiting_for_data"))
        reviewing = self.app.reviews.of(self.match, slot, progress, overdue, self._show_early)
        self._review = yield from reviewing
        library, game = self.app.library, self.match.game.name
        if slot and note_review(library, slot, self.match, self._review):
            self._habits = findings(Tallies(library.store, game), library.everything()[0], game)
        page.announce(t("review.done"))
        self.draw()

    def _show_early(self, decision: Decision) -> None:
        """Added in place: Cancel must not be swapped under a finger."""
        if self.match.game.is_slow_to_judge:
            self._early_grades.append(row := decision_row(self.match, self.lineup, decision))
            page.element("early-grades").insertAdjacentHTML("beforeend", row)

    @property
    def has_layer(self) -> bool:
        return self._puzzle is not None

    def close_layer(self) -> None:
        self.on_end_retry()

    def side_label(self) -> str:
        return t("review.to_chart")

    def view(self) -> View[State]:
        view = super().view()
        if self._puzzle is None:
            return view
        return view._replace(can_act=True, hint=self._revealed, viewer=view.state.mover)

    def parts(self, view: View[State]) -> dict[str, Child]:
        mode = "board" if self._shows_report else "chart"
        switch = tool(mode, t(f"review.to_{mode}"), self.on_switch, data_narrow=True)
        if self._review is None:
            cancel = button(t("common.cancel"), self.on_cancel)
            waiting = h("div.waiting", progress_bar("reviewing", t("review.working")), cancel)
            side = waiting, h("ol.turns", self._early_grades, id="early-grades")
            return {"bar": self.bar(switch), "status": self.status(view), "side": side}
        if self._puzzle:
            prompt = self.board.prompt(view)
            status = story.status(
                view.colours[view.state.mover], t("review.find_better"), "", prompt
            )
        else:
            status = self.status(view, self._judgement(self._review))
        if self._language != language_key():
            self._language, self._report = language_key(), self._write_report(self._review)
            self._chart = chart(self._review, self.lineup, self.own_seat)
        return {
            "bar": self.bar(switch),
            "status": status,
            "note": h("p", self.note) if self.note else self._mistake_note(),
            "top": self._chart,
            "legend": legend(self._review, self.position, self.lineup, view.over),
            "panel": self._puzzle and self._puzzle_panel(),
            "side": self._report,
        }

    def _write_report(self, review: Review) -> Markup:
        seats = seats_to_review(self.match, self.session.participation if self.session else None)
        ways = self.on_retry, self.on_jump, self.on_why
        report = Report(self.match, review, self.lineup, *ways, self.draft_button())
        session = self.app.navigator.offers("puzzles") and self.session
        kept = session and worth_asking(self.match, session.participation, review)
        habits = habit_cards(self._habits, self.match.game.name)
        return report.whole(seats, review.worst(seats, _RETRIES), bool(kept), habits)

    def draw_parts(self) -> None:
        super().draw_parts()
        mode = "puzzle" if self._puzzle else "report" if self._shows_report else "board"
        page.element("screen").firstElementChild.dataset.mode = mode
        if slider := page.element("chart-position"):
            slider.value = self.position

    def _last_decision(self) -> Decision | None:
        decisions = self._review.decisions if self._review else ()
        return next((each for each in decisions if each.position == self.position - 1), None)

    def _mistake_note(self) -> Child:
        decision = self._last_decision()
        is_result = self.match.copy(self.position).over
        if self._puzzle or is_result or decision is None or decision.cost <= NEAR_BEST:
            return None
        move = move_name(self.match.game, self.match.state_at(decision.position), decision.move)
        words = t("review.poor_move", move=move, cost=tenths(decision.cost))
        return note_with_why([grade_mark(decision.grade), " ", words], self.on_why_last)

    def _judgement(self, review: Review) -> str:
        """What the event that led here was worth."""
        if decision := self._last_decision():
            return t("review.graded", grade=t(f"grade.{decision.grade}"))
        position = self.position - 1
        luck = next((luck for at, _, luck in review.luck if at == position), None)
        if luck is None:
            return ""
        correction = review.correction(position)
        key = "review.luck_and_correction" if abs(correction) > NEAR_BEST else "review.luck_of"
        return t(key, luck=tenths(luck, signed=True), correction=tenths(correction, signed=True))

    def _puzzle_panel(self) -> Markup:
        return h(
            "div.lesson",
            h("p", self._feedback),
            actions(
                button(t("coach.why"), self.on_why_retried, style="small", id="reveal")
                if self._revealed
                else button(t("review.reveal"), self.on_reveal, style="small", id="reveal"),
                button(t("review.play_on"), self.on_play_on, style="small"),
                button(t("common.done"), self.on_end_retry, style="small"),
            ),
        )

    def go_to(self, position: int, playing: bool = False) -> None:
        self._retrying.stop()
        self._puzzle, self._shows_report = None, False
        super().go_to(position, playing)

    def choose(self, event: str) -> None:
        if self._puzzle is None:
            return
        cost = self._puzzle.cost(event)
        move = move_name(self.match.game, self.view().state, event)
        if cost <= NEAR_BEST:
            self._say(t("review.solved", move=move), event)
        else:
            exact = quality(self._puzzle.exact)
            word = t(f"grade.{grade(cost, self._puzzle.exact)}")
            self._say(t("review.not_yet", grade=word, move=move, cost=tenths(cost), quality=exact))

    def _say(self, feedback: str, revealed: str | None = None) -> None:
        self._feedback, self._revealed, self.selection = feedback, revealed, ()
        page.announce(feedback)
        self.draw()

    def on_retry(self, position: int) -> None:
        self.go_to(position)
        self._retrying.start(self._ask_again())

    def _ask_again(self) -> Routine[None]:
        step = self.match.steps[self.position]
        self._puzzle = yield from self._assess(step.before)
        self.app.let_back_close()
        self._say(t("review.was_played", move=move_name(self.match.game, step.before, step.event)))
        self.stage.focus()

    def _assess(self, state: State) -> Routine[Assessment]:
        mind = yield from self.app.minds.ready(self.match, WHILE_ADVICE_WAITS)
        return (yield from mind.assess(state))

    def on_why(self, position: int, better: str | None = None) -> None:
        step = self.match.steps[position]
        view, advice = self.view()._replace(state=step.before), self._assess(step.before)
        self.app.navigator.ask(CompareMoves(self.match.game, view, advice, step.event, better))

    def on_why_last(self) -> None:
        self.go_to(self.position)  # Which stops it playing through behind the dialog.
        self.on_why(self.position - 1)

    def on_why_retried(self) -> None:
        self.on_why(self.position, self._revealed)

    def on_reveal(self) -> None:
        if self._puzzle:
            words = best_move_text(self.match, self.view().state, self._puzzle)
            self._say(words, self._puzzle.best)

    def on_play_on(self) -> None:
        bots = [seat.bot for seat in self.match.header.seats if seat.bot]
        level = bots[0] if bots else self.app.preferences.level_in(self.match.game.name)
        mover = self.view().state.mover
        game = take_over(self.match, self.position, mover, level)
        if self._revealed:
            game.match.play(self._revealed)
        self.app.navigator.begin(game)

    def on_end_retry(self) -> None:
        self._puzzle, self._shows_report, self.selection = None, True, ()
        self.draw()

    def on_jump(self, position: int) -> None:
        self.go_to(position)

    def on_switch(self) -> None:
        self._puzzle, self._shows_report = None, not self._shows_report
        self.draw_parts()
        self.draw_stage()

    def on_cancel(self) -> None:
        self.app.navigator.replay(self.match, self.session)
