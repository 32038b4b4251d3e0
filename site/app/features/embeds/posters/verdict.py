"""Tells an author whether a position makes a good puzzle."""

from app.clock import Routine
from app.games import board_for
from app.markup import Markup, h
from app.play.minds import WHILE_ADVICE_WAITS, Minds
from app.text import points, t
from pygame_core import Match
from pygame_core.puzzles import question


def verdict(minds: Minds, match: Match, is_secret: bool) -> Routine[Markup]:
    """A secret answer is not named."""
    mind = yield from minds.ready(match, WHILE_ADVICE_WAITS)
    state, board = match.state, board_for(match.game.name)
    asked = question(match.game, state, (yield from mind.assess(state)))
    if not asked.clear:
        key = "unclear" if len(asked.answers) < len(state.legal()) else "all_equal"
        return h("p.tip", t(f"embed.{key}", points=points(asked.margin)), data_clear="no")
    moves = " / ".join((board.move_name or board.move_label)(state, move) for move in asked.answers)
    said = t(
        "embed.secret" if is_secret else "embed.clear", move=moves, points=points(asked.margin)
    )
    return h("p.clear", said, not asked.exact and [" ", t("embed.estimate")], data_clear="yes")
