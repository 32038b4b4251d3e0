"""The order in which a result lists the players."""

from collections.abc import Sequence

from pygame_core import Match


def ranking(match: Match, winners: Sequence[int]) -> list[int]:
    """The seats from the first to the last, with ties broken as the rules break them."""
    rank, out = match.game.rank, match.seating.out
    return sorted(
        range(match.state.players),
        key=lambda seat: (seat in winners, seat not in out, rank(match.state, seat)),
        reverse=True,
    )
