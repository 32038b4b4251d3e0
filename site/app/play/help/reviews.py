"""Reviews, worked out between frames, and ahead of time where they are slow."""

from collections.abc import Callable

from app.clock import Routine
from app.play.help.judgements import Judgements, TextCache, name_of
from app.play.minds import WHILE_ADVICE_WAITS, Minds
from app.saves.library import Library
from app.saves.save import Save
from pygame_core import Match
from pygame_core.review import Decision, Review, review

_LOOK_AGAIN_SECONDS = 0.25


def accuracies(review: Review) -> tuple[int | None, ...]:
    """For each seat, or None if it never had a choice."""
    chose = {decision.seat for decision in review.decisions}
    seats = range(len(review.accounts))
    return tuple(round(review.accuracy(seat)) if seat in chose else None for seat in seats)


class Reviews:
    def __init__(
        self,
        minds: Minds,
        library: Library,
        noted: Callable[[Save, Match, Review], None],
        cache: TextCache | None = None,
    ) -> None:
        """`noted` is told of each finished game whose sums have been saved."""
        self._minds, self._library, self._noted = minds, library, noted
        self._cache = cache
        self._judgements: Judgements | None = None
        # Kept, since a daily score and then its review are asked for in turn.
        self._latest: tuple[object, Review] | None = None

    def of(
        self,
        match: Match,
        slot: str | None,
        progress: Callable[[float], None],
        overdue: Callable[[], None] = lambda: None,
        graded: Callable[[Decision], None] = lambda _: None,
    ) -> Routine[Review]:
        """Its sums go into the save in `slot`.

        `overdue` is as in `Minds.ready`, and `graded` as in `review`.
        """
        mind = yield from self._minds.ready(match, WHILE_ADVICE_WAITS, overdue)
        key = (match.start, match.events, mind.missing_data(match.start))
        if self._latest is None or self._latest[0] != key:
            self._latest = key, (yield from self._review(match, progress, graded))
        result = self._latest[1]
        if slot is not None:
            costs = [account.cost for account in result.accounts]
            self._library.note_review(slot, costs, accuracies(result), result.exact)
            if isinstance(save := self._library.get(slot), Save) and save.over:
                self._noted(save, match, result)
        return result

    def prepare(self, match: Match, is_idle: Callable[[], bool]) -> Routine[None]:
        """Judges what has been played, in steps so short that no tap waits for one.

        Never the position of a game that goes on, so nothing that is kept helps to play it.
        """
        if not match.game.is_slow_to_judge:
            return
        yield from _only_while(is_idle, self._judge_the_past(match.copy()))

    def _judge_the_past(self, match: Match) -> Routine[None]:
        kept = yield from self._kept(match)
        keys = kept.keys(match)
        for position, key in enumerate(keys):
            if kept.lacks(key) and (match.over or match.state_at(position) != match.state):
                yield from kept.of(match, position, key)
        yield None
        kept.keep(keys)

    def _kept(self, match: Match) -> Routine[Judgements]:
        if self._judgements is None or self._judgements.name != name_of(match):
            self._judgements = Judgements(match, self._cache)
        kept = self._judgements
        yield from kept.fetched()
        return kept

    def _review(
        self, match: Match, progress: Callable[[float], None], graded: Callable[[Decision], None]
    ) -> Routine[Review]:
        if not match.game.is_slow_to_judge:
            return (yield from review(match, progress, graded=graded))
        kept = yield from self._kept(match)
        keys = kept.keys(match)
        result = yield from review(match, progress, lambda at: kept.of(match, at, keys[at]), graded)
        kept.keep(keys)
        return result


def _only_while(is_idle: Callable[[], bool], work: Routine[None]) -> Routine[None]:
    while True:
        while not is_idle():
            yield _LOOK_AGAIN_SECONDS
        try:
            yield next(work) or 0
        except StopIteration:
            return
