"""Recognises a running game without its id: cut short, played on or set up anew."""

from app.play.seedless import without_seed
from app.saves.versions import shared_length
from pygame_core import Match, State

_TELLING_ROLLS = 3
"""So many equal rolls, deals or draws from the start are no coincidence."""


def is_copy(match: Match, running: Match) -> bool:
    if running.seed is not None and running.seed == match.seed:
        return True
    if match.start != running.start:
        is_set_up = any(option.key in match.game.position_keys for option in match.header.options)
        has_pieces = bool(running.state.board())
        return is_set_up and has_pieces and _look(match.start) == _look(running.state)
    copy, own = without_seed(match), without_seed(running)
    shared = shared_length(copy, own)
    # A finished game may be the one that the running one was forked from, and has left behind.
    if match.over and shared < len(own.steps):
        return False
    rolls = sum(step.before.chance_due for step in own.steps[:shared])
    seeds = match.header.seed, running.header.seed
    is_alike = match.header.seats == running.header.seats if None in seeds else seeds[0] == seeds[1]
    return rolls >= (1 if is_alike else _TELLING_ROLLS)


def _look(state: State) -> object:
    """What a position keeps when the players are renumbered: which places hold the same."""
    alike: dict[str, set[str]] = {}
    for place, content in state.board().items():
        alike.setdefault(str(content), set()).add(place)
    return set(map(frozenset, alike.values())), sorted(state.scores())
