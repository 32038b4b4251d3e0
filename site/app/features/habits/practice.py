"""Which puzzles practise a lesson."""

from app.games import spec_for
from pygame_core.puzzles import Puzzle
from pygame_core.study import most_tempting


def teaches(lesson: str, puzzle: Puzzle) -> bool:
    """Whether its most tempting wrong move is the mistake that the lesson warns of."""
    match, habit = puzzle.match(), spec_for(puzzle.game).habit
    if habit is None or match.game.teacher is None:
        return False
    state, teacher = match.state, match.game.teacher()
    wrong = [move for move in state.legal() if move not in puzzle.answers]
    tempting = most_tempting(teacher, state, wrong)
    return habit()(state, puzzle.answers[0], tempting) == lesson
