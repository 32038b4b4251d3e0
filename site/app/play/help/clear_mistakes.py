"""Picks from a review the mistakes of mine that are worth asking again."""

from app.saves.participation import Origin, Participation
from pygame_core import Match
from pygame_core.review import Decision, Review

MOST_PER_GAME = 3


def worth_asking(match: Match, part: Participation, review: Review) -> list[Decision]:
    """The costliest last."""
    game = match.game
    if not (game.puzzles and game.teacher and match.over) or part.origin is Origin.IMPORTED:
        return []
    # Until a game was taken over, its moves were somebody else's.
    reseeds = (number for number, step in enumerate(match.steps) if step.is_reseed)
    first = max(reseeds, default=0) if part.origin is Origin.FORK else 0
    mine = [d for d in review.decisions if d.seat == part.you and d.position >= first]
    costliest = sorted(filter(_is_clear_mistake, mine), key=lambda decision: decision.cost)
    # Two from one turn would look nearly the same.
    by_turn = {match.state_at(decision.position).turn: decision for decision in costliest}
    return [decision for decision in costliest if decision in by_turn.values()][-MOST_PER_GAME:]


def _is_clear_mistake(decision: Decision) -> bool:
    """An estimate may be off by a mere mistake's worth."""
    return decision.grade == "blunder" or (decision.exact and decision.grade == "mistake")
