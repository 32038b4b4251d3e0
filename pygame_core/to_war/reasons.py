"""One true line about what a march achieves."""

from pygame_core.mind import Reason
from pygame_core.to_war.field import CELLS, FIRST_ROW
from pygame_core.to_war.rules import ToWar, path_of


def reason(state: ToWar, move: str) -> Reason:
    """The most pressing thing that is true of a legal march."""
    after = state.apply(move)
    seat, path = state.mover, path_of(move)
    if after.broke_through:
        return Reason("tw_breaks_through", {"column": CELLS[path[-1]][0]})
    if after.over:
        winners = after.winners()
        code = "tw_ends_level" if len(winners) > 1 else "tw_ends_ahead"
        own, other = after.scores()[seat], after.scores()[1 - seat]
        return Reason(code if seat in winners else "tw_ends_behind", {"own": own, "other": other})
    if column := _breakthrough_column(after, 1 - seat):
        return Reason("tw_allows", {"column": column})
    if column := _breakthrough_column(state, 1 - seat):
        return Reason("tw_stops", {"column": column})
    if after.reserves[seat] and (column := _breakthrough_column(after, seat)):
        return Reason("tw_threatens", {"column": column})
    return _what_happens(state, after, path[-1])


def _breakthrough_column(state: ToWar, seat: int) -> str | None:
    """Where this player could break through if it were their turn."""
    for path in state._replace(mover=seat).paths():
        piece = state.field[path[-1]]
        if piece and piece.seat == seat:
            return CELLS[path[-1]][0]
    return None


def _what_happens(state: ToWar, after: ToWar, cell: int) -> Reason:
    found, left = state.field[cell], after.field[cell]
    if found is None:
        assert left
        code = "tw_guards" if cell in FIRST_ROW[state.mover] else "tw_advances"
        return Reason(code, {"unit": left.unit.name, "cell": CELLS[cell]})
    if left == found:
        fallen = after.discards[state.mover][-1]
        return Reason("tw_gives_up", {"unit": fallen.name})
    code = "tw_defeats" if left else "tw_trades"
    return Reason(code, {"unit": found.unit.name, "cell": CELLS[cell]})
