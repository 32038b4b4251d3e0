"""Questions about a match's past."""

from pygame_core import Match, State
from pygame_core.match import Step


def ends_turn(step: Step[State]) -> bool:
    return step.before.turn > 0 and (step.after.turn != step.before.turn or step.after.over)


def is_deed(match: Match, step: Step[State]) -> bool:
    """Whether the person in its `seat` did it, as opposed to the deal, a value or a bot's play."""
    if step.is_aside:
        return step.is_seat_event
    bot = step.seating.bot_for(step.seat) or match.header.seats[step.seat].bot
    return step.before.turn > 0 and not bot


def after_last_turn(match: Match, seats: frozenset[int]) -> int:
    """The position just after these seats last played in a turn, or left; 0 if they have not."""
    for position in range(len(match.steps), 0, -1):
        step = match.steps[position - 1]
        if is_deed(match, step) and step.seat in seats:
            return position
    return 0


def stepped(match: Match, position: int, count: int) -> int:
    """So many events on or back, and then past any that a replay has nothing to say about."""
    last = len(match.steps)
    position = min(max(position + count, 0), last)
    while 0 < position < last and match.steps[position - 1].is_silent:
        if position in match.notes:
            break
        position += 1 if count > 0 else -1
    return position


def human_seats(match: Match) -> frozenset[int]:
    return frozenset(number for number, seat in enumerate(match.header.seats) if not seat.bot)
