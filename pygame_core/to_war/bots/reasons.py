"""One true line about what a march achieves."""

from pygame_core.mind import Reason
from pygame_core.to_war.field import CELLS, FIRST_ROW
from pygame_core.to_war.rules import Path, ToWar, path_of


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
    return _what_happens(state, path)


def _breakthrough_column(state: ToWar, seat: int) -> str | None:
    """Where this player could break through if it were their turn."""
    return next((CELLS[cell][0] for cell in state.breakthroughs(seat)), None)


def _what_happens(state: ToWar, path: Path) -> Reason:
    (result, marcher, defender), cell = state.outcome(path), path[-1]
    if defender is None:
        code = "tw_guards" if cell in FIRST_ROW[state.mover] else "tw_advances"
        return Reason(code, {"unit": marcher.called, "cell": CELLS[cell]})
    if result == "loses":
        # A card that falls as it enters has moved nobody.
        return Reason("tw_gives_up" if path[1:] else "tw_spends", {"unit": marcher.called})
    code = "tw_defeats" if result == "wins" else "tw_trades"
    return Reason(code, {"unit": defender.called, "cell": CELLS[cell]})
