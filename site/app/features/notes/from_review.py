"""Notes drafted from a review: on the moves and rolls that turned the game."""

from collections.abc import Iterable
from contextlib import suppress

from app.clock import Routine
from app.text import percent, t
from app.views.coaching.advice import compare, move_name, sentence
from pygame_core import Match, Refusal
from pygame_core.notes import LONGEST_NOTE, Notes
from pygame_core.review import NEAR_BEST, Decision, Review

_TURNING_POINTS = 4
_MISTAKES = 3


def drafted(match: Match, review: Review, names: tuple[str, ...], first: int = 0) -> Routine[Notes]:
    """From the position `first` on, where there is room and no note yet."""
    mistakes = review.worst(set(range(len(names))), _MISTAKES)
    decisions = {decision.position: decision for decision in review.decisions}
    copy = match.copy()
    for position in sorted(
        {*review.turning_points(_TURNING_POINTS), *(m.position for m in mistakes)}
    ):
        if position + 1 >= first and position + 1 not in match.notes:
            decision = decisions.get(position)
            if decision and decision.cost > NEAR_BEST:
                text = yield from _on_mistake(match, review, decision, names)
            else:
                text = _on_swing(match, review, position, names)
            with suppress(Refusal):
                copy.annotate({position + 1: text})
    return {p: note for p, note in copy.notes.items() if p not in match.notes}


def _on_mistake(
    match: Match, review: Review, decision: Decision, names: tuple[str, ...]
) -> Routine[str]:
    game, state = match.game, match.state_at(decision.position)
    best = review.chances[decision.position][decision.seat]
    verdict = t(
        "notes.draft.mistake",
        grade=t(f"grade.{decision.grade}"),
        name=names[decision.seat],
        before=percent(best),
        after=percent(max(best - decision.cost, 0)),
        best=move_name(game, state, decision.best),
    )
    reasons = yield from compare(game, state, decision.best, decision.move)
    return _as_many_as_fit(verdict, (sentence(game, why) for why in reasons))


def _on_swing(match: Match, review: Review, position: int, names: tuple[str, ...]) -> str:
    step = match.steps[position]
    seat = step.seat
    before, after = (review.chances[at][seat] for at in (position, position + 1))
    is_luck = step.is_chance and abs(review.correction(position)) < abs(after - before) / 2
    kind = ("good_luck" if after > before else "bad_luck") if is_luck else "swing"
    return t(f"notes.draft.{kind}", name=names[seat], before=percent(before), after=percent(after))


def _as_many_as_fit(text: str, sentences: Iterable[str]) -> str:
    for more in sentences:
        if len(text) + len(more) >= LONGEST_NOTE:
            break
        text = f"{text} {more}"
    return text
