"""The mistakes that To War!'s lessons warn of."""

from pygame_core.to_war.bots.replies import can_break_through
from pygame_core.to_war.field import COLUMNS
from pygame_core.to_war.puzzles import COUNTABLE
from pygame_core.to_war.rules import ToWar, path_of


def habit(state: ToWar, better: str, worse: str) -> str | None:
    seat, ends = state.mover, (state.apply(better), state.apply(worse))
    if [can_break_through(end, 1 - seat) for end in ends] == [False, True]:
        return "tw_guard"
    if [bool(end.broke_through) or can_break_through(end, seat) for end in ends] == [True, False]:
        return "tw_threaten"
    wanted, played = (state.outcome(path_of(move)).result for move in (better, worse))
    if wanted == "wins" and played not in ("wins", "breaks"):
        return "tw_fight"
    if (wanted, played) == ("holds", "wins"):
        return "tw_patience"
    if _changes_column(better) and not _changes_column(worse):
        return "tw_aside"
    return "tw_count" if sum(map(len, state.reserves)) <= COUNTABLE else None


def _changes_column(move: str) -> bool:
    return len({cell % COLUMNS for cell in path_of(move)}) > 1
