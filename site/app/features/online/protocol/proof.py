"""Whether a history proves its game, whoever has passed it on. Signatures aside, it is pure."""

from enum import Enum

from app.features.online.protocol.codes import match_of
from app.features.online.protocol.histories import (
    STAND_IN,
    History,
    Vote,
    owners,
    position_digest,
    rollers,
)
from app.features.online.protocol.signing import Signatures
from app.features.online.protocol.tables import (
    DROPPED,
    Terms,
    goes_on,
    needs_seals,
    opening,
    people_in,
    sit_down,
)
from pygame_core import Match, Refusal
from pygame_core.seals import CHAIN_LENGTH, REVEAL, SEAL
from pygame_core.seating import FORFEIT, HANDOVER


class Verdict(Enum):
    PROVED = "every event is signed for by its player, or rightly claimed"
    UNSIGNED = "a player has yet to sign for an event, which may have gone by link"
    FALSE = "no signature could make it right"


def is_signed(terms: Terms, history: History, signatures: Signatures) -> bool:
    """Whether its signatures are genuine. It must not be `FALSE`."""
    match, holders = history.match(), history.holders
    return all(
        signatures.is_genuine(
            part,
            position_digest(terms, history.places, match, part.position),
            part.key or holders[part.seat],
        )
        for part in history.marks + history.votes
    ) and all(signatures.is_genuine(answer, terms.id, answer.key) for answer in history.answers)


def judge(terms: Terms, history: History) -> Verdict:
    """The terms must be playable."""
    try:
        match = history.match()
        start = start_of(terms, history, match)
    except Refusal:
        return Verdict.FALSE
    if start is None or not _has_honest_dice(terms, history, match, start):
        return Verdict.FALSE
    holders, length = history.holders, len(match.steps)
    signers = [(mark.seat, mark.key) for mark in history.marks]
    if len(set(signers)) < len(signers) or not all(
        part.seat < len(holders) and holders[part.seat] and start <= part.position <= length
        for part in history.marks + history.votes
    ):
        return Verdict.FALSE
    owner, roller = owners(match), [*rollers(match), match.roller]
    if not all(_may_vote(vote, roller[vote.position], match) for vote in history.votes):
        return Verdict.FALSE
    claimed = {
        position
        for position in {vote.position for vote in history.votes} - {length}
        if _is_claimed(terms, history, match, position)
    }
    host = holders.index(terms.host)
    # A mark that followed no event of its own would only set the clock back to the start.
    if not all(
        mark.seat == (host if mark.position == start else owner[mark.position - 1])
        or mark.position - 1 in claimed
        for mark in history.marks
    ):
        return Verdict.FALSE
    signed = {mark.seat: mark.position for mark in sorted(history.marks)}
    if host not in signed or max(signed.values()) < length:
        return Verdict.FALSE
    unclaimed = [position for position in range(start, length) if position not in claimed]
    if any(match.steps[position].verb == FORFEIT for position in unclaimed):
        return Verdict.FALSE
    is_covered = all(signed.get(owner[position], 0) > position for position in unclaimed)
    return Verdict.PROVED if is_covered else Verdict.UNSIGNED


def start_of(terms: Terms, history: History, match: Match) -> int | None:
    """How many events the host's start has, if all who are seated agreed to it."""
    setup, holders, seats = match_of(terms.setup), history.holders, match.header.seats
    if not _is_seated_as_offered(terms, history, setup, match):
        return None
    expected, start = opening(setup, history.places, seats), len(setup.steps)
    if match.header != expected.header or match.events[:start] != setup.events:
        return None
    answers = {answer.member: answer.seal for answer in history.answers if answer.seal}
    marked = {holders[mark.seat] for mark in history.marks if mark.seat < len(holders)}
    members = set(filter(None, holders))
    if len(answers) < len(history.answers) or not members - marked <= set(answers) <= members:
        return None
    if not needs_seals(setup):
        return start
    people = [seat for seat, holder in enumerate(holders) if holder]
    seals = match.copy(start + len(people)).seals
    if seals is None or len(match.steps) < start + len(people):
        return None
    promised, host = answers | {terms.host: terms.seal}, holders.index(terms.host)
    sit_down(expected, {n: promised.get(holders[n], seals.values[n]) for n in people}, host)
    start = len(expected.steps)
    if match.events[:start] != expected.events:
        return None
    if expected.roller == host:
        return start
    # The guest who rolls first could have tried seal after seal, but not against this value.
    has_revealed = "".join(match.events[start : start + 1]).startswith(f"{REVEAL} {host + 1} ")
    return start + 1 if has_revealed else None


def _is_seated_as_offered(terms: Terms, history: History, setup: Match, match: Match) -> bool:
    places, holders, people = history.places, history.holders, people_in(setup)
    held = list(filter(None, holders))
    if (
        (len(places), len(holders)) != (len(terms.seats), len(match.header.seats))
        or len(set(held)) < len(held)
        or places[terms.host_seat] != terms.host
        or any(place for seat, place in enumerate(places) if seat not in people)
        or any(
            kept and place not in (kept, "", DROPPED)
            for kept, place in zip(terms.seats, places, strict=True)
        )
    ):
        return False
    if goes_on(setup):
        is_played = all(places[seat] or setup.bot_in(seat) for seat in people)
        return match.header.seats == setup.header.seats and is_played
    offered = (
        seat for seat, place in zip(setup.header.seats, places, strict=True) if place != DROPPED
    )
    return all(
        bool(seat.bot) != bool(holder) and was.bot in (None, seat.bot)
        for was, seat, holder in zip(offered, match.header.seats, holders, strict=True)
    )


def _has_honest_dice(terms: Terms, history: History, match: Match, start: int) -> bool:
    """Sealing anew rolls the turn anew, so it takes a reason: a browser without the secret."""
    if match.seals is None or not match.seals.sound:
        return False
    began_by_link = not needs_seals(match_of(terms.setup))
    has_moved = {member for key, member in history.signers() if key != member}
    roller = list(rollers(match))
    for position, step in enumerate(match.steps[start:], start):
        if step.is_reseed or (step.verb in (SEAL, REVEAL) and step.seat != roller[position]):
            return False
        if step.verb == SEAL and not began_by_link and history.holders[step.seat] not in has_moved:
            reveal = f"{REVEAL} {step.seat + 1} "
            if sum(event.startswith(reveal) for event in match.events[:position]) < CHAIN_LENGTH:
                return False
    return True


def _may_vote(vote: Vote, awaited: int, match: Match) -> bool:
    return vote.seat != awaited and vote.seat not in match.copy(vote.position).seating.out


def claim_event(match: Match) -> str:
    """What goes on without the awaited player."""
    number = match.roller + 1
    return f"{FORFEIT} {number}" if match.start.players == 2 else f"{HANDOVER} {number} {STAND_IN}"


def _is_claimed(terms: Terms, history: History, match: Match, position: int) -> bool:
    """By one player once the time is up, or by two at any time."""
    votes = [vote for vote in history.votes if vote.position == position]
    earlier = [mark.time for mark in history.marks if mark.position <= position]
    since = max([terms.time, *earlier, *(answer.time for answer in history.answers)])
    return match.steps[position].event == claim_event(match.copy(position)) and (
        len(history.voters(position)) > 1 or any(vote.time >= since + terms.limit for vote in votes)
    )
