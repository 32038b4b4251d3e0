"""My answers to one question. Each is noted as it is given, so a reload undoes none."""

from collections.abc import Callable

from app.features.puzzles.answers import Outcome, asked_of
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.request import DATE
from app.features.puzzles.stored.mistakes import own_mistakes
from app.features.puzzles.task import Task, mistake_task, shipped_task
from app.saves import schema
from app.saves.store import PREFIX, Store, fingerprint, read_object, write_object
from app.saves.streak import Moment, note_day, streak, this_moment
from pygame_core.puzzles import PuzzleSet, position_id

_ENDINGS = {outcome.value: outcome for outcome in (Outcome.RIGHT, Outcome.SHOWN)}
_DATE = schema.or_else(schema.where(str, DATE.fullmatch), "")


def _opened(stored: dict[str, object]) -> int | None:
    return schema.or_else(schema.nullable(schema.whole()), None)(stored.get("opened"))


class Draft:
    """What this tab has open at an address. It lasts for its day, and a sitting past midnight."""

    def __init__(
        self, drafts: Store, address: str, today: str, now: Callable[[], Moment] = this_moment
    ) -> None:
        self._drafts, self._today, self._now = drafts, today, now
        self._key = f"{PREFIX}puzzle.{fingerprint(address)}"

    def read(self) -> dict[str, object]:
        stored = read_object(self._drafts.get(self._key))
        is_todays = (stored.get("date") or stored.get("day")) == self._today
        return stored if is_todays or self._now().sitting_from(_opened(stored)) else {}

    def write(self, fields: dict[str, object]) -> None:
        self._drafts.set(self._key, write_object({"day": self._today, **fields}))

    def remove(self) -> None:
        self._drafts.remove(self._key)

    def task(self, found: PuzzleSet, store: Store, game: str) -> Task | None:
        stored = self.read()
        if puzzle := found.by_id.get(str(stored.get("id"))):
            return shipped_task(puzzle, _DATE(stored.get("date")))
        mistakes = own_mistakes(store, game) if stored else []
        return next((mistake_task(m) for m in mistakes if asked_of(m).id == stored.get("id")), None)


class Attempt:
    def __init__(
        self, task: Task, store: Store, draft: Draft, now: Callable[[], Moment] = this_moment
    ) -> None:
        self.task, self.draft, self._store, self._now = task, draft, store, now
        self.progress = PuzzleProgress(store, task.match.game.name, now)
        self.misses = 0
        self.last_miss: str | None = None
        self.ending: Outcome | None = None
        self.found: str | None = None
        """The right move that I played."""
        self.rating_change = 0
        self._opened = now().seconds
        self._restore()
        self.catch_up()

    def _restore(self) -> None:
        stored, legal = self.draft.read(), self.task.match.state.legal()
        if stored.get("id") != self.task.id:
            return
        self._opened = _opened(stored) or self._opened
        misses, change = stored.get("misses"), stored.get("change")
        if isinstance(misses, int) and isinstance(change, int):
            self.misses, self.rating_change = misses, change
            self.last_miss = next((move for move in legal if move == stored.get("miss")), None)
            self.found = next((move for move in legal if move == stored.get("found")), None)
            self.ending = _ENDINGS.get(str(stored.get("ending"))) if legal else None

    def catch_up(self) -> None:
        """A day's puzzle is answered once, in whichever tabs or copies."""
        if self.task.asked and self.task.date:
            self.progress.adopt_copy(self.task.asked)
        if result := self.task.date and self.progress.daily(self.task.date):
            self.misses, self.ending = max(self.misses, result.wrong), result.ending or self.ending

    def answer(self, move: str, is_right: bool) -> None:
        if is_right:
            self.found, self.ending = move, Outcome.RIGHT
        else:
            self.misses, self.last_miss = self.misses + 1, move
        self._note(Outcome.RIGHT if is_right else Outcome.WRONG)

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
            {
                "id": self.task.id,
                "date": self.task.date,
                "opened": self._opened,
                "misses": self.misses,
                "miss": self.last_miss,
                "found": self.found,
                "ending": self.ending and self.ending.value,
                "change": self.rating_change,
            }
        )
