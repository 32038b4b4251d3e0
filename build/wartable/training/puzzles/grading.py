"""Whether a position is a puzzle, and how hard."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame_core import Match, finish
from pygame_core.game import Game
from pygame_core.mind import Assessment
from pygame_core.puzzles import Puzzle, position_id, position_text
from pygame_core.study import without_history
from wartable.training.puzzles.source import source_of

_TIED = 1e-9
_MOST_ANSWERS = 3
_MOVES_PER_ANSWER = 3
"""So that a guess is right one time in three at best."""


class Candidate(NamedTuple):
    puzzle: Puzzle
    """Its level is 1 if a simple bot solves it, and else 2 until it is `graded`."""
    chance: float
    """After an answer."""
    margin: float
    """By how much the answers beat the runner-up."""
    decoys: int
    """How many wrong moves look more tempting."""
    fools_veteran: bool


def as_candidate(match: Match) -> Candidate | None:
    """The match's position, if it has a proven answer and a simple bot can go wrong."""
    game, state, source = match.game, match.state, source_of(match.game)
    assert game.puzzles and game.teacher
    advice = finish(game.mind().assess(state))
    answers = _clear_answers(game, advice)
    themes = {game.puzzles().theme(state, move) for move in answers}
    if len(themes) != 1 or (theme := themes.pop()) is None:
        return None
    simple = source.simple_moves(state)
    level = _least_level(answers, simple)
    if level is None:
        return None
    position = position_text(without_history(game.teacher(), match))
    puzzle = Puzzle(game.name, position_id(game, state), theme, level, answers, position)
    if not source.is_apt(puzzle, state, sorted(frozenset().union(*simple) - set(answers))):
        return None
    appeals = {move: game.teacher().appeal(state, move) for move in state.legal()}
    own = max(appeals[move] for move in answers)
    return Candidate(
        puzzle,
        chance=round(advice.moves[0][1], 6),
        margin=round(advice.cost(advice.moves[len(answers)][0]), 6),
        decoys=sum(appeal > own for appeal in appeals.values()),
        fools_veteran=finish(game.mind().bot("veteran")(state, Random(0))) not in answers,
    )


def graded(game: Game, candidate: Candidate) -> Puzzle:
    puzzle, source = candidate.puzzle, source_of(game)
    if puzzle.level == 1:
        return puzzle
    hidden = candidate.decoys >= source.decoys
    subtle = source.is_subtle(puzzle.match().state, candidate.margin)
    return puzzle._replace(level=puzzle.level + candidate.fools_veteran + hidden + subtle)


def _clear_answers(game: Game, advice: Assessment) -> tuple[str, ...]:
    """The best moves, if they are few and proven to be far enough ahead; otherwise none."""
    assert game.puzzles
    answers = tuple(move for move, _ in advice.moves if advice.cost(move) < _TIED)
    if not advice.exact or len(answers) > min(_MOST_ANSWERS, len(advice.moves) / _MOVES_PER_ANSWER):
        return ()
    # Rounding may flatter the answer and wrong the runner-up.
    needed = game.puzzles().margin + 2 * source_of(game).rounding
    return answers if advice.cost(advice.moves[len(answers)][0]) >= needed else ()


def _least_level(answers: Sequence[str], simple: Sequence[frozenset[str]]) -> int | None:
    """None if no simple bot is sure to fail, or if one finds the answer only by luck."""
    failing = [moves.isdisjoint(answers) for moves in simple]
    if all(failing):
        return 2
    return 1 if any(failing) and any(moves <= set(answers) for moves in simple) else None
