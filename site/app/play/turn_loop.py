"""Everything that happens without a tap: bots, rolls, forced moves and catching up.

Someone else's turn is played to its end first, and then shown at a pace that can be followed.
So a bot's turn and a friend's look alike, and the board can lag behind the match.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Protocol

from app.clock import Clock, Routine, Runner
from app.drawing.board import Beat
from app.drawing.view import CHANCE
from app.play.history import ends_turn
from app.play.minds import Minds
from app.play.session import Next, Session, Source
from pygame_core import State
from pygame_core.match import Step

Steps = Sequence[Step[State]]

# Seconds at normal speed, after things have stopped moving.
_BEFORE_A_ROLL = 0.1
_TO_READ_A_ROLL = 0.5
_TO_READ_A_FORCED_MOVE = 0.9
_AFTER_MY_TURN = 0.2
_TO_TAKE_BACK = 1.5
_TO_READ_OF_A_SEAT = 0.9
# With this, several bots together take about as long as one does in a duel.
_HASTE_FOR_EACH_BOT = 0.75

_BY_ITSELF = {Next.CHANCE: Source.SEED, Next.BOT: Source.BOT, Next.FORCED: Source.RULES}


def _is_forced_throw(steps: Steps) -> bool:
    """Whether these end in a roll and the only move that it left, which are shown as one."""
    return len(steps) > 1 and steps[-2].is_chance and len(steps[-1].before.legal()) == 1


class Display(Protocol):
    @property
    def pace(self) -> float:
        """How fast play goes on by itself; 0 is without pauses."""

    def show_position(self, new_steps: Steps) -> float:
        """Draws the position after `TurnLoop.shown` events. Returns the seconds of its motion."""

    def show_status(self) -> None:
        """What the loop is waiting for has changed."""

    def choice_is_due(self) -> None:
        """A person here must choose. The board may still be moving."""

    def settled(self) -> None:
        """Nothing more happens by itself."""


class TurnLoop:
    def __init__(
        self,
        session: Session,
        clock: Clock,
        minds: Minds,
        beats: Callable[[Steps], Sequence[Beat]],
        display: Display,
        seen: int | None = None,
    ) -> None:
        """`seen` is how many events the player knows already; the rest are shown first."""
        self._session, self._clock, self._minds = session, clock, minds
        self._beats, self._display = beats, display
        self._match = session.match
        self._runner = Runner(clock)
        self._rested_at = 0.0
        self._skipping = False
        self.shown = len(self._match.steps) if seen is None else seen
        """How many events the board shows."""
        self.haste = 1.0
        """How many times faster than the pace the steps on show move."""
        self.waits_for_data = False
        self.follows_another_tab = False
        """Two tabs must not both move the bots, so this one waits until it is used again."""

    @property
    def is_behind(self) -> bool:
        return self.shown < len(self._match.steps)

    @property
    def awaits_choice(self) -> bool:
        return not self.is_behind and self._session.next() is Next.CHOICE

    @property
    def is_held_up(self) -> bool:
        """Whether play would go on by itself, if this were not the other tab."""
        return self.follows_another_tab and self._session.next() in _BY_ITSELF

    def start(self) -> None:
        self._session.on_events = self._events_changed
        self._rest(0, self._rest_after(self._match.steps[: self.shown][-1:]))
        self._runner.start(self._run())

    def stop(self) -> None:
        self._session.on_events = lambda source, position: None
        self._runner.stop()

    def choose(self, event: str) -> None:
        """A person's choice in the position on show: an event, or `CHANCE`."""
        if self.awaits_choice:
            events = self._session.throw() if event == CHANCE else [event]
            self._session.accept(Source.PERSON, self.shown, events)

    def hurry(self) -> None:
        """Ends the present pause, and takes play back from another tab."""
        self._rested_at = 0.0
        self._runner.hurry()
        if self.follows_another_tab:
            self.follows_another_tab = False
            self._display.show_status()
            self._runner.start(self._run())

    def skip(self) -> None:
        """Hurries until someone here has a move to look at."""
        self._skipping = True
        self.hurry()

    def _events_changed(self, source: Source, position: int) -> None:
        if source in _BY_ITSELF.values():
            return
        self._runner.stop()
        self._skipping = self.waits_for_data = False
        self.haste = 1.0
        self.follows_another_tab = source is Source.TAB
        if source is not Source.LINK:
            new_steps, self.shown = self._match.steps[position:], len(self._match.steps)
            self._rest(self._display.show_position(new_steps), self._rest_after(new_steps))
        elif position < self.shown:
            self.shown = position
            self._display.show_position(())
        if not self.is_held_up:
            self._runner.start(self._run())

    def _run(self) -> Routine[None]:
        session = self._session
        while True:
            while self.is_behind:
                yield from self._show_turn()
            self.haste = 1.0
            if session.next() not in (Next.CHANCE, Next.BOT):
                self._skipping = False
            if session.next() not in _BY_ITSELF:
                break
            if session.next() is Next.FORCED or session.dice_are_final:
                # This may yet be taken back, or must be read before it is played.
                yield from self._wait()
            yield from self._play_on()
        if self.awaits_choice:
            self._display.choice_is_due()
        yield from self._wait()
        self._display.settled()

    def _play_on(self) -> Routine[None]:
        """One event of a person's turn, or the rest of a bot's."""
        match, session = self._match, self._session
        turn, level = match.state.turn, session.bot_in(match.state.mover)
        while (upcoming := session.next()) in _BY_ITSELF and match.state.turn == turn:
            position, state = len(match.steps), match.state
            if upcoming is Next.BOT:
                events = [(yield from self._bots_move(level or ""))]
            else:
                events = session.throw() if upcoming is Next.CHANCE else [state.legal()[0]]
            session.accept(_BY_ITSELF[upcoming], position, events)
            yield None
            if level is None:
                return

    def _bots_move(self, level: str) -> Routine[str]:
        exact = self._session.participation.online is not None
        mind = yield from self._minds.for_bot(self._match, level, exact, self._note_overdue_data)
        self.waits_for_data = False
        return (yield from mind.bot(level)(self._match.state, self._session.bot_generator()))

    def _note_overdue_data(self) -> None:
        self.waits_for_data = True
        self._display.show_status()

    def _show_turn(self) -> Routine[None]:
        """The next steps that are not shown yet, as far as they belong to one turn."""
        unseen = self._match.steps[self.shown :]
        # Values are shown with what follows them.
        values = len(list(takewhile(lambda step: step.is_silent, unseen[:-1])))
        first = unseen[values].before
        turn = list(
            takewhile(lambda s: s.before.turn == first.turn and not s.is_aside, unseen[values:])
        )
        is_watched = turn and first.turn and first.mover not in self._session.here
        beats = self._beats(turn) if is_watched else [Beat(1 + _is_forced_throw(turn[:2]), 0)]
        self.haste = self._haste_of(first.mover) if is_watched else 1.0
        for count, rest in [Beat(len(turn), beats[-1].rest)] if self.haste > 1 else beats:
            count, values = count + values, 0
            yield from self._wait()
            at_once = self._skipping or not self._display.pace
            new_steps = self._match.steps[self.shown : None if at_once else self.shown + count]
            self.shown += len(new_steps)
            seconds = self._display.show_position(new_steps)
            self._rest(seconds, rest if is_watched else self._rest_after(new_steps))
            if at_once:
                return

    def _haste_of(self, seat: int) -> float:
        """Where bots outnumber people they play briskly, so that a turn comes round in time."""
        seats = range(self._match.state.players)
        bots = [each for each in seats if self._session.bot_in(each)]
        people = len(seats) - len(bots)
        return max(1, _HASTE_FOR_EACH_BOT * len(bots) / people) if people and seat in bots else 1

    def _rest_after(self, steps: Steps) -> float:
        """After steps that were played at this screen."""
        session = self._session
        if session.dice_are_final and not self.is_behind and session.undo_position() is not None:
            return _TO_TAKE_BACK
        if not self.is_behind and session.next() is Next.FORCED:
            return _TO_READ_A_FORCED_MOVE
        if not steps or self.awaits_choice:
            return 0.0
        if steps[-1].is_news:
            return _TO_READ_OF_A_SEAT
        if ends_turn(steps[-1]):
            return _AFTER_MY_TURN
        is_move = steps[-1].is_move and not _is_forced_throw(steps)
        return _BEFORE_A_ROLL if is_move else _TO_READ_A_ROLL

    def _rest(self, motion: float, rest: float) -> None:
        pace = self._display.pace * self.haste
        self._rested_at = self._clock.now() + (motion + rest / pace if pace else 0)

    def _wait(self) -> Routine[None]:
        yield 0 if self._skipping else self._rested_at - self._clock.now()
