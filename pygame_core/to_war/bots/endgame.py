"""The last three turns, solved however many marches there are.

Each player has at most one card left to draw, so nothing is left to chance. The last turn's
marches are never listed: only a march's last step changes the number of units.
"""

from collections.abc import Sequence

from pygame_core.mind import Assessment, Thinking, both_chances
from pygame_core.to_war.bots.features import TURNS
from pygame_core.to_war.bots.network import SURE, Network, field_in, lead_in, scores
from pygame_core.to_war.bots.successors import Stage
from pygame_core.to_war.field import FIRST_ROW
from pygame_core.to_war.rules import ToWar

FIRST_TURN = TURNS - 2
_SLICE = 64
"""Replies between pauses."""


def solve(state: ToWar, network: Network, searched: Assessment) -> Thinking[Assessment]:
    """Make a search's chances exact. Marches that prove equal keep the order that it gave them."""
    stage = Stage(network, network.piles_of(state))
    solved: dict[tuple[int, ...], float] = {}
    chances = dict(searched.moves)
    for move, estimate in searched.moves:
        # These are proven, and include each march that makes or allows a breakthrough.
        if estimate in (0, 1):
            continue
        yield
        field = network.field_of(state.apply(move))
        key = tuple(field)
        if key not in solved:
            solved[key] = 1 - (yield from _next_movers_share(stage, field))
        chances[move] = solved[key]
    moves = tuple(sorted(chances.items(), key=lambda item: -item[1]))
    return Assessment(both_chances(state.mover, moves[0][1]), moves, exact=True)


def _next_movers_share(stage: Stage, field: list[int]) -> Thinking[float]:
    network, card = stage.network, stage.draws[0][1]
    if stage.turn == TURNS:
        seats = [network.seats[unit] for unit in field]
        lead = seats.count(stage.seat) - seats.count(1 - stage.seat)
        return _share(lead + _best_gain(network, field, stage.seat, card))
    (last_card,) = (unit for unit in stage.piles if unit != card)
    replies = set(stage.results(field, card))
    yield
    best = 0.0
    for count, reply in enumerate(sorted(replies, key=lead_in, reverse=True), 1):
        lead = lead_in(reply)
        # The last march can only lessen the lead.
        if _share(lead) <= best:
            break
        if scores([reply]) != [-SURE]:
            gain = _best_gain(network, field_in(reply), 1 - stage.seat, last_card)
            best = max(best, _share(lead - gain))
        if count % _SLICE == 0:
            yield
    return best


def _best_gain(network: Network, field: Sequence[int], seat: int, card: int) -> int:
    """The most that a march adds to the lead in units, for a player who has no breakthrough."""
    seats, attacks, counters = network.seats, network.attacks, network.counters
    marchers: list[tuple[int, tuple[int, ...]]] = [(card, FIRST_ROW[seat])]
    pushed, gain = set(), 0
    for unit, cells in marchers:
        for cell in cells:
            occupant = field[cell]
            if seats[occupant] == seat:
                if cell not in pushed:
                    pushed.add(cell)
                    marchers.append((occupant, network.steps[occupant][cell]))
            elif not occupant or attacks[unit] == counters[occupant]:
                gain = 1
            elif attacks[unit] > counters[occupant]:
                return 2
    return gain


def _share(lead: int) -> float:
    return 1.0 if lead > 0 else 0.0 if lead else 0.5
