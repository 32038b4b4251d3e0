"""Messages from a relay, handed to a player who is in the middle of a game."""

import json
from itertools import count
from random import Random

from app.features.online.messages import BadMessage, read_message
from pygame_core import Header, Match, Seat
from wartable.fuzz import Refused
from wartable.fuzz.mutation import ODD_VALUES, mutate
from wartable.online.simulated_players import World
from wartable.online.simulated_relays import EPOCH, Posted


class Victim:
    """It has every real message already, so no mutation may change its game or its room."""

    def __init__(self) -> None:
        self._world = World()
        seats = (Seat("Åsa"), Seat("Veteran", "veteran"), Seat("Bo"), Seat("Cy"))
        players = self._world.table(Match(Header("age-of-war", seats, 7, id="fuzzed")))
        self._world.play(players, turns=6, seconds=5)
        self._player, *others = players
        for other in others:
            other.close()
        self._real = [posted.text for _, _, posted in self._world.relay.offered]
        self._stamps = count(EPOCH)
        self._before = self._state()

    def _state(self) -> object:
        room = self._player.room
        return self._player.match.events, room.stored.table, room.stored.statements, room.parted

    def case(self, random: Random) -> bytes:
        fields = json.loads(random.choice(self._real))
        part = random.choice([fields, fields["table"] or fields, *fields["statements"]])
        name = random.choice(sorted(part))
        part[name] = random.choice((*ODD_VALUES, mutate(str(part[name]), random)))
        text = json.dumps(fields)
        return (mutate(text, random) if random.random() < 0.3 else text).encode(errors="replace")

    def read(self, data: bytes) -> None:
        secret, text = self._player.room.stored.invitation.secret, data.decode()
        self._world.relay.broadcast(Posted(secret, "f" * 64, next(self._stamps), text))
        self._world.wait()
        assert self._state() == self._before
        try:
            message = read_message(text)
        except BadMessage as error:
            raise Refused(repr(error)) from None
        assert read_message(message.text()) == message
