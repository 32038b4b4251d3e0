"""All that is agreed about one game, from the challenge to the result."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from app.features.online.protocol.codes import match_of
from app.features.online.protocol.histories import History, better
from app.features.online.protocol.proof import Verdict, is_signed, judge
from app.features.online.protocol.roster import Roster, greatest_of_each
from app.features.online.protocol.signing import Signatures
from app.features.online.protocol.tables import Answer, Terms, is_playable
from pygame_core import Match
from pygame_core.seals import VERBS as SEAL_VERBS
from pygame_core.seating import WAYS_OUT

MOST_ANSWERS = 24
MOST_AHEAD = 900
"""Seconds by which a signature may be dated ahead of its reader's clock, as relays allow."""
CLAIM_MOST_AHEAD = 5


class SignedGame(NamedTuple):
    terms: Terms
    answers: tuple[Answer, ...] = ()
    """Until the start."""
    history: History | None = None

    def merged(self, other: "SignedGame") -> "SignedGame":
        """With the same terms. The same in any order, and nothing new the second time."""
        if self.history and other.history:
            return SignedGame(self.terms, (), better(self.history, other.history))
        if history := self.history or other.history:
            return SignedGame(self.terms, (), history)
        answers = greatest_of_each(self.answers + other.answers, lambda answer: answer.member)
        answers.sort(key=lambda answer: answer.member not in self.terms.seats)
        return SignedGame(self.terms, tuple(answers[:MOST_ANSWERS]))

    def answer_of(self, member: str) -> Answer | None:
        return next((answer for answer in self.answers if answer.member == member), None)

    def signers(self) -> set[tuple[str, str]]:
        """Each key with the member that it has signed for."""
        return self.history.signers() if self.history else {(a.key, a.member) for a in self.answers}


class Summary(NamedTuple):
    """Kept beside a started game, so that lists need not replay it."""

    winners: tuple[int, ...]
    """Nobody until it is over."""
    ending: str
    """`resign` or `forfeit`, if that ended it."""
    awaited: int
    has_begun: bool
    """Whether anything has happened since the start."""


def summary_of(terms: Terms, match: Match) -> Summary:
    since = [step.verb for step in match.steps[len(match_of(terms.setup).steps) :]]
    ending = since[-1] if match.over and since[-1] in WAYS_OUT else ""
    return Summary(match.winners, ending, match.roller, not set(since) <= set(SEAL_VERBS))


class Finding(Enum):
    GOOD = "it can be merged"
    UNSIGNED = "its signatures are genuine, but one is missing"
    UNKNOWN_KEY = "a key is not known as its member's, or not yet"
    TOO_EARLY = "it is dated in the future"
    FALSE = "it can never be merged"


def examine(game: SignedGame, roster: Roster, now: float, signatures: Signatures) -> Finding:
    """Whatever is not `FALSE` may become `GOOD` later, and what is `GOOD` stays so."""
    terms, history = game.terms, game.history
    if not is_playable(terms):
        return Finding.FALSE
    verdict = judge(terms, history) if history else Verdict.PROVED
    if verdict is Verdict.FALSE or not _is_signed(game, signatures):
        return Finding.FALSE
    if not all(roster.has_signed_for(*signer) for signer in game.signers()):
        return Finding.UNKNOWN_KEY
    if earliest_moment(game) > now:
        return Finding.TOO_EARLY
    return Finding.GOOD if verdict is Verdict.PROVED else Finding.UNSIGNED


@lru_cache(maxsize=64)
def rests_on(game: SignedGame, keys: frozenset[tuple[str, str]]) -> bool:
    """Whether it needs these signers. An impostor can add a signature to any game."""
    return (
        game.history is None or judge(game.terms, game.history.without(keys)) is not Verdict.PROVED
    )


def _is_signed(game: SignedGame, signatures: Signatures) -> bool:
    terms = game.terms
    if game.history:
        return is_signed(terms, game.history, signatures)
    return game.answer_of(terms.host) is not None and all(
        signatures.is_genuine(answer, terms.id, answer.key) for answer in game.answers
    )


def earliest_moment(game: SignedGame) -> int:
    """From when it is believed. Else a date could stop the clock, or claim before time is up."""
    history = game.history
    times = [game.terms.time, *(answer.time for answer in game.answers)]
    if history is None:
        return max(times) - MOST_AHEAD
    claims = [
        v.time - CLAIM_MOST_AHEAD for v in history.votes if len(history.voters(v.position)) < 2
    ]
    return max([max(*times, history.time) - MOST_AHEAD, *claims])
