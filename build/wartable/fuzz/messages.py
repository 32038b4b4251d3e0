"""What other members can send, the links that hold a secret, and all that online play stores."""

import json
from itertools import count
from random import Random

from app.features.online.device.club_copy import Status
from app.features.online.device.topic import Topic
from app.features.online.protocol.links import BadLink, read_link
from app.features.online.protocol.reading import BadMessage, read_message
from app.features.online.stored import CLUB_GAME_PREFIX, CLUB_PREFIX, DEVICES_KEY
from app.features.online.transport import allowance, receipts
from app.features.online.transport.seam import Heard
from app.saves.played_here import PLAYED_PREFIX
from app.saves.store import MemoryDisk
from wartable.fuzz import Refused
from wartable.fuzz.mutation import mutate, mutate_json, places_in
from wartable.online.simulated_people import Person, World, set_up

_STORED = CLUB_PREFIX, CLUB_GAME_PREFIX, DEVICES_KEY, PLAYED_PREFIX, allowance.KEY, receipts.PREFIX


class Victim:
    """It has every real message already, so no mutation may change its club or its games."""

    def __init__(self) -> None:
        self._world = world = World(1)
        people = self._person, bo, cy, di = world.club("Åsa", "Bo", "Cy", "Di")
        club = self._person.club
        club.remove(di.me)
        club.start_league("to-war")
        world.wait()
        game = world.start(people[:3], set_up("age-of-war", 3, ["veteran"]))
        world.play(people[:3], game, 4)
        cy.game(game).propose_stand_in()
        bo.game(game).say("hello")
        world.start([bo, cy]).resign()
        table = bo.club.challenge(set_up(), [bo.me, self._person.me])
        self._person.other_device().close()
        world.play(people[1:3], game)
        self._person.choose(game)
        world.wait(300)
        links = club.invitation(table), game.watch_link(), bo.clubs.device_link()
        self._links = [link.fragment() for link in links]
        for other in people[1:]:
            other.close()
        self._topics: list[Topic] = list(club.games.topics.values())
        self._real = sorted({k.heard.text for t in self._topics for k in t.latest.values()})
        self._stored = dict(self._person.disk.items())
        self._stamps = count(int(world.clock.time()))
        self._before = self._state()

    def _state(self) -> object:
        club = self._person.club
        return club.membership, club.roster, [g.signed for g in club.games.by_id.values()]

    def case(self, random: Random) -> bytes:
        return _damaged(random.choice(self._real), random).encode(errors="replace")

    def read(self, data: bytes) -> None:
        text = data.decode()
        for topic in self._topics:
            topic.heard(Heard(text, "f" * 64, next(self._stamps), is_own=False))
        self._world.wait(1)
        assert self._state() == self._before
        try:
            message = read_message(text)
        except BadMessage as error:
            raise Refused(repr(error)) from None
        assert read_message(message.text()) == message

    def link_case(self, random: Random) -> bytes:
        return mutate(random.choice(self._links), random).encode(errors="replace")

    def read_link(self, data: bytes) -> None:
        try:
            link = read_link(data.decode())
        except BadLink as error:
            raise Refused(error.code) from None
        assert link.fragment() in self._links

    def stored_case(self, random: Random) -> bytes:
        prefix = random.choice(_STORED)
        key = random.choice(sorted(key for key in self._stored if key.startswith(prefix)))
        return json.dumps([key, _damaged(self._stored[key], random)]).encode()

    def read_stored(self, data: bytes) -> None:
        """Whatever is left can be shown, and sent."""
        disk = MemoryDisk()
        for key, text in [*self._stored.items(), json.loads(data)]:
            disk.set(key, text)
        world = World(1)
        world.wait(self._world.clock.now())
        person = Person(world, "Åsa", disk)
        world.wait(5)
        person.clubs.friends(), person.clubs.challenges(), person.clubs.due_games()
        for club in person.clubs.all():
            if club.status is Status.MEMBER:
                club.members(), [club.standings(league) for league in club.leagues()]
            for game in club.games.by_id.values():
                game.places(), game.match(), game.may_claim, game.history and game.session()


def _damaged(text: str, random: Random) -> str:
    """Moving a value keeps its shape, and so gets past the reader more often."""
    value = json.loads(text)
    places = list(places_in(value))
    if random.random() < 0.5:
        holder, key = random.choice(places)
        alike = [h[k] for h, k in places if type(h[k]) is type(holder[key]) and h[k] is not holder]
        holder[key] = json.loads(json.dumps(random.choice(alike)))
        return json.dumps(value)
    return mutate(text, random) if random.random() < 0.2 else mutate_json(value, random)
