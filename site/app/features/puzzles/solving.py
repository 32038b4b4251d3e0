"""One question from the first look to the explanation: what is on the board, and when."""

from enum import Enum
from typing import Protocol

from app.clock import Clock, Routine, Runner
from app.features.puzzles.attempt import Attempt
from app.features.puzzles.hint import Hint, hint_for
from app.features.puzzles.solution import Solution, solve
from app.play.minds import WHILE_ADVICE_WAITS, Minds
from pygame_core import Match
from pygame_core.mind import Assessment
from pygame_core.puzzles import Question, question

# Seconds at normal speed.
_TO_SEE_A_MISS = 1.0
_TO_SEE_THE_MARKS = 1.4
_TO_FOLLOW = 0.5
_POLL_SECONDS = 0.03


class Phase(Enum):
    ASKING = "asking"
    JUDGING = "judging"
    """My move is on the board, and the mind is still thinking."""
    MISSED = "missed"
    """My wrong move is on the board, and is about to be taken back."""
    SHOWING = "showing"
    EXPLAINING = "explaining"


class Watcher(Protocol):
    @property
    def pace(self) -> float:
        """How fast things go on by themselves; 0 is without pauses."""

    def show(self) -> float:
        """Something has changed. Returns the seconds that the board's motion takes."""


class Solving:
    def __init__(
        self, attempt: Attempt, clock: Clock, minds: Minds, watcher: Watcher, one_try: bool = False
    ) -> None:
        """With `one_try`, a wrong move is followed by the solution."""
        self.attempt, self._minds, self._watcher, self._one_try = attempt, minds, watcher, one_try
        self._thinking, self._acting = Runner(clock), Runner(clock)
        self.phase = Phase.EXPLAINING if attempt.ending else Phase.ASKING
        self.line: tuple[str, ...] = ()
        """The events on the board beyond the question."""
        self.marked: str | None = None
        """A move that is pointed out in the question's position."""
        self.advice: Assessment | None = None
        self.question: Question | None = None
        """Known with `advice`."""
        self.solution: Solution | None = None
        self._hint: Hint | None = None

    def start(self) -> None:
        if self.attempt.task.match.state.legal():
            self._thinking.start(self._think())
        if self.attempt.ending:
            self.phase = Phase.EXPLAINING
            self._acting.start(self._explain_again())

    def stop(self) -> None:
        self._thinking.stop()
        self._acting.stop()

    def hurry(self) -> None:
        self._acting.hurry()

    @property
    def can_act(self) -> bool:
        return self.phase is Phase.ASKING and not self.attempt.task.match.state.over

    @property
    def answers(self) -> tuple[str, ...]:
        """Empty while they are not known."""
        return self.attempt.task.answers or (self.question.answers if self.question else ())

    @property
    def figures(self) -> Assessment | None:
        """None while there are none, or if mere estimates contradict a shipped answer."""
        return self.advice if self.advice and self.advice.best in self.answers else None

    @property
    def odds_of_draw(self) -> float:
        """After the best move, once that is known."""
        return self.figures.odds_of_draw(self.figures.best) if self.figures else 0.0

    @property
    def cannot_win(self) -> bool:
        """Whether a draw is all that best play can bring."""
        return bool(self.figures and 0 < 2 * self.figures.moves[0][1] == self.odds_of_draw)

    @property
    def hint(self) -> Hint | None:
        """From when it is asked for and known, until the attempt ends."""
        if self.attempt.ending or not (self.attempt.hinted and self.answers):
            return None
        match = self.attempt.task.match
        if self._hint is None:
            self._hint = hint_for(match.game, match.state, self.answers)
        return self._hint

    @property
    def right_move(self) -> str | None:
        """Mine if I found one. None until the attempt has ended."""
        known = self.attempt.found or next(iter(self.answers), None)
        return known if self.attempt.ending else None

    def on_board(self) -> Match:
        match = self.attempt.task.match.copy()
        for event in self.line:
            match.append(event)
        return match

    def choose(self, move: str) -> None:
        if not self.can_act:
            return
        self.line, self.phase = (move,), Phase.JUDGING
        if self.answers:
            self._judge(move)
        self._acting.start(self._respond(move, self._watcher.show()))

    def take_hint(self) -> None:
        if self.can_act and self.attempt.task.match.state.legal():
            self.attempt.take_hint()
            self._watcher.show()

    def give_up(self) -> None:
        if not self.attempt.ending and self.phase is not Phase.JUDGING:
            self.attempt.give_up()
            self.line, self.phase = (), Phase.SHOWING
            self._watcher.show()
            self._acting.start(self._reveal())

    def look_back(self) -> None:
        """To the question with its answer marked, or from there through the solution again."""
        if self.phase is not Phase.EXPLAINING or not self.solution:
            return
        if self.marked:
            self._acting.start(self._play_out(self.solution.line))
        else:
            self._acting.stop()
            self.line, self.marked = (), self.solution.line[0]
            self._watcher.show()

    def _think(self) -> Routine[None]:
        match = self.attempt.task.match
        mind = yield from self._minds.ready(match, WHILE_ADVICE_WAITS)
        advice = yield from mind.assess(match.state)
        self.advice, self.question = advice, question(match.game, match.state, advice)
        is_news = self.attempt.last_miss or self.attempt.hinted or self.cannot_win
        if is_news and not self.attempt.ending:
            self._watcher.show()

    def _judge(self, move: str) -> None:
        self.attempt.answer(move, move in self.answers)
        if self._one_try and not self.attempt.ending:
            self.attempt.give_up()
        self.phase = Phase.SHOWING if self.attempt.found else Phase.MISSED

    def _respond(self, move: str, motion: float) -> Routine[None]:
        if self.phase is Phase.JUDGING:
            yield from self._wait_for_advice()
            self._judge(move)
            self._watcher.show()
        yield self._pause(motion, _TO_FOLLOW if self.attempt.found else _TO_SEE_A_MISS)
        if self.attempt.found:
            yield from self._finish(move)
        elif self.attempt.ending:
            yield from self._reveal()
        else:
            self.line, self.phase = (), Phase.ASKING
            self._watcher.show()

    def _reveal(self) -> Routine[None]:
        while (move := self.right_move) is None:
            yield _POLL_SECONDS
        self.line, self.marked, self.phase = (), move, Phase.SHOWING
        yield self._pause(self._watcher.show(), _TO_SEE_THE_MARKS)
        yield from self._play_out((move,))
        yield from self._finish(move)

    def _finish(self, move: str) -> Routine[None]:
        if self.advice is None:
            # A slow download must not stand between me and the next puzzle.
            self.phase = Phase.EXPLAINING
            self._watcher.show()
        self.solution = yield from self._solve(move)
        # Nor must the rest of a long line.
        self.phase = Phase.EXPLAINING
        yield self._pause(self._watcher.show(), _TO_SEE_THE_MARKS)
        yield from self._play_out(self.solution.line)

    def _explain_again(self) -> Routine[None]:
        while (move := self.right_move) is None:
            yield _POLL_SECONDS
        self.line = (move,)
        self._watcher.show()
        self.solution = yield from self._solve(move)
        self.line = self.solution.line
        self._watcher.show()

    def _solve(self, move: str) -> Routine[Solution]:
        yield from self._wait_for_advice()
        task, advice = self.attempt.task, self.figures
        if advice is None:
            return Solution((move,))
        worse = self.attempt.last_miss or task.played
        return (yield from solve(task.match.game, task.match.state, advice, move, worse))

    def _play_out(self, line: tuple[str, ...]) -> Routine[None]:
        self.marked = None
        while len(self.line) < len(line):
            self.line = line[: len(self.line) + 1]
            yield self._pause(self._watcher.show(), _TO_FOLLOW)

    def _wait_for_advice(self) -> Routine[None]:
        while self.advice is None:
            yield _POLL_SECONDS

    def _pause(self, motion: float, seconds: float) -> float:
        pace = self._watcher.pace
        return pace and motion + seconds / pace
