"""The coach's words."""

from collections.abc import Callable

from app.clock import Routine
from app.games import board_for
from app.markup import Child, Markup, h, join
from app.play.help.coach import Overruled
from app.text import percent, plural, t, tenths
from app.ui.controls import button
from pygame_core import Match, State
from pygame_core.game import Game
from pygame_core.mind import Assessment, Reason


def quality(exact: bool) -> str:
    return t("coach.exact" if exact else "coach.estimate")


def is_certain(chance: float) -> bool:
    """A search gives 0 or 1 only for a line that it has followed to the game's end."""
    return not 0 < chance < 1


def may_draw(advice: Assessment, *moves: str) -> bool:
    """If so, a figure in which a draw counts as half is no chance to win."""
    return any(map(advice.odds_of_draw, moves))


def _outcome_text(advice: Assessment, move: str) -> str:
    draw = advice.odds_of_draw(move)
    win = dict(advice.moves)[move] - draw / 2
    if win == 1 or draw == 1 or not (win or draw):
        return t("outcome.draw" if draw else "outcome.win" if win else "outcome.loss")
    key = "both" if win and draw else "may_win" if win else "may_draw"
    return t(f"outcome.{key}", win=percent(win), draw=percent(draw))


def chance_texts(advice: Assessment, *moves: str) -> list[str]:
    """The chance after each move, with a decimal where whole numbers would hide a difference.

    Where one `may_draw`, each is a result in words.
    """
    if may_draw(advice, *moves):
        return [_outcome_text(advice, move) for move in moves]
    chances = [dict(advice.moves)[move] for move in moves]
    whole, fine = list(map(percent, chances)), list(map(tenths, chances))
    return fine if len(set(fine)) > len(set(whole)) else whole


def move_name(game: Game, state: State, move: str) -> str:
    board = board_for(game.name)
    return (board.move_name or board.move_label)(state, move)


def move_text(game: Game, state: State, move: str) -> str:
    """A good move, and why it is."""
    reason = board_for(game.name).reason(game.mind().reason(state, move))
    return t("coach.best", move=move_name(game, state, move), reason=reason)


def chance_sentence(advice: Assessment, move: str, figure: str = "") -> str:
    """`figure` replaces the chance in whole per cent."""
    chance = dict(advice.moves)[move]
    if advice.odds_of_draw(move) == 1 and not advice.cost(move):
        return t("coach.holds_draw")
    if may_draw(advice, move):
        return t("coach.leads_to", outcome=_outcome_text(advice, move))
    exact = advice.exact or is_certain(chance)
    return t("coach.chance", chance=figure or percent(chance), quality=quality(exact))


def best_move_text(match: Match, state: State, advice: Assessment) -> str:
    return f"{move_text(match.game, state, advice.best)} {chance_sentence(advice, advice.best)}"


def note_with_why(words: Child, why: Callable[[], None]) -> Markup:
    return join(h("p.advice", h("span", words)), button(t("coach.why"), why, style="small why"))


def hint_note(match: Match, advice: Assessment, why: Callable[[], None]) -> Markup:
    """One sentence, and a button for the rest."""
    if len(advice.moves) == 1:
        return h("p.advice", best_move_text(match, match.state, advice))
    chance = h("span.if-room", " ", chance_sentence(advice, advice.best))
    return note_with_why([move_text(match.game, match.state, advice.best), chance], why)


def overruled_note(match: Match, last: Overruled, why: Callable[[], None]) -> Markup:
    move = move_name(match.game, match.state_at(last.position), last.advice.best)
    return note_with_why(t("tutor.better_was", move=move), why)


def sentence(game: Game, why: Reason) -> str:
    """One sentence of a teacher's comparison."""
    key, fields = f"comparison.{why.code}", dict(board_for(game.name).terms(why))
    count = fields.pop("count", None)
    return plural(key, count, **fields) if isinstance(count, int) else t(key, **fields)


def compare(game: Game, state: State, better: str, worse: str) -> Routine[tuple[Reason, ...]]:
    """What sets two moves apart; nothing in a game without a teacher."""
    if game.teacher is None:
        return ()
    return (yield from game.teacher().compare(state, better, worse))


def comparison_text(game: Game, reasons: tuple[Reason, ...]) -> str:
    return " ".join(sentence(game, why) for why in reasons)
