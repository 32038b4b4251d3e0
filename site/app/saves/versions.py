"""How two versions of one game are related. Moves are compared, never clocks."""

from enum import Enum

from pygame_core import Header, Match


class Relation(Enum):
    """What another version of a game is to mine."""

    SAME = "same"
    NEWER = "newer"
    OLDER = "older"
    DIFFERENT = "different"


def same_set_up(mine: Match, theirs: Match) -> bool:
    own, other = ((m.header.game, m.header.seed, m.header.seats, m.start) for m in (mine, theirs))
    return own == other


def relation(mine: Match, theirs: Match) -> Relation:
    own, other = mine.events, theirs.events
    if not same_set_up(mine, theirs) or shared_length(mine, theirs) < min(len(own), len(other)):
        return Relation.DIFFERENT
    if len(own) == len(other):
        return Relation.SAME
    return Relation.NEWER if len(other) > len(own) else Relation.OLDER


def shared_length(mine: Match, theirs: Match) -> int:
    """How many events two versions of a game have in common."""
    pairs = enumerate(zip(mine.events, theirs.events, strict=False))
    shorter = min(len(mine.steps), len(theirs.steps))
    return next((position for position, (own, other) in pairs if own != other), shorter)


def with_help(header: Header, *aids: str) -> Header:
    """Help that either version has had stays marked."""
    return header._replace(help=tuple(sorted({*header.help, *aids})))
