"""People at their devices, who play through simulated relays with the site's own code."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from random import Random, SystemRandom
from unittest.mock import patch

from app import text
from app.features.online.device.club import Club
from app.features.online.device.clubs import Clubs
from app.features.online.device.game import OnlineGame
from app.features.online.protocol.links import Invitation, read_link
from app.features.online.protocol.tables import WEEK
from app.features.online.stored import STORED_KINDS
from app.play.arrival import arrive
from app.play.session import Next, Session, Source
from app.play.starting.new_games import Entrant, seats_for
from app.saves.backup import restore, write_backup
from app.saves.library import Library
from app.saves.store import MemoryDisk, Store
from pygame_core import GAMES, Header, Match
from pygame_core.link import read_saved, write_fragment
from pygame_core.mind import finish
from wartable.bundler.languages import Strings, own_strings
from wartable.bundler.sources import installed_sources
from wartable.online.simulated_network import Internet

_SOURCES = {
    Next.CHOICE: Source.PERSON,
    Next.FORCED: Source.RULES,
    Next.CHANCE: Source.SEED,
    Next.BOT: Source.BOT,
}


class Person:
    """One tab of one device. It stands in for the screens, and is in one club."""

    def __init__(self, world: "World", name: str, disk: MemoryDisk | None = None) -> None:
        self.world, self.name, self.disk = world, name, disk or MemoryDisk()
        self.load()

    def load(self) -> None:
        self.library = Library(Store(self.disk))
        self.page = self.world.internet.open_page(self.name, self.library.store)
        self.clubs = Clubs(self.library, self.page, self.page.transport, lambda: None)
        self._shown: tuple[OnlineGame, Session] | None = None

    def close(self) -> None:
        self.page.close()

    def reload(self) -> None:
        self.close()
        self.load()
        self.world.wait()

    @property
    def club(self) -> Club:
        return self.clubs.all()[-1]

    @property
    def me(self) -> str:
        return self.club.me

    def game(self, of: OnlineGame | str) -> OnlineGame:
        """This device's, given anyone's."""
        game = self.clubs.game(of if isinstance(of, str) else of.id)
        assert game is not None, f"{self.name} has not heard of the game"
        return game

    def open(self, of: OnlineGame | str) -> Session:
        """Puts a game's board on screen."""
        game = self.game(of)
        if self._shown is None or self._shown[0] is not game:
            self.clubs.show(None)
            session = game.session()
            session.on_saved = lambda split: game.moved()
            self._shown = game, session
            self.clubs.show(game, session)
        return self._shown[1]

    def leave_board(self) -> None:
        self._shown = None
        self.clubs.show(None)

    def choose(self, of: OnlineGame | str) -> bool:
        """Whatever is due at this device, up to and with one choice. False if nothing was."""
        return play_one_choice(self.open(of))

    def play_turn(self, of: OnlineGame | str, seconds_a_choice: float = 0.0) -> None:
        """With the turns of the bots before it."""
        session = self.open(of)
        seat, match = self.game(of).my_seat, session.match
        while self.choose(of):
            if seconds_a_choice:
                self.world.wait(seconds_a_choice)
            last = next(step for step in reversed(match.steps) if not step.is_aside)
            if last.before.mover == seat and 0 < last.before.turn != match.state.turn:
                break

    def link(self, of: OnlineGame | str) -> str:
        return write_fragment(self.open(of).match)

    def open_link(self, fragment: str) -> Session:
        self.leave_board()
        session = arrive(self.library, read_saved(fragment)).accept()
        self.clubs.refresh()
        return session

    def backup(self) -> bytes:
        return write_backup(self.library.store).encode()

    def restore(self, backup: bytes) -> None:
        self.leave_board()
        restore(self.library, backup, STORED_KINDS)
        self.clubs.refresh()

    def other_device(self, name: str = "") -> "Person":
        other = Person(self.world, name or f"{self.name}'s laptop")
        other.clubs.add_device(self.clubs.device_link())
        self.world.wait()
        return other


def play_one_choice(session: Session) -> bool:
    """People and bots alike choose as the novice does, which is quick."""
    has_played = False
    while source := _SOURCES.get(session.next()):
        state, has_played = session.match.state, True
        if state.chance_due:
            events = session.roll()
        else:
            novice = session.match.game.mind().bot("novice")
            events = [finish(novice(state, Random(session.slot + str(session.sent))))]
        session.accept(source, len(session.match.steps), events)
        if not state.chance_due and source is not Source.BOT:
            break
    return has_played


def set_up(game: str = "to-war", people: int = 2, bots: Sequence[str] = ()) -> Match:
    entrants = [*[Entrant()] * people, *(Entrant(bot=level) for level in bots)]
    return Match(Header(game, seats_for(entrants), 1, GAMES[game].standard_options(0)))


@contextmanager
def seeded_entropy(seed: int) -> Iterator[None]:
    """Keys, ids, seeds and sealed dice are then the same each time."""
    seeded = Random(seed)
    sources = {name: getattr(seeded, name) for name in ("random", "getrandbits", "randbytes")}
    with patch.multiple(SystemRandom, **sources):
        yield


@cache
def _english() -> Strings:
    return own_strings(installed_sources().site)["en"]


class World:
    """Its seed is the network's. What the devices draw follows `seeded_entropy`."""

    def __init__(self, relays: int = 4, seed: int = 0) -> None:
        text.use(_english())  # For default names.
        self.internet = Internet(relays, seed)
        self.clock, self.relays = self.internet.clock, self.internet.relays

    def wait(self, seconds: float = 65) -> None:
        """By default, long enough for the allowance to come back."""
        self.clock.advance(seconds)

    def join(self, name: str, invitation: Invitation) -> Person:
        read = read_link(invitation.fragment())
        assert isinstance(read, Invitation)
        person = Person(self, name)
        person.clubs.join(read, name)
        return person

    def club(self, *names: str) -> list[Person]:
        """The first founds it."""
        founder = Person(self, names[0])
        club, people = founder.clubs.found(names[0], "The club"), [founder]
        for name in names[1:]:
            self.wait(2)
            people.append(self.join(name, club.invitation()))
        self.wait()
        return people

    def start(
        self, people: Sequence[Person], match: Match | None = None, limit: int = WEEK
    ) -> OnlineGame:
        """The first challenges the others, who accept. They sit in this order, before any bots."""
        match = match or set_up("to-war" if len(people) == 2 else "age-of-war", len(people))
        seats = [person.me for person in people] + [""] * (len(match.header.seats) - len(people))
        game = people[0].club.challenge(match, seats, limit)
        self.wait()
        for guest in people[1:]:
            guest.game(game).accept()
        self.wait()
        return game

    def play(
        self, people: Sequence[Person], game: OnlineGame, turns: int = 1000, seconds: float = 12
    ) -> None:
        """So many people's turns, or until none of these is due."""
        for _ in range(turns):
            due = next((person for person in people if person.game(game).is_my_turn), None)
            if due is None:
                return
            due.play_turn(game)
            self.wait(seconds)
