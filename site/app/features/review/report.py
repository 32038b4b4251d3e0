"""A review in words and figures."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.games import board_for
from app.markup import Child, Markup, h, join
from app.play.help.reviews import accuracies
from app.play.lineup import Lineup
from app.text import percent, t, tenths
from app.ui.controls import actions, button, link_button
from app.ui.icons import player, seat_emblem
from app.views.coaching.advice import quality
from app.views.coaching.grades import (
    accuracy_note,
    accuracy_scale,
    grade_counts,
    grade_mark,
    usual_accuracies,
)
from app.views.telling.result import help_mark
from app.views.telling.story import narrate
from pygame_core import Match
from pygame_core.review import NEAR_BEST, Decision, Review

_TURNING_POINTS = 4
_ROUNDING = 0.0005


def decision_row(match: Match, lineup: Lineup, decision: Decision, *buttons: Markup) -> Markup:
    state = match.state_at(decision.position)
    if decision.cost > NEAR_BEST:
        detail = t("review.cost_of", turn=state.turn, change=tenths(-decision.cost))
    else:
        detail = t("review.turn", turn=state.turn)
    move = board_for(match.game.name).move_label(state, decision.move)
    name = h("span.unseen", h("bdi", lineup.names[decision.seat]), ": ")
    words = h("span", name, grade_mark(decision.grade), " ", move, h("small", detail))
    return h("li", seat_emblem(lineup.colours[decision.seat]), words, buttons)


class Report(NamedTuple):
    match: Match
    review: Review
    lineup: Lineup
    retry: Callable[[int], None]
    jump: Callable[[int], None]
    explain: Callable[[int], None]
    drafting: Child = None
    """The button that turns the review into notes."""

    def whole(
        self, seats: set[int], worst: Sequence[Decision], has_puzzles: bool, habits: Child
    ) -> Markup:
        """`has_puzzles` if some of these mistakes have been kept as puzzles."""
        own, game = [d for d in self.review.decisions if d.seat in seats], self.match.game
        strategy = bool(game.teacher) and link_button(t("lessons.link"), f"strategy-{game.name}")
        return join(
            h("h2", t("accuracy.title")),
            h("div", self._accuracies(), data_accuracy=True),
            help_mark(self.match),
            habits and [h("h2", t("habits.title")), habits],
            h("h2", t("review.worst")),
            bool(own) and grade_counts(own),
            h("ol.turns", map(self._mistake, worst)) if worst else h("p", t("review.flawless")),
            has_puzzles
            and h(
                "p.quiet",
                t("puzzle.kept"),
                " ",
                h("a", t("puzzle.mistakes"), href=f"#puzzles-{game.name}-mistakes"),
            ),
            bool(own) and self._every(own),
            h("h2", t("review.luck_and_skill")),
            self._accounts(),
            h("p.quiet", t("review.units", quality=quality(self.review.exact))),
            h("h2", t("review.turning_points")),
            self._turning_points(),
            self.drafting and actions(self.drafting),
            h("h2", t("review.sum")),
            self._sum(min(seats)),
            strategy and actions(strategy),
        )

    def _accuracies(self) -> Child:
        rated = [
            (player(self.lineup, seat), accuracy)
            for seat, accuracy in enumerate(accuracies(self.review))
            if accuracy is not None
        ]
        usual = usual_accuracies(self.match.game)
        explanation = accuracy_note(self.review.exact)
        caveat = bool(usual) and len(self.lineup.names) > 2 and " " + t("accuracy.usual")
        if not rated:
            return h("p.quiet", t("review.no_choices"))
        return accuracy_scale(rated, usual), h("p.quiet", explanation, caveat)

    def _accounts(self) -> Markup:
        heads = (t("review.player"), t("review.luck"), t("review.cost"))
        rows = (
            h(
                "tr",
                h("th", player(self.lineup, seat), scope="row"),
                h("td", tenths(account.luck, signed=True)),
                h("td", tenths(-account.cost)),
            )
            for seat, account in enumerate(self.review.accounts)
        )
        heading = h("tr", (h("th", head, scope="col") for head in heads))
        return h("table.figures.accounts", h("thead", heading), h("tbody", rows))

    def _sum(self, seat: int) -> Markup:
        """How one player got from the starting chance to the result, with nothing left out."""
        own = self.review.accounts[seat]
        changes = [(t("review.own_luck"), own.luck), (t("review.own_cost"), -own.cost)]
        if len(self.lineup.names) == 2:
            other = self.review.accounts[1 - seat]
            changes += [(t("review.their_luck"), -other.luck), (t("review.their_cost"), other.cost)]
        else:
            changes.append((t("review.others"), own.others))
        if abs(own.skipped) > _ROUNDING:
            changes.append((t("review.skipped"), own.skipped))
        if not self.review.exact or abs(own.error) > _ROUNDING:
            changes.append((t("review.error"), own.error))
        rows = [(t("review.start"), tenths(self.review.chances[0][seat]))]
        rows += [(label, tenths(change, signed=True)) for label, change in changes]
        rows.append((t("review.end"), tenths(self.review.chances[-1][seat])))
        return h(
            "table.figures.sum",
            h("caption", player(self.lineup, seat)),
            h(
                "tbody",
                (h("tr", h("th", label, scope="row"), h("td", value)) for label, value in rows),
            ),
        )

    def _decision(self, decision: Decision, *buttons: Markup) -> Markup:
        return decision_row(self.match, self.lineup, decision, *buttons)

    def _mistake(self, decision: Decision) -> Markup:
        why = button(t("coach.why"), self.explain, decision.position, style="small")
        retry = button(t("review.try_again"), self.retry, decision.position, style="small primary")
        return self._decision(decision, actions(why, retry))

    def _every(self, decisions: Sequence[Decision]) -> Markup:
        items = (
            self._decision(d, button(t("review.show"), self.jump, d.position + 1, style="small"))
            for d in decisions
        )
        summary = h("summary", t("review.every", count=len(decisions)))
        return h("details.every", summary, h("ol.turns", items))

    def _turning_points(self) -> Child:
        items = []
        for position in self.review.turning_points(_TURNING_POINTS):
            step = self.match.steps[position]
            seat = step.seat
            before, after = (
                percent(self.review.chances[at][seat]) for at in (position, position + 1)
            )
            swing = t("review.swing", turn=max(step.before.turn, 1), before=before, after=after)
            words = h(
                "span", narrate(self.match.game.name, step, self.lineup.names), h("small", swing)
            )
            show = button(t("review.show"), self.jump, position + 1, style="small")
            items.append(h("li", seat_emblem(self.lineup.colours[seat]), words, show))
        return h("ol.turns", items) if items else h("p", t("review.no_turning_points"))
