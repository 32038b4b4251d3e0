"""People at their devices, playing through simulated relays with the site's own code."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from app import text
from app.drawing.board import Beat
from app.drawing.view import CHANCE
from app.features.online.allowance import Allowance
from app.features.online.room import Device, Room
from app.features.online.rooms import Rooms
from app.play.minds import Minds
from app.play.session import Session
from app.play.turn_loop import Steps, TurnLoop
from app.saves.library import Library
from app.saves.store import MemoryDisk, Store
from pygame_core import Match
from pygame_core.mind import finish
from wartable.bundler.languages import Strings, own_strings
from wartable.bundler.sources import installed_sources
from wartable.online.simulated_relays import SimulatedNetwork, SimulatedRelay, TurnedClock


class PageClock:
    """A page's timers end when it is closed."""

    def __init__(self, clock: TurnedClock) -> None:
        self._clock, self.is_open = clock, True

    def now(self) -> float:
        return self._clock.now()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        return self._clock.call_later(seconds, lambda: callback() if self.is_open else None)


class Player:
    """One tab. It stands in for the screens, and shows a game as soon as that starts."""

    pace = 0.0

    def __init__(self, world: "World", name: str, disk: MemoryDisk | None = None) -> None:
        self.world, self.name, self.disk = world, name, disk or MemoryDisk()
        self.network = SimulatedNetwork(name, world.clock, world.relays)
        self.library = Library(Store(self.disk))
        self._room: Room | None = None
        self.loop: TurnLoop | None = None
        self.load()

    @property
    def room(self) -> Room:
        assert self._room is not None
        return self._room

    @property
    def session(self) -> Session:
        assert self.room.session is not None
        return self.room.session

    @property
    def match(self) -> Match:
        return self.session.match

    def load(self) -> None:
        """Opens the page, at the room in which it was closed."""
        self._clock = PageClock(self.world.clock)
        self._minds = Minds(self._clock, lambda name, take: take(None))
        allowance = Allowance(self.library.store, self._clock, self.network.time)
        device = Device(self.library, self._clock, self._minds, self.network, allowance)
        self.rooms = Rooms(device, self._show_started_game)
        self.visit(self._room and self.rooms.get(self._room.id))

    def close(self) -> None:
        self._clock.is_open = False
        for relay in self.world.relays.values():
            for channel in list(relay.channels):
                if channel.network is self.network:
                    channel.close()

    def reload(self) -> None:
        self.close()
        self.load()
        self.world.wait()

    def visit(self, room: Room | None) -> None:
        if self.loop:
            self.loop.stop()
        self._room, self.loop = room, None
        session = room.session if room else None
        if session:
            session.on_saved = lambda split: self.room.changed_here()
            self.loop = TurnLoop(session, self._clock, self._minds, self._beats, self)
            self.loop.start()
        self.rooms.visit(room, session)

    def _show_started_game(self) -> None:
        if self._room and self._room.stored.slot and not self.loop and self._room.session:
            self.visit(self._room)

    @property
    def is_due(self) -> bool:
        return self.loop is not None and self.loop.awaits_choice and self._clock.is_open

    def choose(self, seconds: float = 0.5) -> None:
        """Makes one choice as a novice would, and lets time pass."""
        assert self.loop and self.is_due
        state, novice = self.match.state, self.match.game.mind().bot("novice")
        self.loop.choose(CHANCE if state.chance_due else finish(novice(state, Random(0))))
        self.world.wait(seconds)

    def play_turn(self, seconds_a_choice: float = 0.5) -> None:
        turn = self.match.state.turn
        self.choose(seconds_a_choice)
        while self.is_due and self.match.state.turn == turn:
            self.choose(seconds_a_choice)

    def rematch(self) -> None:
        self.visit(self.rooms.rematch(self.room, self.session))
        self.world.wait()

    @staticmethod
    def _beats(steps: Steps) -> Sequence[Beat]:
        return [Beat(len(steps), 0)]

    def show_position(self, new_steps: Steps) -> float:
        return 0.0

    def show_status(self) -> None:
        pass

    choice_is_due = settled = show_status


@cache
def _english() -> Strings:
    return own_strings(installed_sources().site)["en"]


class World:
    def __init__(self, relays: int = 1) -> None:
        text.use(_english())  # For default names.
        self.clock = TurnedClock()
        self.relays = {f"relay {number}": SimulatedRelay(self.clock) for number in range(relays)}
        self.relay = self.relays["relay 0"]

    def wait(self, seconds: float = 0.5) -> None:
        self.clock.advance(seconds)

    def host(self, match: Match, name: str = "Ann") -> Player:
        player = Player(self, name)
        player.visit(player.rooms.open_table(match, 0, allows_aids=False))
        self.wait()
        return player

    def guest(self, host: Player, name: str, watches: bool = False, wait: float = 0.5) -> Player:
        player = Player(self, name)
        player.visit(player.rooms.join(host.room.stored.invitation, None if watches else name))
        self.wait(wait)
        return player

    def table(self, match: Match) -> list[Player]:
        """A player for each person's seat, in the order of the seats."""
        host, *guests = [seat.name for seat in match.header.seats if not seat.bot]
        first = self.host(match, host)
        return [first, *(self.guest(first, name) for name in guests)]

    def play(self, players: Sequence[Player], turns: int = 1000, seconds: float = 0.5) -> None:
        """So many people's turns, or until nobody is due within two minutes."""
        for _ in range(turns):
            for _ in range(240):
                if due := next((player for player in players if player.is_due), None):
                    due.play_turn(seconds)
                    break
                self.wait()
            else:
                return
