"""What the puzzle screen says: the question, a miss, the verdict and the explanation."""

from collections.abc import Callable
from typing import NamedTuple

from app.drawing.view import View
from app.features.puzzles.answers import UNRATED, Outcome
from app.features.puzzles.attempt import Attempt
from app.features.puzzles.request import PER_LESSON
from app.features.puzzles.solving import Solving
from app.features.puzzles.task import Task
from app.games import board_for
from app.markup import Child, h
from app.text import plural, t
from app.views.coaching.advice import (
    chance_sentence,
    chance_texts,
    comparison_text,
    may_draw,
    move_name,
    move_text,
    quality,
)
from app.views.telling import story
from pygame_core.mind import Assessment
from pygame_core.review import NEAR_BEST, Grade, grade, is_blunder

_MOST_EQUALS_NAMED = 2


class Paragraph(NamedTuple):
    style: str
    text: str
    grade: Grade | None = None
    """Of the move that it is about."""


def kind_of(task: Task, today: str, written_day: Callable[[str], str]) -> str:
    if task.date == today:
        return t("puzzle.today")
    if task.date:
        return t("puzzle.of_day", date=written_day(task.date))
    if task.number:
        return t("puzzle.on_lesson", number=task.number, all=PER_LESSON)
    if task.asked and not task.answers:
        return t("puzzle.from_my_game")
    if task.asked and task.by_theme:
        return t(f"puzzle.theme.{task.asked.theme}")
    if task.has_come_back:
        return t("puzzle.has_come_back")
    return task.match.header.title or t("puzzle.one")


def turn(task: Task) -> str:
    lineup, state = task.lineup, task.match.state
    if state.over:
        return story.outcome_headline(task.match, lineup)
    if lineup.you == state.mover:
        return t("puzzle.your_move")
    return t("puzzle.to_move", name=lineup.names[state.mover])


def outline(task: Task) -> str:
    """For a screen reader, which has heard nothing of the game that led here."""
    board, view = board_for(task.match.game.name), View(task.match.state, task.lineup.names)
    return " ".join((board.outline or board.describe)(view))


def last_event(solving: Solving) -> str:
    """Of those on the board beyond the question."""
    attempt = solving.attempt
    if attempt.ending and not attempt.found and solving.line == (solving.right_move,):
        # Told as a move of mine, it would read as the one that I missed with.
        return t("puzzle.on_board")
    match, names = solving.on_board(), attempt.task.lineup.names
    if match.state.over and solving.line[1:]:
        return story.outcome_headline(match, attempt.task.lineup)
    return story.narrate(match.game.name, match.steps[-1], names) if solving.line else ""


def aim(solving: Solving) -> str:
    return t("puzzle.aim_draw" if solving.odds_of_draw == 1 else "puzzle.aim")


def question_text(solving: Solving) -> str:
    state = solving.attempt.task.match.state
    if state.over:
        return t("puzzle.over")
    if solving.cannot_win:
        return t("puzzle.question_draw" if solving.odds_of_draw == 1 else "puzzle.question_no_win")
    return t("puzzle.chance_first" if state.chance_due else "puzzle.question")


def hint_text(solving: Solving) -> str:
    match, hint = solving.attempt.task.match, solving.hint
    if hint is None:
        return t("coach.thinking")
    move = hint.ruled_out and move_name(match.game, match.state, hint.ruled_out)
    sentences = (
        hint.theme and t(f"puzzle.nudge.{hint.theme}"),
        hint.place and t("puzzle.hint.place", place=hint.place),
        move and t("puzzle.hint.ruled_out", move=move),
    )
    return " ".join(filter(None, sentences)) or t("puzzle.hint.none")


def verdict(attempt: Attempt) -> str:
    if attempt.ending is Outcome.RIGHT and attempt.hinted:
        return t("puzzle.solved_with_hint")
    if attempt.ending is Outcome.RIGHT:
        return plural("puzzle.solved", attempt.misses + 1)
    return t("puzzle.missed" if attempt.last_miss else "puzzle.shown")


def miss(solving: Solving, move: str) -> Paragraph:
    match, advice = solving.attempt.task.match, solving.figures
    name = move_name(match.game, match.state, move)
    if advice is None or advice.cost(move) <= NEAR_BEST:
        return Paragraph("miss", t("puzzle.not_best", move=name))
    best, chance = chance_texts(advice, advice.best, move)
    key = "puzzle.costs_result" if may_draw(advice, advice.best, move) else "puzzle.costs"
    cost = t(key, move=name, best=best, chance=chance)
    text = f"{cost}." if advice.exact else f"{cost} ({quality(False)})."
    return Paragraph("miss", text, grade(advice.cost(move), advice.exact))


def explanation(solving: Solving) -> list[Paragraph]:
    task, move, solution = solving.attempt.task, solving.right_move, solving.solution
    thinking = Paragraph("quiet", t("coach.thinking"))
    if move is None:
        return [thinking]
    why = solution and Paragraph("why", comparison_text(task.match.game, solution.reasons))
    paragraphs = [
        _best(solving, move),
        _better(solving, move),
        _instead(solving),
        Paragraph("remark-text", task.remark),
        why or thinking,
        Paragraph("quiet", t("puzzle.played_out") if solution and solution.line[1:] else ""),
        Paragraph("quiet", _others(solving, move)),
    ]
    return [paragraph for paragraph in paragraphs if paragraph.text]


def _best(solving: Solving, move: str) -> Paragraph:
    match, advice = solving.attempt.task.match, solving.figures
    text = move_text(match.game, match.state, move)
    if advice is None:
        return Paragraph("best", text, "best")
    chance = chance_sentence(advice, move, _chances(advice, move)[0])
    is_best = grade(advice.cost(move), advice.exact) == "best"
    return Paragraph("best", f"{text} {chance}", "best" if is_best else "good")


def _better(solving: Solving, move: str) -> Paragraph:
    """The very best move, if mine was only nearly as good."""
    match, advice = solving.attempt.task.match, solving.figures
    if advice is None or grade(advice.cost(move), advice.exact) == "best":
        return Paragraph("better", "")
    name, chance = move_name(match.game, match.state, advice.best), _chances(advice, move)[1]
    return Paragraph("better", t("puzzle.best_of_all", move=name, chance=chance), "best")


def _chances(advice: Assessment, move: str) -> list[str]:
    """After a move, and after the best one."""
    is_best = grade(advice.cost(move), advice.exact) == "best"
    return chance_texts(advice, move, move if is_best else advice.best)


def _instead(solving: Solving) -> Paragraph:
    """What I played, here or in my game, where that is news."""
    attempt = solving.attempt
    match, played = attempt.task.match, attempt.task.played
    if attempt.last_miss and not attempt.found:
        return miss(solving, attempt.last_miss)
    if played is None:
        return Paragraph("played", "")
    move, advice = move_name(match.game, match.state, played), solving.figures
    if advice is None:
        return Paragraph("played", t("puzzle.was_played", move=move))
    text = t("puzzle.was_played_for", move=move, chance=_chances(advice, played)[0])
    return Paragraph("played", text, grade(advice.cost(played), advice.exact))


def _others(solving: Solving, move: str) -> str:
    """Which moves are as good, and whether the answer is clear at all."""
    task = solving.attempt.task
    game, state = task.match.game, task.match.state
    equals = [other for other in solving.answers if other != move]
    if len(equals) + 1 == len(state.legal()):
        return t("puzzle.all_equal" if equals else "puzzle.only_move")
    if _better(solving, move).text:
        equals = [other for other in equals if solving.advice and other != solving.advice.best]
    if len(equals) > _MOST_EQUALS_NAMED:
        words = t("puzzle.many_equal", count=len(equals))
    else:
        names = "; ".join(move_name(game, state, other) for other in equals)
        words = names and t("puzzle.equal", moves=names)
    return f"{words} {t('puzzle.not_clear')}".strip() if _is_close(solving) else words


def _is_close(solving: Solving) -> bool:
    """Whether a wrong move is nearly right. Beside a mistake of mine, that is not the point."""
    attempt, question, advice = solving.attempt, solving.question, solving.figures
    if attempt.task.answers or not question or question.clear or not advice:
        return False
    mine = filter(None, (attempt.task.played, attempt.last_miss))
    if any(grade(advice.cost(move), advice.exact) in ("mistake", "blunder") for move in mine):
        return False
    return not is_blunder(question.margin, advice.exact)


def facts(solving: Solving, is_rated: bool) -> Child:
    """The theme, and for a shipped puzzle its level and my rating."""
    attempt, asked = solving.attempt, solving.attempt.task.asked
    if asked is None or asked.level == UNRATED:
        theme = solving.question and solving.question.clear and solving.question.theme
        return h("strong", t(f"puzzle.theme.{theme}")) if theme else None
    change = attempt.rating_change
    signed = h(f"b.{'up' if change > 0 else 'down'}", f"{change:+}".replace("-", "−"))
    rating = [
        " · ",
        t("puzzle.rating", rating=attempt.progress.rating()),
        change != 0 and [" ", signed],
    ]
    return [
        h("strong", t(f"puzzle.theme.{asked.theme}")),
        " ",
        h("span", t("puzzle.level", level=asked.level), is_rated and rating),
    ]
