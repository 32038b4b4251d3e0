"""The histories that a player signs: a start, the turns played here, a vote, a claim."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from app.features.online.protocol.codes import code_of, match_of
from app.features.online.protocol.histories import (
    History,
    Mark,
    Vote,
    better,
    position_digest,
)
from app.features.online.protocol.proof import Verdict, claim_event, judge
from app.features.online.protocol.signing import Signatures
from app.features.online.protocol.tables import (
    DROPPED,
    Answer,
    Terms,
    goes_on,
    needs_seals,
    opening,
    people_in,
    sit_down,
)
from app.play.lineup import folded_name
from app.play.starting.new_games import Entrant, distinct_seats
from app.saves.participation import default_named
from app.saves.versions import shared_length
from pygame_core import Match, Seat
from pygame_core.header import LONGEST_NAME


class Signer(NamedTuple):
    """A member at one moment."""

    member: str
    key: str
    private_key: str
    now: int
    signatures: Signatures

    @property
    def key_in_marks(self) -> str:
        return "" if self.key == self.member else self.key


def started(
    terms: Terms,
    guests: Mapping[int, Answer],
    names: Mapping[str, str],
    bots: Mapping[int, str],
    host: Signer,
) -> History:
    """`guests` has the host too. `bots` fills some other seats, and the rest are dropped."""
    setup = match_of(terms.setup)
    empty = set() if goes_on(setup) else set(people_in(setup)) - {*guests, *bots}
    places = tuple(
        guests[seat].member if seat in guests else DROPPED if seat in empty else ""
        for seat in range(len(terms.seats))
    )
    seats = setup.header.seats if goes_on(setup) else _named(setup, places, names, bots)
    match = opening(setup, places, seats)
    history = History(places, "", (), (), tuple(sorted(guests.values())))
    seat = history.holders.index(host.member)
    if needs_seals(setup):
        seals = {answer.member: answer.seal for answer in guests.values()}
        sit_down(match, {n: seals[each] for n, each in enumerate(history.holders) if each}, seat)
        if match.roller != seat:
            match.append(match.reveal_event(seat, terms.dice_secret(host.private_key)) or "")
    mark = Mark(len(match.steps), seat, host.key_in_marks, host.now, len(match.steps))
    return _assembled(history, match, [_signed_mark(terms, history, match, mark, host)], ())


def _named(
    setup: Match, places: tuple[str, ...], names: Mapping[str, str], bots: Mapping[int, str]
) -> tuple[Seat, ...]:
    unnamed = default_named(setup.header.seats)
    entrants: list[Entrant] = []
    for seat, place in enumerate(places):
        offered = setup.header.seats[seat]
        if offered.bot:
            entrant = Entrant("" if seat in unnamed else offered.name, offered.bot)
        else:
            entrant = Entrant(names.get(place, ""), None if place else bots.get(seat))
        if entrant.name and folded_name(entrant.name) in {folded_name(e.name) for e in entrants}:
            name = f"{entrant.name[: LONGEST_NAME - 2].strip()} {len(entrants) + 1}"
            entrant = entrant._replace(name=name)
        if place != DROPPED:
            entrants.append(entrant)
    return distinct_seats(entrants)


def _signed_mark(terms: Terms, history: History, match: Match, mark: Mark, signer: Signer) -> Mark:
    about = position_digest(terms, history.places, match, mark.position)
    return signer.signatures.sign(mark, about, signer.private_key)


def _assembled(
    base: History, match: Match, marks: Iterable[Mark], votes: Iterable[Vote]
) -> History:
    """With no signature that a later one makes needless."""
    latest = tuple(sorted({(mark.seat, mark.key): mark for mark in sorted(marks)}.values()))
    marked = {base.holders[mark.seat] for mark in latest}

    def is_needed(position: int) -> bool:
        if position == len(match.steps):
            return True
        step = match.steps[position]
        is_own = any(mark.seat == step.seat and mark.position > position for mark in latest)
        return step.is_seat_event and (
            not is_own or any(m.position == position + 1 for m in latest)
        )

    one_each = {(vote.position, vote.seat): vote for vote in sorted(votes)}
    kept = tuple(vote for vote in one_each.values() if is_needed(vote.position))
    answers = tuple(a for a in base.answers if a.member not in marked or a.key != a.member)
    return History(base.places, code_of(match), latest, kept, answers)


def with_turns(
    terms: Terms, history: History, line: Match, help: tuple[str, ...], signer: Signer
) -> History:
    """`line` continues the history, and ends with an event of the signer's."""
    seat, signed, length = history.holders.index(signer.member), history.match(), len(line.steps)
    own = [mark for mark in history.marks if mark.seat == seat]
    was_late = any(history.reach(mark) < mark.position for mark in own[-1:])
    is_late = was_late or (signed.roller == seat and signer.now > history.time + terms.limit)
    in_time_up_to = max(map(history.reach, own), default=0) if is_late else length
    mark = Mark(length, seat, signer.key_in_marks, signer.now, in_time_up_to, help)
    marks = [*history.marks, _signed_mark(terms, history, line, mark, signer)]
    return _assembled(history, line, marks, history.votes)


def with_vote(terms: Terms, history: History, signer: Signer) -> History:
    """And with the claim, if the time is up or another player has voted too."""
    seat, match = history.holders.index(signer.member), history.match()
    length = len(match.steps)
    vote = Vote(length, seat, signer.key_in_marks, signer.now)
    about = position_digest(terms, history.places, match, length)
    votes = [*history.votes, signer.signatures.sign(vote, about, signer.private_key)]
    marks = list(history.marks)
    if history.voters(length) - {seat} or signer.now >= history.time + terms.limit:
        match.append(claim_event(match))
        help = tuple(sorted({aid for mark in marks if mark.seat == seat for aid in mark.help}))
        mark = Mark(length + 1, seat, signer.key_in_marks, signer.now, length + 1, help)
        marks.append(_signed_mark(terms, history, match, mark, signer))
    return _assembled(history, match, marks, votes)


def completed(terms: Terms, history: History, drafts: list[History]) -> History:
    """The best that these genuine histories prove between them.

    After turns that went by link, each player has signed for their own alone.
    """
    best = history
    for draft in drafts:
        match, marks, votes = draft.match(), list(draft.marks), list(draft.votes)
        for other in drafts:
            theirs = other.match()
            if (other.places, theirs.header) == (draft.places, match.header):
                shared = shared_length(match, theirs)
                marks += [mark for mark in other.marks if mark.position <= shared]
        whole = _assembled(draft, match, marks, votes)
        if judge(terms, whole) is Verdict.PROVED:
            best = better(best, whole)
    return best
