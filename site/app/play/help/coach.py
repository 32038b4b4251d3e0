"""The aids during a game: odds, hints and the tutor. Each is off until it is asked for."""

from typing import NamedTuple, Protocol

from app.clock import Clock, Routine, Runner
from app.drawing.view import CHANCE
from app.play.minds import WHILE_ADVICE_WAITS, WHILE_PLAY_WAITS, Minds
from app.play.session import Session
from app.play.turn_loop import TurnLoop
from app.saves.settings import Settings
from pygame_core.match import Chance
from pygame_core.mind import Assessment
from pygame_core.review import is_blunder

_USUAL_AIDS = ("odds", "tutor")
"""These are also settings, from which a new game takes them."""


class Overruled(NamedTuple):
    """A move that was played in spite of the tutor."""

    position: int
    move: str
    advice: Assessment


class Pupil(Protocol):
    def advised(self) -> None:
        """The coach's hint, or what it is busy with, has changed."""

    def warned(self, move: str, advice: Assessment) -> None:
        """The tutor has stopped a move. Chosen again, it is played."""


class Coach:
    def __init__(
        self,
        session: Session,
        loop: TurnLoop,
        clock: Clock,
        minds: Minds,
        settings: Settings,
        pupil: Pupil,
        has_odds: bool,
    ) -> None:
        self._session, self._loop, self._minds = session, loop, minds
        self._settings, self._pupil, self._has_odds = settings, pupil, has_odds
        self._hinting, self._checking = Runner(clock), Runner(clock)
        self._usual = frozenset(aid for aid in _USUAL_AIDS if settings[aid] == "on")
        if session.match.chance is Chance.REAL and "hint" in session.match.header.help:
            self._usual |= {"hint", "odds"}
        self._overruled: Overruled | None = None
        self.reset()

    def reset(self) -> None:
        """The position has changed."""
        self._hinting.stop()
        self._checking.stop()
        self._warned: dict[str, Assessment] = {}
        self.hint: Assessment | None = None
        self.is_thinking = self.is_checking = self.waits_for_data = False

    @property
    def _aids(self) -> frozenset[str]:
        chosen = self._session.participation.aids
        if not self._session.may_have_help:
            return frozenset()
        return self._usual if chosen is None else chosen

    def is_on(self, aid: str) -> bool:
        return aid in self._aids and (aid != "odds" or self._has_odds)

    @property
    def has_decision(self) -> bool:
        return self._loop.awaits_choice and not self._session.match.state.chance_due

    @property
    def overruled(self) -> Overruled | None:
        """Until the next choice, or until it is taken back."""
        last = self._overruled
        return last if last and last.position < len(self._session.match.steps) else None

    def attend(self) -> None:
        """Do what is switched on, if there is a decision to help with."""
        if self.has_decision and self.is_on("odds"):
            self._session.note_help("odds")
        if self.is_on("hint"):
            self.ask()

    def toggle(self, aid: str) -> None:
        session = self._session
        session.take_part(session.participation._replace(aids=self._aids ^ {aid}))
        if aid in _USUAL_AIDS:
            self._settings[aid] = "on" if self.is_on(aid) else "off"
        elif not self.is_on(aid):
            self.reset()
        self.attend()

    def ask(self) -> None:
        is_wanted = self.has_decision and not self.hint and not self.is_thinking
        if is_wanted and self._session.may_have_help:
            self.is_thinking = True
            self._hinting.start(self._give_hint())
            self._pupil.advised()

    def choose(self, event: str) -> None:
        """Plays a person's choice, once the tutor has seen it if it is on."""
        if self.is_checking:
            return
        advice, position = self._warned.get(event), len(self._session.match.steps)
        self._overruled = advice and Overruled(position, event, advice)
        watched = self.is_on("tutor") and self.has_decision and event != CHANCE
        if watched and event not in self._warned:
            self.is_checking = True
            self._checking.start(self._check(event))
            self._pupil.advised()
        else:
            self._loop.choose(event)

    def _assess(self, patience: float) -> Routine[Assessment]:
        match = self._session.match
        mind = yield from self._minds.ready(match, patience, self._note_overdue_data)
        self.waits_for_data = False
        return (yield from mind.assess(match.state))

    def _note_overdue_data(self) -> None:
        self.waits_for_data = True
        self._pupil.advised()

    def _give_hint(self) -> Routine[None]:
        self.hint = yield from self._assess(WHILE_ADVICE_WAITS)
        self.is_thinking = False
        self._session.note_help("hint")
        self._pupil.advised()

    def _check(self, move: str) -> Routine[None]:
        advice = yield from self._assess(WHILE_PLAY_WAITS)
        self.is_checking = False
        self._session.note_help("tutor")
        # Saving may have brought another tab's moves.
        yield None
        if is_blunder(advice.cost(move), advice.exact):
            self._warned[move] = advice
            self._pupil.warned(move, advice)
        else:
            self._loop.choose(move)
