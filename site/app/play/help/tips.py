"""What a newcomer is told once: a game's goal, and each rule as it first comes to matter."""

from collections.abc import Callable, Mapping, Sequence

from app.play.session import Session
from app.saves.library import Library
from app.saves.participation import Origin
from app.saves.settings import Settings
from pygame_core import State
from pygame_core.match import Chance, Step

GOAL = "goal"


def _setting(game: str, tip: str) -> str:
    """One for each tip, so that tabs and backups add to each other's."""
    return f"told-{game}-{tip}"


def note_told(settings: Settings, game: str, tip: str) -> None:
    if not settings[_setting(game, tip)]:
        settings[_setting(game, tip)] = "yes"


class Tips:
    """At most one a turn. It stays through a roll, and goes with the move."""

    def __init__(
        self,
        session: Session,
        library: Library,
        settings: Settings,
        tips_at: Callable[[State], Mapping[str, str]],
    ) -> None:
        self._session, self._library, self._settings = session, library, settings
        self._game, self._tips_at = session.match.game.name, tips_at
        self._told_at = session.match.state
        self._turn: int | None = None
        self.shown = ""
        """The name of the tip."""

    def words(self) -> str:
        """Of any tip but the goal."""
        return self._tips_at(self._told_at).get(self.shown, "") if self.shown else ""

    def attend(self) -> bool:
        """A person here must choose. Returns whether that brings a tip."""
        session, state = self._session, self._session.match.state
        if state.turn == self._turn or session.match.chance is Chance.REAL:
            return False
        self._turn = state.turn
        names = [GOAL] if self._wants_goal() else session.may_have_help and self._tips_at(state)
        for name in names or ():
            if self._is_new(name):
                note_told(self._settings, self._game, name)
                self.shown, self._told_at = name, state
                return True
        return False

    def position_changed(self, new_steps: Sequence[Step[State]]) -> None:
        if not (new_steps and all(step.is_chance for step in new_steps)):
            self.shown = ""

    def _is_new(self, name: str) -> bool:
        return not self._settings[_setting(self._game, name)]

    def _wants_goal(self) -> bool:
        """Before a first move against bots. Among people it would hide whose turn it is."""
        session, here = self._session, self._session.here
        is_alone = len(here) == 1 and not session.match.header.by_link
        if not (self._is_new(GOAL) and is_alone and session.participation.origin is Origin.OWN):
            return False
        if any(step.is_move and step.before.mover in here for step in session.match.steps):
            return False
        saves = self._library.everything()[0]
        if any(save.game == self._game and save.over for save in saves):
            note_told(self._settings, self._game, GOAL)
        return self._is_new(GOAL)
