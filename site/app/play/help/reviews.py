"""Reviews, worked out between frames."""

from collections.abc import Callable

from app.clock import Routine
from app.play.minds import WHILE_ADVICE_WAITS, Minds
from app.saves.library import Library
from app.saves.save import Save
from pygame_core import Match
from pygame_core.review import Review, review


def accuracies(review: Review) -> tuple[int | None, ...]:
    """For each seat, or None if it never had a choice."""
    chose = {decision.seat for decision in review.decisions}
    seats = range(len(review.accounts))
    return tuple(round(review.accuracy(seat)) if seat in chose else None for seat in seats)


class Reviews:
    def __init__(
        self, minds: Minds, library: Library, noted: Callable[[Save, Match, Review], None]
    ) -> None:
        """`noted` is told of each finished game whose sums have been saved."""
        self._minds, self._library, self._noted = minds, library, noted
        # Kept, since a daily score and then its review are asked for in turn.
        self._latest: tuple[object, Review] | None = None

    def of(
        self,
        match: Match,
        slot: str | None,
        progress: Callable[[float], None],
        overdue: Callable[[], None] = lambda: None,
    ) -> Routine[Review]:
        """Its sums go into the save in `slot`.

        `overdue` is as in `Minds.ready`.
        """
        mind = yield from self._minds.ready(match, WHILE_ADVICE_WAITS, overdue)
        key = (match.start, match.events, mind.missing_data(match.start))
        if self._latest is None or self._latest[0] != key:
            self._latest = key, (yield from review(match, progress))
        result = self._latest[1]
        if slot is not None:
            costs = [account.cost for account in result.accounts]
            self._library.note_review(slot, costs, accuracies(result), result.exact)
            if isinstance(save := self._library.get(slot), Save) and save.over:
                self._noted(save, match, result)
        return result
