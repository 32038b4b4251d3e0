"""A started game with its players' signatures, and the one rule for where two of them part."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from app.features.online.protocol.codes import match_of
from app.features.online.protocol.signing import digest
from app.features.online.protocol.tables import DROPPED, Answer, Terms
from pygame_core import Match
from pygame_core.seals import VERBS as SEAL_VERBS
from pygame_core.seating import RESIGN

MOST_MARKS = 24
MOST_VOTES = 24
STAND_IN = "veteran"
"""The level that plays for someone who is claimed against."""


class Mark(NamedTuple):
    """A player owns to their events among the first `position`, and so builds on the others'."""

    position: int
    seat: int
    key: str
    """Empty for the member's first key."""
    time: int
    in_time_up_to: int
    """Less than `position` if the turn's time was up."""
    help: tuple[str, ...] = ()
    signature: str = ""


class Vote(NamedTuple):
    """For going on without the player who is awaited at `position`."""

    position: int
    seat: int
    key: str
    time: int
    signature: str = ""


class History(NamedTuple):
    places: tuple[str, ...]
    """For each seat of the terms: its holder, nothing for a bot's, or `DROPPED`."""
    code: str
    marks: tuple[Mark, ...]
    """The latest of each key."""
    votes: tuple[Vote, ...] = ()
    answers: tuple[Answer, ...] = ()
    """The consent of those who have no mark yet, or who answered with a confirmed key."""

    @property
    def holders(self) -> tuple[str, ...]:
        """For each seat of the game."""
        return tuple(place for place in self.places if place != DROPPED)

    @property
    def time(self) -> int:
        """When the wait for the next turn began, or the game ended."""
        return max(part.time for part in self.marks + self.answers)

    def match(self) -> Match:
        """Raises `Refusal`."""
        return match_of(self.code)

    def signers(self) -> set[tuple[str, str]]:
        """Each key with the member that it has signed for."""
        holders = self.holders
        parts = [(p.key, p.seat) for p in self.marks + self.votes if p.seat < len(holders)]
        signers = {(key or holders[seat], holders[seat]) for key, seat in parts}
        return signers | {(answer.key, answer.member) for answer in self.answers}

    def without(self, keys: Collection[tuple[str, str]]) -> "History":
        """Less what these confirmed keys have signed, each for the member that it is given with."""
        holders = self.holders
        return self._replace(
            marks=tuple(m for m in self.marks if (m.key, holders[m.seat]) not in keys),
            votes=tuple(v for v in self.votes if (v.key, holders[v.seat]) not in keys),
            answers=tuple(a for a in self.answers if (a.key, a.member) not in keys),
        )

    def voters(self, position: int) -> set[int]:
        return {vote.seat for vote in self.votes if vote.position == position}

    def reach(self, mark: Mark) -> int:
        """How far a mark counts as building. A late turn counts once another has built on it."""
        is_accepted = any(m.seat != mark.seat and m.position > mark.position for m in self.marks)
        return mark.position if is_accepted else min(mark.position, mark.in_time_up_to)


def position_digest(terms: Terms, places: tuple[str, ...], match: Match, position: int) -> str:
    """What marks and votes are about."""
    return digest("position", terms.id, places, match.header.seats, match.events[:position])


def rollers(match: Match) -> Iterator[int]:
    """Before each event, the seat whose device was to play."""
    so_far = match.copy(0)
    roller = so_far.roller
    for step in match.steps:
        yield roller
        so_far.steps.append(step)
        if step.is_seat_event or step.after.turn != step.before.turn:
            roller = so_far.roller


def owners(match: Match) -> list[int]:
    """For each event, the seat that must sign for it, unless others have claimed it."""
    return [
        step.seat if step.is_seat_event or step.verb in SEAL_VERBS else roller
        for step, roller in zip(match.steps, rollers(match), strict=True)
    ]


def better(one: History, other: History) -> History:
    """The greater in one total order, so that any order of hearing gives the same.

    Event by event: the one that more players have built on, then a resignation, then the lower
    digest. So a game always beats its own beginning.
    """
    return one if one == other else max(one, other, key=_rank)


def _rank(history: History) -> tuple[object, ...]:
    match = history.match()
    reaches = [(history.reach(mark), mark) for mark in history.marks]
    events = [digest(history.places, match.header.seats), *match.events]
    builders, ranks = (0, 0), []
    for count, event in enumerate(events):
        if count == 0 or any(reach == count - 1 for reach, _ in reaches):
            marks = [mark for reach, mark in reaches if reach >= max(count, 1)]
            # First keys come first, so that confirming a key of one's own outvotes nobody.
            builders = sum(not mark.key for mark in marks), len({mark.seat for mark in marks})
        ranks.append((builders, event.startswith(RESIGN), _Tiebreak(event)))
    open_votes = sum(vote.position == len(match.steps) for vote in history.votes)
    # Else a key that is later disowned could take the place of a true vote, and void the game.
    confirmed_votes = sum(bool(vote.key) for vote in history.votes)
    return ranks, open_votes, -confirmed_votes, len(history.marks), -history.time, history


class _Tiebreak(str):
    """The lower digest is the greater. It is worked out only where two events differ."""

    def __gt__(self, other: str) -> bool:
        return digest(str(self)) < digest(str(other))
