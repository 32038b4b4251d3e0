"""What a device has played, or been sent by link, beyond a game's signed history."""

from app.features.online.protocol.histories import owners, rollers
from app.play.history import ends_turn
from app.saves.versions import shared_length
from pygame_core import Match, Refusal
from pygame_core.seals import SEAL
from pygame_core.seating import FORFEIT, HANDOVER


def carried_over(signed: Match, own: Match, seat: int) -> Match:
    """The signed game, and then whatever of this device's version still applies.

    Where the two have parted, that is this seat's resigning, handing over or returning. Its
    turn applies too, if only someone's coming or going has crossed it.
    """
    line, shared = signed.copy(), shared_length(signed, own)
    crossing, steps = signed.steps[shared:], own.steps[shared:]
    if not steps:
        return line
    keeps_moves = all(step.is_seat_event for step in crossing)
    for step, roller in zip(steps, list(rollers(own))[shared:], strict=True):
        if step.verb == FORFEIT or step.is_reseed:
            break
        if step.is_seat_event:
            is_done = step.verb == HANDOVER and step.seat in line.seating.stand_ins
            if not crossing or (step.seat == seat and not is_done):
                _goes_on(line, step.event)
        elif keeps_moves:
            keeps_moves = line.roller == roller and _goes_on(line, step.event)
    return line


def without_forgery(line: Match, trusted: int, seat: int) -> Match:
    """Past the trusted events, a link speaks for this seat only in a turn that its value opens."""
    for position, step in enumerate(line.steps[trusted:], trusted):
        if step.seat == seat and (step.is_seat_event or step.verb == SEAL):
            return line.copy(position)
    return line


def without_seat_events(line: Match, trusted: int) -> Match:
    """Whoever took another's unsigned resignation for the end would let their own time run out."""
    later = (n for n, step in enumerate(line.steps[trusted:], trusted) if step.is_seat_event)
    return line.copy(next(later, None))


def own_part(signed: Match, line: Match, seat: int) -> Match:
    """The signed game, and what of the line applies without any event that another must sign."""
    alone, start = signed.copy(), len(signed.steps)
    for step, owner in zip(line.steps[start:], owners(line)[start:], strict=True):
        if owner == seat and (step.is_seat_event or alone.roller == seat):
            _goes_on(alone, step.event)
    return alone.copy(ready_length(alone, start, seat))


def up_to_last_roll(line: Match, ready: int, seat: int) -> Match | None:
    """If this seat has seen dice or cards in a turn that has not ended."""
    for position in range(len(line.steps), ready, -1):
        if line.steps[position - 1].is_chance and line.copy(position - 1).roller == seat:
            return line.copy(position)
    return None


def _goes_on(line: Match, event: str) -> bool:
    try:
        seals = line.append(event).seals
    except Refusal:
        return False
    if seals and not seals.sound:
        line.rewind(len(line.steps) - 1)
        return False
    return True


def ready_length(line: Match, signed_length: int, seat: int) -> int:
    """How far this seat can sign. The bots' turns before its own go with that."""
    if len(line.steps) <= signed_length:
        return signed_length
    owner, next_roller = owners(line), [*rollers(line), line.roller][1:]
    for position in range(len(line.steps) - 1, signed_length - 1, -1):
        step = line.steps[position]
        is_handed_on = step.before.mover == seat or next_roller[position] != seat or step.after.over
        if owner[position] == seat and (step.is_seat_event or (ends_turn(step) and is_handed_on)):
            return position + 1
    return signed_length
