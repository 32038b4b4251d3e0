"""What the analysis board says of the position on show, and what can be asked about it."""

from collections.abc import Callable

from app.drawing.view import View
from app.features.analysis.analyst import Analyst
from app.features.analysis.lines import Lines, Node
from app.games import board_for
from app.markup import Markup, h
from app.play.lineup import Lineup
from app.text import t
from app.ui.controls import button
from app.views.telling import story
from pygame_core import Match, State
from pygame_core.mind import Assessment
from pygame_core.seating import Seating


def status(
    lines: Lines,
    source: Match,
    view: View[State],
    lineup: Lineup,
    news: str,
    go_back: Callable[[], None],
) -> Markup:
    state, at, board = view.state, lines.at, board_for(lines.game.game.name)
    has_left = bool(lines.game.steps) and not at.in_game
    back = has_left and button(t("analysis.to_game"), go_back, style="small")
    if state.over:
        headline, verdict = result(at, source, lineup)
        ending = story.status(None, headline, "", verdict, back)
        return h("div.ended", ending, data_result=True)
    headline = view.names[state.mover]
    if state.turn:
        headline = t("analysis.turn", turn=state.turn, name=headline)
    is_entering = view.selection or (view.real_dice and state.chance_due)
    shown = board.prompt(view) if is_entering or not at.step else news
    return story.status(view.colours[state.mover], headline, "", shown, back)


def result(end: Node, source: Match, lineup: Lineup) -> tuple[str, str]:
    """Who has won, and why. At the game's own end, it counts who left `source`."""
    if end.in_game:
        return story.headline_for(source.winners, lineup), story.verdict(source, lineup.names)
    verdict = board_for(source.game.name).verdict(end.state)
    return story.headline_for(end.state.winners(), lineup), verdict


def who_is_out(match: Match, names: tuple[str, ...]) -> str:
    """The chances here are the board's, and so may not be the game's."""
    out = Seating(tuple(match.seating.out.items()))
    return t("analysis.board_alone", news=story.absences(out, names)) if out.absences else ""


def last_event(lines: Lines, analyst: Analyst, lineup: Lineup) -> str:
    if lines.at.step is None:
        return t("replay.start")
    words = story.narrate(lines.game.game.name, lines.at.step, lineup.names)
    grade = analyst.grade(lines.at)
    return f"{t(f'grade.{grade}')} · {words}" if grade else words


def question(
    at: Node, analyst: Analyst, pointed: str | None
) -> tuple[State, Assessment, str | None] | None:
    """The decision at hand or else the one just made, and the move to set against the best."""
    upcoming = at.children[0].event if at.children else None
    asked = [(at.state, pointed or upcoming)]
    asked += [(at.parent.state, at.event)] if at.parent else []
    for state, move in asked:
        advice = analyst.findings(state).advice
        if advice and len(advice.moves) > 1:
            return state, advice, None if move == advice.best else move
    return None
