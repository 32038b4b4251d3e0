"""The coach's words."""

from app.boards.registry import board_for
from app.text import percent, t, unit_name
from pygame_core import Match, State
from pygame_core.mind import Assessment


def quality(exact: bool) -> str:
    return t("coach.exact" if exact else "coach.estimate")


def best_move_text(match: Match, state: State, advice: Assessment) -> str:
    move, chance = advice.moves[0]
    code, fields = match.game.mind().reason(state, move)
    words = {
        key: unit_name(str(value)) if key == "unit" else value for key, value in fields.items()
    }
    return t(
        "coach.best",
        move=board_for(match.game.name).move_label(state, move),
        reason=t(f"reason.{code}", **words),
        chance=percent(chance),
        quality=quality(advice.exact),
    )
