"""Which games are open to analysis, and which of mine an analysis helps."""

from collections.abc import Collection, Iterator

from app.play.help.fair_play import table_allows_help
from app.play.seedless import without_seed
from app.play.session import Session
from app.saves.library import Library
from app.saves.save import Save, slot_for
from app.saves.versions import shared_length
from pygame_core import Match, State

MOST_COMPARED = 20
"""Of the running games that may have help and have had none. Each must be replayed."""
_TELLING_ROLLS = 3
"""So many equal rolls, deals or draws from the start are no coincidence."""


def why_closed(save: Save) -> str | None:
    """For a running game: a key under `analysis.closed`, or None if it is open to analysis."""
    if save.daily:
        return "daily"
    return None if table_allows_help(save) else "online"


def admit(library: Library, match: Match, slot: str | None, dates: Collection[str]) -> str | None:
    """Like `why_closed`, for any match. If it is open, the games that it helps are marked.

    `slot` is where the match is saved, and `dates` are the days whose battles are being fought.
    """
    header = match.header
    saves = [save for save in library.everything()[0] if save.game == header.game]
    finished_here = any(save.over and save.daily == header.daily for save in saves)
    if header.daily in dates and not match.over and not finished_here:
        return "daily"
    own_slots = {slot, slot_for(header.id or "")}
    running = [save for save in saves if not save.over]
    concerned = [*_concerned(running, match, own_slots)]
    if reason := next(filter(None, map(why_closed, concerned)), None):
        return reason
    for save in concerned:
        if save.participation.here and save.open_if_whole():
            Session.resume(library, save).note_help("hint")
    return None


def _concerned(running: list[Save], match: Match, slots: Collection[str | None]) -> Iterator[Save]:
    yield from (save for save in running if save.slot in slots)
    others = [s for s in running if s.slot not in slots and len(s.names) == match.state.players]
    closed = [save for save in others if why_closed(save)]
    unhelped = [save for save in others if not why_closed(save) and not save.helped]
    for save in closed + unhelped[:MOST_COMPARED]:
        mine = save.open_if_whole()
        if mine and _tells_of(match, mine):
            yield save


def _tells_of(match: Match, mine: Match) -> bool:
    """Whether a match is a copy of a running one: whole, cut short, played on or set up anew."""
    if mine.seed is not None and mine.seed == match.seed:
        return True
    if match.start != mine.start:
        is_set_up = any(option.key in match.game.position_keys for option in match.header.options)
        return is_set_up and bool(mine.state.board()) and _look(match.start) == _look(mine.state)
    copy, own = without_seed(match), without_seed(mine)
    shared = shared_length(copy, own)
    # A finished game may be the one that mine was forked from, and has left behind.
    if match.over and shared < len(own.steps):
        return False
    rolls = sum(step.before.chance_due for step in own.steps[:shared])
    seeds = match.header.seed, mine.header.seed
    is_alike = match.header.seats == mine.header.seats if None in seeds else seeds[0] == seeds[1]
    return rolls >= (1 if is_alike else _TELLING_ROLLS)


def _look(state: State) -> object:
    """What a position keeps when the players are renumbered: which places hold the same."""
    alike: dict[str, set[str]] = {}
    for place, content in state.board().items():
        alike.setdefault(str(content), set()).add(place)
    return set(map(frozenset, alike.values())), sorted(state.scores())
