"""The ranked list: every legal move, or what the coming dice or card may bring."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.drawing.board import Board
from app.features.analysis.analyst import Findings, event_for
from app.features.analysis.lines import Node
from app.features.analysis.screen.chances import fine_percent
from app.markup import Child, Markup, h, join
from app.text import percent, t
from app.ui.actions import bind
from app.views.coaching.advice import chance_sentence, is_certain, may_draw, quality
from app.views.coaching.grades import grade_mark
from pygame_core import State
from pygame_core.game import Game
from pygame_core.mind import Assessment
from pygame_core.review import Grade, grade
from pygame_core.teacher import Outlook, Prospect


class Row(NamedTuple):
    label: str
    detail: str
    chance: float
    is_exact: bool
    sentence: str
    """All that the row says, for whoever points at it."""
    event: str | None
    grade: Grade | None = None
    is_draw: bool = False


def rows_of(game: Game, board: Board[State], state: State, findings: Findings) -> list[Row]:
    advice, outlook, _ = findings
    if advice is None:
        return []
    if advice.moves:
        return [_move(board, state, advice, move, chance) for move, chance in advice.moves]
    rows = [_prospect(game, board, state, prospect) for prospect in outlook.prospects]
    return rows + _otherwise(game, state, outlook, advice.exact)


def _move(board: Board[State], state: State, advice: Assessment, move: str, chance: float) -> Row:
    label, mark = board.move_label(state, move), grade(advice.cost(move), advice.exact)
    word, exact = t(f"grade.{mark}"), advice.exact or is_certain(chance)
    sentence = t(
        "analysis.about.move",
        move=label,
        grade=word,
        chance=fine_percent(chance),
        quality=quality(exact),
    )
    if may_draw(advice, move):
        sentence = f"{label}. {word}. {chance_sentence(advice, move)}"
    return Row(label, "", chance, exact, sentence, move, mark, advice.odds_of_draw(move) == 1)


def _prospect(game: Game, board: Board[State], state: State, prospect: Prospect) -> Row:
    name, odds, chance, exact, move = prospect
    event = event_for(game, state, prospect)
    exact = exact or is_certain(chance)
    fields = {"odds": percent(odds), "chance": fine_percent(chance), "quality": quality(exact)}
    if event and move:
        name, best = board.move_label(state, event), board.move_label(state.apply(event), move)
        sentence = t("analysis.about.card", name=name, move=best, **fields)
    else:
        sentence = t("analysis.about.prize", name=name, **fields)
    return Row(name, t("analysis.odds", odds=percent(odds)), chance, exact, sentence, event)


def _otherwise(game: Game, state: State, outlook: Outlook, exact: bool) -> list[Row]:
    chance = outlook.otherwise
    if chance is None:
        return []
    sentence = t("analysis.about.nothing", chance=fine_percent(chance), quality=quality(exact))
    return [Row(t("analysis.nothing"), "", chance, exact, sentence, event_for(game, state, None))]


def ranking(
    node: Node, rows: Sequence[Row], findings: Findings, pick: Callable[[int], None]
) -> Markup:
    state = node.state
    if state.over:
        return h("p.quiet", t("status.over"))
    if not rows:
        return h("p.quiet", t("analysis.no_outlook" if findings.is_complete else "coach.thinking"))
    heading = t("analysis.outlook" if state.chance_due else "analysis.moves")
    items = (h("li", _button(node, number, row, pick)) for number, row in enumerate(rows))
    return join(
        h("header", h("h2", heading, id="ranking"), h("small", t("analysis.chances"))),
        h("ol.ranking", items, aria_labelledby="ranking"),
        state.chance_due and not findings.is_complete and h("p.quiet", t("coach.thinking")),
    )


def _button(node: Node, number: int, row: Row, pick: Callable[[int], None]) -> Child:
    tried = node.child(row.event) if row.event else None
    mark = t("analysis.played" if tried.in_game else "analysis.tried") if tried else ""
    return h(
        "button",
        h("span.what", row.label),
        h(
            "span.notes",
            grade_mark(row.grade) if row.grade else h("small", row.detail),
            mark and h("mark", mark),
        ),
        not row.is_draw and h("span.unseen", t("analysis.chances")),
        h("b", t("coach.draw") if row.is_draw else fine_percent(row.chance)),
        h("span.unseen", quality(row.is_exact)),
        type="button",
        data_row=number,
        **bind(pick, number),
    )
