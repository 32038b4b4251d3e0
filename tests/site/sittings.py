"""A game at a table with no browser: a turn loop, a coach, and a clock that the test turns."""

from app.games import board_for
from app.play.help.coach import Coach
from app.play.minds import Minds
from app.play.session import Session
from app.play.turn_loop import TurnLoop
from app.saves.settings import Settings
from pygame_core import read_game
from tests.site.devices import Clock, new_library, saved

MOTION = 0.25


class Table:
    """Stands in for the play screen, and notes what it is told."""

    def __init__(self, game, mine=None, pace=1.0, seen=None, settings=()):
        """`game` is a record, a match or a session."""
        self.clock, self.pace = Clock(), pace
        if not isinstance(game, Session):
            game = saved(new_library(), read_game(game) if isinstance(game, str) else game, mine)
        self.session, self.library = game, game._library
        self.match, self.settings = self.session.match, Settings(self.library.store)
        for name in settings:
            self.settings[name] = "on"
        self.downloads, self.shown, self.warnings, self.settlings = [], [], [], 0
        self.minds = minds = Minds(self.clock, lambda name, take: self.downloads.append(take))
        board = board_for(self.match.game.name)
        self.loop = TurnLoop(self.session, self.clock, minds, board.beats, self, seen)
        self.coach = Coach(
            self.session, self.loop, self.clock, minds, self.settings, self, board.has_odds
        )
        self.loop.start()

    @property
    def stored(self):
        return self.library.get(self.session.slot).open()

    def show_position(self, new_steps):
        self.coach.reset()
        self.shown.append((self.clock.time, [step.event for step in new_steps]))
        return MOTION

    def choice_is_due(self):
        self.coach.attend()

    def settled(self):
        self.settlings += 1

    def warned(self, move, advice):
        self.warnings.append(move)

    def show_status(self):
        pass

    advised = show_status
