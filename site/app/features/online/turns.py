"""How much of this device's play is ready to be signed for. Both answers are 0 for nothing."""

from app.play.history import after_last_turn, ends_turn
from app.play.session import Session


def owed(session: Session) -> int:
    """The end of the last whole turn that was played here, if that has not been sent."""
    steps, here = session.match.steps, session.here
    for position in range(len(steps), session.sent, -1):
        if steps[position - 1].before.mover in here and ends_turn(steps[position - 1]):
            return position
    return 0


def shareable(session: Session) -> int:
    """How far the turn under way is past taking back, if that shows a new choice."""
    if session.undo_position() is not None:
        return 0
    here = session.here
    position = after_last_turn(session.match, here)
    unsent = session.match.steps[session.sent : position]
    return position if any(step.is_move and step.before.mover in here for step in unsent) else 0
