"""How two versions of one game are related. Moves are compared, never clocks."""

from enum import Enum

from pygame_core import Header, Match
from pygame_core.seating import HANDOVER, RESIGN


class Relation(Enum):
    """What another version of a game is to mine."""

    SAME = "same"
    NEWER = "newer"
    OLDER = "older"
    DIFFERENT = "different"


def same_set_up(mine: Match, theirs: Match) -> bool:
    own, other = (
        (m.header.game, m.header.seed, m.header.sealed, m.header.seats, m.start)
        for m in (mine, theirs)
    )
    return own == other


def relation(mine: Match, theirs: Match) -> Relation:
    own, other = mine.events, theirs.events
    if not same_set_up(mine, theirs) or shared_length(mine, theirs) < min(len(own), len(other)):
        return Relation.DIFFERENT
    if len(own) == len(other):
        return Relation.SAME
    return Relation.NEWER if len(other) > len(own) else Relation.OLDER


def crossed(mine: Match, theirs: Match) -> Match | None:
    """The game that both mean, if they differ only as a resignation by link crossed other moves.

    The moves stand, and the resignation follows them unless they have ended the game. So does a
    handover that both know of, since a save of 1.1.0 did not say when it was.
    """
    if not mine.header.by_link or relation(mine, theirs) is not Relation.DIFFERENT:
        return None
    has_same_bots = mine.seating.stand_ins == theirs.seating.stand_ins
    verbs = (RESIGN, HANDOVER) if has_same_bots else (RESIGN,)
    played = [match.copy(_before_last(verbs, match)) for match in (mine, theirs)]
    if relation(*played) is Relation.DIFFERENT:
        return None
    both = max(played, key=lambda match: len(match.steps))
    late = (step for match in (mine, theirs) for step in match.steps[_before_last(verbs, match) :])
    for step in sorted(late, key=lambda step: step.event):
        gone = both.seating.out if step.verb == RESIGN else dict(both.seating.absences)
        if not both.over and step.seat not in gone:
            both.play(step.event)
    return both


def _before_last(verbs: tuple[str, ...], match: Match) -> int:
    """The position from which nothing else has happened."""
    end = len(match.steps)
    while end and match.steps[end - 1].verb in verbs:
        end -= 1
    return end


def shared_length(mine: Match, theirs: Match) -> int:
    """How many events two versions of a game have in common."""
    pairs = enumerate(zip(mine.events, theirs.events, strict=False))
    shorter = min(len(mine.steps), len(theirs.steps))
    return next((position for position, (own, other) in pairs if own != other), shorter)


def with_help(header: Header, *aids: str) -> Header:
    """Help that either version has had stays marked."""
    return header._replace(help=tuple(sorted({*header.help, *aids})))
