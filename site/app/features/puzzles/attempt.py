"""My answers to one question. Each is noted as it is given, so a reload undoes none."""

from collections.abc import Callable
from typing import NamedTuple

from app.features.puzzles.answers import ENDINGS, Outcome, asked_of
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.request import DATE, PER_LESSON
from app.features.puzzles.stored.mistakes import own_mistakes
from app.features.puzzles.task import Task, mistake_task, shipped_task
from app.saves import schema
from app.saves.store import PREFIX, Store, fingerprint
from app.saves.streak import LocalTime, local_time, note_day, streak
from pygame_core.puzzles import PuzzleSet, position_id


class StoredAttempt(NamedTuple):
    """An attempt, as a reload finds it."""

    id: str
    day: str
    """When it was written."""
    opened: int | None = None
    date: str = ""
    number: int = 0
    misses: int = 0
    miss: str | None = None
    found: str | None = None
    ending: Outcome | None = None
    hinted: bool = False
    change: int = 0


_DATE = schema.or_else(schema.where(str, DATE.fullmatch), "")
_MOVE = schema.or_else(schema.nullable(schema.text(200)), None)
_STORED = schema.fields(
    StoredAttempt,
    id=schema.text(40),
    day=_DATE,
    opened=schema.or_else(schema.nullable(schema.whole()), None),
    date=_DATE,
    number=schema.whole(0, PER_LESSON),
    misses=schema.whole(),
    miss=_MOVE,
    found=_MOVE,
    ending=schema.nullable(schema.member(Outcome)),
    hinted=schema.flag,
    change=schema.whole(-1000, 1000),
)


class AttemptDraft:
    """What this tab has open at an address. It lasts for its day, and a sitting past midnight."""

    def __init__(
        self, drafts: Store, address: str, today: str, now: Callable[[], LocalTime] = local_time
    ) -> None:
        self._drafts, self.today, self._now = drafts, today, now
        self._key = f"{PREFIX}puzzle.{fingerprint(address)}"

    def read(self) -> StoredAttempt | None:
        kept = schema.parse(_STORED, self._drafts.get(self._key))
        if kept is None or (kept.date or kept.day) == self.today:
            return kept
        return kept if self._now().sitting_from(kept.opened) else None

    def write(self, kept: StoredAttempt) -> None:
        self._drafts.set(self._key, schema.write(kept))

    def remove(self) -> None:
        self._drafts.remove(self._key)

    def task(self, found: PuzzleSet, store: Store, game: str) -> Task | None:
        if (kept := self.read()) is None:
            return None
        if puzzle := found.by_id.get(kept.id):
            return shipped_task(puzzle, kept.date)._replace(number=kept.number)
        mistakes = own_mistakes(store, game)
        return next((mistake_task(m) for m in mistakes if asked_of(m).id == kept.id), None)


class Attempt:
    def __init__(
        self,
        task: Task,
        store: Store,
        draft: AttemptDraft,
        now: Callable[[], LocalTime] = local_time,
    ) -> None:
        self.task, self.draft, self._store, self._now = task, draft, store, now
        self.progress = PuzzleProgress(store, task.match.game.name, now)
        self.misses = 0
        self.last_miss: str | None = None
        self.ending: Outcome | None = None
        self.found: str | None = None
        """The right move that I played."""
        self.hinted = False
        self.rating_change = 0
        self._opened = now().seconds
        self._restore()
        self.catch_up()

    def _restore(self) -> None:
        kept, legal = self.draft.read(), self.task.match.state.legal()
        if kept is None or kept.id != self.task.id:
            return
        self._opened = kept.opened or self._opened
        self.misses, self.rating_change, self.hinted = kept.misses, kept.change, kept.hinted
        self.last_miss = kept.miss if kept.miss in legal else None
        self.found = kept.found if kept.found in legal else None
        self.ending = kept.ending if legal and kept.ending in ENDINGS else None

    def catch_up(self) -> None:
        """A day's puzzle is answered once, in whichever tabs or copies."""
        if self.task.asked and self.task.date:
            self.progress.adopt_copy(self.task.asked)
        if result := self.task.date and self.progress.daily(self.task.date):
            self.misses, self.ending = max(self.misses, result.wrong), result.ending or self.ending
            self.hinted |= result.hinted

    def answer(self, move: str, is_right: bool) -> None:
        if is_right:
            self.found, self.ending = move, Outcome.RIGHT
        else:
            self.misses, self.last_miss = self.misses + 1, move
        self._note(Outcome.RIGHT if is_right else Outcome.WRONG)

    def take_hint(self) -> None:
        if not (self.hinted or self.ending):
            self.hinted = True
            self._note(Outcome.HINTED)

    def give_up(self) -> None:
        self.ending = Outcome.SHOWN
        self._note(Outcome.SHOWN)

    def _note(self, outcome: Outcome) -> None:
        if self.task.asked:
            before = self.progress.rating()
            self.progress.note(self.task.asked, outcome, self._opened)
            self.rating_change += self.progress.rating() - before
        else:
            match = self.task.match
            self.progress.note_copy(position_id(match.game, match.state), outcome)
            if outcome is Outcome.RIGHT:
                note_day(self._store, self._now(), self._opened)
        self.keep()

    @property
    def is_in_sitting(self) -> bool:
        return self._now().sitting_from(self._opened) is not None

    def streak(self) -> int:
        """The days in a row, if the day that this counts for is among them."""
        moments = self._now(), self._now().sitting_from(self._opened)
        return max(streak(self._store, moment).earned for moment in moments if moment)

    def keep(self) -> None:
        """For a reload. Until midnight has passed, each sign of life begins the sitting anew."""
        now = self._now()
        if (now.sitting_from(self._opened) or now).day == now.day:
            self._opened = now.seconds
        self.draft.write(
            StoredAttempt(
                id=self.task.id,
                day=self.draft.today,
                opened=self._opened,
                date=self.task.date,
                number=self.task.number,
                misses=self.misses,
                miss=self.last_miss,
                found=self.found,
                ending=self.ending,
                hinted=self.hinted,
                change=self.rating_change,
            )
        )
