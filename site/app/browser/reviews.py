"""Reviews, worked out between frames."""

from collections.abc import Callable

from app.browser.minds import ready_mind
from app.browser.tasks import think
from app.saves.library import Library
from pygame_core import Match
from pygame_core.review import Review, review

# The last review, since a daily score and then its review are asked for in turn.
_latest: list[tuple[object, Review]] = []


async def review_game(
    match: Match, progress: Callable[[float], None], library: Library, slot: str | None
) -> Review:
    """The costs go into the save in `slot`, for My record."""
    key = (match.start, match.events)
    if not _latest or _latest[0][0] != key:
        await ready_mind(match)
        _latest[:] = [(key, await think(review(match, progress)))]
    result = _latest[0][1]
    if slot is not None:
        library.note_costs(slot, [account.cost for account in result.accounts], result.exact)
    return result
