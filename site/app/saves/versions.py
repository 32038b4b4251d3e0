"""How two versions of one game are related. Moves are compared, never clocks."""

from enum import Enum

from pygame_core import Header, Match
from pygame_core.seating import RESIGN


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

    The moves stand, and the resignation follows them unless they have ended the game.
    """
    if not mine.header.by_link or relation(mine, theirs) is not Relation.DIFFERENT:
        return None
    played = [match.copy(_before_resignations(match)) for match in (mine, theirs)]
    if relation(*played) is Relation.DIFFERENT:
        return None
    both = max(played, key=lambda match: len(match.steps))
    late = {s.seat for match in (mine, theirs) for s in match.steps[_before_resignations(match) :]}
    for seat in sorted(late - {*both.seating.out}):
        if not both.over:
            both.play(f"{RESIGN} {seat + 1}")
    return both


def _before_resignations(match: Match) -> int:
    """The position from which nothing else has happened."""
    end = len(match.steps)
    while end and match.steps[end - 1].verb == RESIGN:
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
