"""The status line and the panel of a puzzle, and the same for a screen reader."""

from app.drawing.view import View
from app.features.puzzles.answers import Outcome
from app.features.puzzles.screen import words
from app.features.puzzles.screen.words import Paragraph
from app.features.puzzles.solving import Phase, Solving
from app.games import board_for
from app.markup import Child, Markup, h
from app.text import plural, t
from app.views.coaching.grades import grade_mark
from app.views.telling import story
from pygame_core import State


def status(solving: Solving, view: View[State]) -> Markup:
    """Until the attempt has ended."""
    task = solving.attempt.task
    state, board, headline = task.match.state, board_for(task.match.game.name), words.turn(task)
    if state.over:
        ending = story.status(None, headline, "", board.verdict(state))
        return h("div.ended", ending, data_result=True)
    colour = view.colours[state.mover]
    if solving.phase is not Phase.ASKING:
        headline = t("coach.thinking" if solving.phase is Phase.JUDGING else "puzzle.wrong")
        return story.status(colour, headline, "", words.last_event(solving))
    if solving.attempt.misses:
        return story.status(colour, t("review.try_again"), "", board.prompt(view))
    # A name leaves no room for it.
    has_aim = not state.chance_due and task.lineup.you is not None
    return story.status(colour, headline, words.aim(solving) if has_aim else "", board.prompt(view))


def verdict(solving: Solving, share: Markup | None, streak: int) -> Markup:
    """`share` passes on a day's result."""
    attempt, task = solving.attempt, solving.attempt.task
    if solving.marked:
        news, share = t("puzzle.marked"), None
    elif share and not (solving.solution and 1 < len(solving.line) < len(solving.solution.line)):
        news = plural("streak.days", streak) if streak > 1 else ""
    else:
        news = words.last_event(solving)
    colour = task.lineup.colours[task.match.state.mover]
    line = story.status(colour, words.verdict(attempt), "", news, share)
    is_right = attempt.ending is Outcome.RIGHT
    return h("div.ended", line, data_verdict="right" if is_right else "wrong")


def question(solving: Solving, kind: str, give_up: Markup) -> Markup:
    attempt, task = solving.attempt, solving.attempt.task
    said: Child
    if solving.phase is Phase.SHOWING:
        said = t("puzzle.watch")
    elif attempt.last_miss and solving.phase is not Phase.JUDGING:
        said = _marked(words.miss(solving, attempt.last_miss))
    elif attempt.hinted and task.answers and not attempt.rating_change:
        said = [h("strong", kind), " ", t("puzzle.hint.unrated")]
    else:
        said = [h("strong", kind), " ", words.question_text(solving)]
    return h(
        "div.asking",
        h("p", said),
        h("p.unseen", words.outline(task), " ", t("puzzle.whole_board")),
        task.match.state.over and task.remark and _paragraph(Paragraph("remark-text", task.remark)),
        bool(task.match.state.legal()) and not attempt.ending and give_up,
    )


def explanation(solving: Solving, is_rated: bool, why: Child, ways_on: Child) -> Markup:
    attempt, paragraphs = solving.attempt, [*map(_paragraph, words.explanation(solving))]
    paragraphs[0] = h("div.with-why", paragraphs[0], why)
    if is_rated and attempt.task.asked and attempt.progress.is_due_tomorrow(attempt.task.id):
        paragraphs.append(h("p.quiet", t("puzzle.comes_back")))
    label = t("puzzle.explanation")
    return h(
        "div.explained",
        # Focusable, so that a long remark scrolls by keyboard.
        h("div.reading", paragraphs, id="why", tabindex=0, role="region", aria_label=label),
        h("footer", h("p.facts", words.facts(solving, is_rated), id="facts"), ways_on),
    )


def _paragraph(said: Paragraph) -> Markup:
    return h(f"p.{said.style}", _marked(said), dir="auto" if said.style == "remark-text" else None)


def _marked(said: Paragraph) -> Child:
    return [said.grade and [grade_mark(said.grade), " "], said.text]


def spoken(solving: Solving) -> list[str]:
    attempt, task = solving.attempt, solving.attempt.task
    if attempt.ending and solving.phase is not Phase.MISSED:
        said = [words.verdict(attempt), words.last_event(solving)]
        if solving.solution:
            said.append(" ".join(each.text for each in words.explanation(solving)))
        return said
    if solving.phase is Phase.JUDGING:
        return []
    hint = words.hint_text(solving) if solving.hint else ""
    if attempt.last_miss:
        return [f"{t('puzzle.wrong')}. {words.miss(solving, attempt.last_miss).text}", hint]
    return [f"{words.turn(task)}. {words.question_text(solving)}", words.outline(task), hint]
