"""The daily battle: one seed a day for each game, scored on decisions alone."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from app.play.session import Session
from app.play.starting.new_games import NewGame, against_bot
from app.saves.attempts import Attempt, attempt_key, read_attempt, rolls_in
from app.saves.library import Library
from app.saves.participation import Origin
from app.saves.save import Save, slot_for
from pygame_core import GAMES, Header, Match
from pygame_core.review import Review

PLAYER = 0
_MARKS = 10
_SQUARES = "🟩🟨🟧🟥"
_RANKS = {"best": 0, "good": 0, "slip": 1, "mistake": 2, "blunder": 3}


def _seed(game: str, date: str) -> int:
    return crc32(f"{game} {date}".encode())


def daily_game(game: str, date: str, name: str) -> NewGame:
    seed = _seed(game, date)
    header = Header(game, (), seed, GAMES[game].standard_options(seed), daily=date)
    match, participation = against_bot(header, name, "master", Origin.DAILY)
    # It begins unaided, whatever is usual.
    return NewGame(match, participation._replace(aids=frozenset()))


def _saves_of(library: Library, game: str, date: str) -> list[Save]:
    return [save for save in library.everything()[0] if (save.game, save.daily) == (game, date)]


def first_attempt(library: Library, game: str, date: str) -> Attempt:
    """For a day that has been seen. If nothing is noted yet, its oldest save is the first."""
    key = attempt_key(game, date)
    attempt = read_attempt(library.store.get(key))
    if attempt is None:
        attempt = Attempt()
        for save in _saves_of(library, game, date)[-1:]:
            if save.participation.origin is Origin.DAILY and (match := save.open_if_whole()):
                attempt = Attempt(save.slot).after(match)
        library.store.set(key, attempt.text())
    return attempt


def own_daily(library: Library, game: str, date: str) -> Save | None:
    """The day's battle as it was begun here; of several, the first attempt."""
    own = [s for s in _saves_of(library, game, date) if s.participation.origin is Origin.DAILY]
    first = first_attempt(library, game, date).slot if own else ""
    return min(own, key=lambda save: save.slot != first, default=None)


def note_seen(library: Library, match: Match, slot: str | None, dates: Iterable[str]) -> bool:
    """Any game that is shown, with its slot if it is saved. Returns whether that cost the score.

    A fork or an edited record does not name its day, so the seeds of `dates` are tried too.
    """
    header = match.header
    same_seed = (date for date in dates if _seed(header.game, date) == header.seed)
    date = next(same_seed, header.daily)
    if date is None:
        return False
    first = first_attempt(library, header.game, date)
    if first.ending or not first.slot or slot == first.slot:
        return False
    if slot_for(header.id or "") == first.slot and rolls_in(match) <= first.rolls:
        return False
    library.store.set(attempt_key(header.game, date), Attempt().text())
    return True


def gets_score(library: Library, session: Session) -> bool:
    header = session.match.header
    if session.participation.origin is not Origin.DAILY or header.daily is None:
        return False
    return first_attempt(library, header.game, header.daily).is_of(session.slot, session.match)


class DailyScore(NamedTuple):
    accuracy: int
    good: int
    decisions: int
    marks: str
    """The game in up to ten squares, each coloured by the worst decision in its stretch."""


def daily_score(review: Review) -> DailyScore:
    ranks = [_RANKS[decision.grade] for decision in review.decisions if decision.seat == PLAYER]
    count = min(_MARKS, len(ranks))
    bounds = [len(ranks) * mark // max(count, 1) for mark in range(count + 1)]
    marks = "".join(_SQUARES[max(ranks[start:end])] for start, end in pairwise(bounds))
    return DailyScore(round(review.accuracy(PLAYER)), ranks.count(0), len(ranks), marks)
