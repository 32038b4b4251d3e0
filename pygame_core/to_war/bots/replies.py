"""What the player who draws next can do, card by card. All of it follows from the rules alone."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import reduce
from math import inf

from pygame_core.mind import Thinking
from pygame_core.to_war.rules import ToWar, spell_march

_MOST_MARCHES = 3000
"""Tried in the search for a threat that cannot be stopped; beyond this, none is claimed."""


def draws(state: ToWar) -> Iterator[tuple[ToWar, int]]:
    """The position after each kind of card, and how many such cards there are."""
    for card, copies in Counter(state.reserves[state.mover]).items():
        yield state.apply(f"draw {card.name}"), copies


def draw_of(drawn: ToWar) -> str:
    assert drawn.drawn
    return f"draw {drawn.drawn.name}"


def played(state: ToWar, events: Iterable[str]) -> ToWar:
    return reduce(ToWar.apply, events, state)


def marches(drawn: ToWar) -> Iterator[ToWar]:
    return (drawn.apply(spell_march(path)) for path in drawn.paths())


def can_break_through(state: ToWar, seat: int) -> bool:
    """Between turns: whether a player would, given the next one."""
    return not state.over and bool(state.reserves[seat] and state.breakthroughs(seat))


def victims(state: ToWar) -> Thinking[Counter[int]]:
    """For each cell, with how many cards the mover can defeat the enemy on it."""
    cards: Counter[int] = Counter()
    for drawn, copies in draws(state):
        cells = set()
        for count, path in enumerate(drawn.paths()):
            if drawn.outcome(path).result == "wins":
                cells.add(path[-1])
            if count % 16 == 0:
                yield
        cards.update(dict.fromkeys(cells, copies))
    return cards


def can_afford_attack(state: ToWar, cell: int) -> Thinking[bool]:
    """Whether the mover can defeat the enemy on a cell, and not be broken through for it."""
    for drawn, _ in draws(state):
        for path in drawn.paths():
            if path[-1] == cell and drawn.outcome(path).result == "wins":
                yield
                if not can_break_through(drawn.apply(spell_march(path)), 1 - state.mover):
                    return True
    return False


def parries(state: ToWar) -> Thinking[int]:
    """With how many cards the mover can leave the enemy without a breakthrough."""
    cards = 0
    for drawn, copies in draws(state):
        for after in marches(drawn):
            yield
            if not can_break_through(after, 1 - state.mover):
                cards += copies
                break
    return cards


def winning_threats(state: ToWar) -> Thinking[int | None]:
    """With how many cards the mover can make a threat that no card stops; None if unknown."""
    cards = tried = 0
    for drawn, copies in draws(state):
        for after in marches(drawn):
            yield
            tried += 1
            if tried > _MOST_MARCHES:
                return None
            if not can_break_through(after, state.mover):
                continue
            for answer in (answer for card, _ in draws(after) for answer in marches(card)):
                yield
                tried += 1
                if not can_break_through(answer, state.mover):
                    break
            else:
                cards += copies
                break
    return cards


def best_line(state: ToWar) -> Thinking[tuple[str, ...]]:
    """The rest of the game if both play for the widest lead. Each has at most one card left."""
    if state.over:
        return ()
    ((drawn, _),) = draws(state)
    lines: dict[Hashable, tuple[str, ...]] = {}
    for move in map(spell_march, drawn.paths()):
        yield
        after = drawn.apply(move)
        if (key := (after.field, after.broke_through)) not in lines:
            lines[key] = draw_of(drawn), move, *(yield from best_line(after))
    return max(lines.values(), key=lambda line: _lead(played(state, line), state.mover))


def best_end(state: ToWar) -> Thinking[ToWar]:
    return played(state, (yield from best_line(state)))


def _lead(end: ToWar, seat: int) -> float:
    if end.broke_through:
        return inf if end.broke_through.seat == seat else -inf
    return end.scores()[seat] - end.scores()[1 - seat]
