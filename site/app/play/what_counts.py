"""The one rule on which games count, which may have help, and what looking or advice costs.

A cost is worked out without changing anything, so that the player can be asked before `pay`.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple, Protocol

from app.play.copies import is_copy
from app.play.today import battle_seed, first_attempt, noted_attempt
from app.saves.attempts import Attempt, attempt_key, rolls_in
from app.saves.library import Library
from app.saves.participation import Origin, Participation
from app.saves.save import Save, Terms, slot_for, terms_of
from app.saves.versions import with_help
from pygame_core import Match

MOST_COMPARED = 20
"""Of the running games that may have help and have had none. Each must be replayed."""
_PLAYED_FROM_THE_START = Origin.OWN, Origin.INVITED, Origin.DAILY


class Played(Protocol):
    slot: str
    match: Match
    participation: Participation


def counts(save: Save) -> bool:
    """For results: I played it from the usual start, alone at this screen, and not as practice."""
    return save.participation.you is not None and _is_original(save.participation, save.terms)


def shows_accuracy(save: Save) -> bool:
    return counts(save) and not save.helped


def proves_rank(save: Save) -> bool:
    """Whether a win shows that I can beat its bots."""
    return shows_accuracy(save) and save.with_terms().terms == Terms.USUAL


def earns_day(game: Played) -> bool:
    """Of a finished game, towards the streak. Resigning before my first move earns none."""
    here, match = game.participation.here, game.match
    moved = (step.is_move and step.before.mover in here for step in match.steps)
    return bool(here) and (match.state.over or any(moved))


def gets_score(library: Library, game: Played) -> bool:
    """Whether it is this device's first attempt at a daily battle."""
    header = game.match.header
    if game.participation.origin is not Origin.DAILY or header.daily is None:
        return False
    return first_attempt(library, header.game, header.daily).is_of(game.slot, game.match)


def _is_original(part: Participation, terms: str) -> bool:
    return part.origin in _PLAYED_FROM_THE_START and terms != Terms.POSITION


def table_allows_help(part: Participation) -> bool:
    """While its game runs."""
    return part.online is None or part.online.allows_aids


class Cost(NamedTuple):
    closed: str = ""
    """Why it cannot be had at any price: `daily` or `online`."""
    helped: tuple[Save, ...] = ()
    """The running games that it marks as played with help."""
    battle: tuple[str, str] | None = None
    """The game and date of the daily battle that it turns into practice."""
    is_asked: bool = False
    """Whether the player has something to lose, and may not expect it."""


def cost_of_looking(
    library: Library, match: Match, slot: str | None, dates: Collection[str]
) -> Cost:
    """`slot` is where the match is saved, and `dates` are the days whose battles are being fought.

    A fork or an edited record does not name its day, so the seeds of `dates` are tried too.
    """
    header = match.header
    same_seed = (date for date in dates if battle_seed(header.game, date) == header.seed)
    date = next(same_seed, header.daily)
    if date is None:
        return Cost()
    first = noted_attempt(library, header.game, date)
    if first is None:
        return Cost(battle=(header.game, date), is_asked=date in dates)
    is_part_of_it = slot_for(header.id or "") == first.slot and rolls_in(match) <= first.rolls
    if first.ending or not first.slot or slot == first.slot or is_part_of_it:
        return Cost()
    return Cost(battle=(header.game, date), is_asked=True)


def cost_of_advice(
    library: Library, match: Match, slot: str | None, dates: Collection[str]
) -> Cost:
    """Of a review, analysis, a verdict on a position, or playing on from one."""
    header, own = match.header, library.get(slot) if slot else None
    if isinstance(own, Save) and own.over and _is_original(own.participation, own.terms):
        return Cost()
    if header.daily in dates and not match.over:
        saves = library.everything()[0]
        if not any(s.over and (s.game, s.daily) == (header.game, header.daily) for s in saves):
            return Cost("daily")
    concerned = [*_concerned(_running(library, match), match, slot)]
    if reason := next(filter(None, map(_why_closed, concerned)), None):
        return Cost(reason)
    helped = tuple(save for save in concerned if save.participation.here)
    at_stake = (s for s in helped if not s.helped and _is_original(s.participation, s.terms))
    is_surprise = any(save.slot != slot for save in at_stake)
    looking = cost_of_looking(library, match, slot, dates)
    return looking._replace(helped=helped, is_asked=looking.is_asked or is_surprise)


def is_closed_copy(library: Library, game: Played) -> bool:
    """Whether aids at its own board would help in another game, which may have none."""
    if _is_original(game.participation, terms_of(game.match)):
        return False
    closed = [save for save in _running(library, game.match) if _why_closed(save)]
    return any(save.slot != game.slot for save in _concerned(closed, game.match, None))


def cost_of_aids(library: Library, game: Played) -> Cost:
    """To the games of which it is a copy."""
    if _is_original(game.participation, terms_of(game.match)):
        return Cost()
    others = [save for save in _running(library, game.match) if save.slot != game.slot]
    return Cost(helped=tuple(_concerned(others, game.match, None)))


def pay(library: Library, cost: Cost) -> None:
    if cost.battle:
        library.store.set(attempt_key(*cost.battle), Attempt().text())
    # Read anew, as the game may have gone on while the player made up their mind.
    for save in (library.get(each.slot) for each in cost.helped):
        if isinstance(save, Save) and (match := save.open_if_whole()):
            match.relabel(with_help(match.header, "hint"))
            library.put(save.relabelled(match))


def _why_closed(running: Save) -> str:
    if running.participation.origin is Origin.DAILY:
        return "daily"
    return "" if table_allows_help(running.participation) else "online"


def _running(library: Library, match: Match) -> list[Save]:
    return [s for s in library.everything()[0] if s.game == match.game.name and not s.over]


def _concerned(running: list[Save], match: Match, slot: str | None) -> Iterator[Save]:
    slots = {slot, slot_for(match.header.id or "")}
    yield from (save for save in running if save.slot in slots)
    others = [s for s in running if s.slot not in slots and len(s.names) == match.state.players]
    closed = [save for save in others if _why_closed(save)]
    # A fork looks like the game that it came from, and does not count anyway.
    unhelped = [
        save
        for save in others
        if not (_why_closed(save) or save.helped or save.participation.origin is Origin.FORK)
    ]
    for save in closed + unhelped[:MOST_COMPARED]:
        mine = save.open_if_whole()
        if mine and is_copy(match, mine):
            yield save
