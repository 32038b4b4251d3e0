"""My progress at one game's puzzles. Each question reads the store, so other tabs are seen."""

from collections.abc import Callable
from typing import NamedTuple

from app.features.puzzles import rating as puzzle_rating
from app.features.puzzles.answers import (
    COPY,
    ENDINGS,
    UNRATED,
    Answer,
    Asked,
    Outcome,
    asked_of,
    read_answer,
)
from app.features.puzzles.rating import ThemeScore
from app.features.puzzles.stored.mistakes import Mistake, own_mistakes
from app.saves.progress_logs import answers_in
from app.saves.store import Store
from app.saves.streak import LocalTime, local_time, note_day

RETURNS_AFTER = (1, 3, 7)
"""Days until a failed puzzle is due: after the failure, and after each success since."""
MOST_TRIES = 9


class DailyResult(NamedTuple):
    wrong: int
    """Wrong answers before the end, up to `MOST_TRIES`."""
    ending: Outcome | None
    """`RIGHT` or `SHOWN`; None while the puzzle is open."""
    hinted: bool = False


class PuzzleProgress:
    def __init__(self, store: Store, game: str, now: Callable[[], LocalTime] = local_time) -> None:
        self._store, self._game, self._now = store, game, now
        self._answer_facts = answers_in(game)
        self._text: str | None = None
        self._all: list[Answer] = []
        self._answers: list[Answer] = []

    def answers(self) -> list[Answer]:
        """The earliest first, without those to copies."""
        self._with_copies()
        return self._answers

    def _with_copies(self) -> list[Answer]:
        text = self._store.get(self._answer_facts.key)
        if text != self._text:
            facts = self._answer_facts.parse(text) or ()
            self._text, self._all = text, list(filter(None, map(read_answer, facts)))
            self._answers = [answer for answer in self._all if answer.asked.theme != COPY]
        return self._all

    def note(self, asked: Asked, outcome: Outcome, since: int | None = None) -> None:
        """For every answer, as it is given. Those that would change nothing are not stored.

        `since` is when the puzzle was opened.
        """
        answer = self._answer(asked, outcome)
        if read_answer(answer._replace(order=0, day=0).fact()) is None:
            raise ValueError(f"{asked} cannot be stored")
        if self._matters(answer):
            self._answer_facts.add(self._store, answer.fact())
        if outcome is Outcome.RIGHT:
            note_day(self._store, self._now(), since)

    def _answer(self, asked: Asked, outcome: Outcome) -> Answer:
        now = self._now()
        latest = max((answer.order for answer in self._with_copies()), default=0)
        return Answer(max(now.seconds, latest + 1), now.day, asked, outcome)

    def note_copy(self, id: str, outcome: Outcome) -> None:
        """Of a position from a link. If the set has it, it can no longer be rated."""
        if outcome not in self._in_copies(id):
            self._answer_facts.add(
                self._store, self._answer(Asked(id, UNRATED, COPY), outcome).fact()
            )

    def _in_copies(self, id: str) -> list[Outcome]:
        copy = Asked(id, UNRATED, COPY)
        return [answer.outcome for answer in self._with_copies() if answer.asked == copy]

    def adopt_copy(self, asked: Asked) -> None:
        """A miss, a hint or the solution in a copy is one in the day's puzzle too."""
        for outcome in self._in_copies(asked.id):
            result = self.daily(asked.daily)
            if result and result.ending:
                return
            is_known_miss = outcome is Outcome.WRONG and result and result.wrong
            if outcome is not Outcome.RIGHT and not is_known_miss:
                self.note(asked, outcome)

    def _matters(self, answer: Answer) -> bool:
        asked = answer.asked
        if asked.daily:
            wrong, ending, hinted = self.daily(asked.daily) or DailyResult(0, None)
            if ending is None and answer.outcome is Outcome.HINTED:
                return not hinted
            if ending is None:
                return answer.outcome is not Outcome.WRONG or wrong < MOST_TRIES
        earlier = [each for each in self.answers() if each.asked.id == asked.id]
        if not earlier:
            return True
        if earlier[-1].day == answer.day:
            return False
        return answer.outcome is not Outcome.RIGHT or _due_day(earlier) is not None

    def ratings(self) -> list[int]:
        """Before the first rated puzzle, and after each."""
        return puzzle_rating.ratings(self.rated())

    def rated(self) -> list[Answer]:
        return puzzle_rating.rated(self._with_copies())

    def rating(self) -> int:
        return self.ratings()[-1]

    def level(self) -> int:
        """The one that suits me."""
        return puzzle_rating.level_for(self.rating())

    def themes(self) -> list[ThemeScore]:
        return puzzle_rating.theme_scores(self.rated())

    def weakest_theme(self) -> ThemeScore | None:
        return puzzle_rating.weakest(self.themes())

    def seen(self) -> dict[str, int]:
        """For each puzzle's id, the order of its last stored answer: the lowest is longest ago."""
        return {answer.asked.id: answer.order for answer in self.answers()}

    def due(self) -> list[str]:
        """The ids of failed puzzles of the set that are to come back now, the longest due first."""
        return [asked.id for asked in self._due() if asked.level != UNRATED]

    def has_come_back(self, id: str) -> bool:
        """Whether I missed a puzzle before today, and had yet to learn it when today began."""
        today = self._now().day
        earlier = [each for each in self.answers() if each.asked.id == id and each.day != today]
        return bool(earlier) and _due_day(earlier) is not None

    def is_due_tomorrow(self, id: str) -> bool:
        history = [each for each in self.answers() if each.asked.id == id]
        return bool(history) and _due_day(history) == self._now().day + 1

    def _due(self) -> list[Asked]:
        histories: dict[str, list[Answer]] = {}
        for answer in self.answers():
            histories.setdefault(answer.asked.id, []).append(answer)
        today = self._now().day
        due = [
            (day, history[-1].asked)
            for history in histories.values()
            # An answer from beyond tomorrow was given by a wrong clock, and must not wait for it.
            if (day := _due_day(history)) is not None
            and (day <= today or history[-1].day > today + 1)
        ]
        return [asked for _, asked in sorted(due)]

    def daily(self, date: str) -> DailyResult | None:
        """None if that day's puzzle has had no answer."""
        outcomes = [answer.outcome for answer in self.answers() if answer.asked.daily == date]
        ending = next((each for each in outcomes if each in ENDINGS), None)
        before = outcomes[: outcomes.index(ending)] if ending else outcomes
        wrong = min(before.count(Outcome.WRONG), MOST_TRIES)
        return DailyResult(wrong, ending, Outcome.HINTED in before) if outcomes else None

    def mistakes_waiting(self) -> list[Mistake]:
        """Those that I have not answered yet, and those that I failed and are due."""
        resting = self.seen().keys() - {asked.id for asked in self._due()}
        kept = own_mistakes(self._store, self._game)
        return [mistake for mistake in kept if asked_of(mistake).id not in resting]


def _due_day(history: list[Answer]) -> int | None:
    """Of one puzzle. Only a day's first answer tells whether I knew it."""
    successes, day = len(RETURNS_AFTER), None
    for answer in history:
        if answer.day != day:
            successes = successes + 1 if answer.outcome is Outcome.RIGHT else 0
            day = answer.day
    return history[-1].day + RETURNS_AFTER[successes] if successes < len(RETURNS_AFTER) else None
