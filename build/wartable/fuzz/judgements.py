"""What is kept of a game's review."""

import json
from collections.abc import Callable
from random import Random

from app.play.help.judgements import Judgements
from pygame_core import Match, finish
from pygame_core.review import review
from wartable.fuzz.mutation import mutate_json


class _Shelf:
    def __init__(self, text: str = "") -> None:
        self.text = text

    def get(self, name: str, take: Callable[[str | None], None]) -> None:
        take(self.text)

    def put(self, name: str, text: str) -> None:
        self.text = text


def _reviewed(game: Match, shelf: _Shelf) -> None:
    kept = Judgements(game, shelf)
    keys = kept.keys(game)
    found = finish(review(game, judge=lambda position: kept.of(game, position, keys[position])))
    assert all(0 <= found.accuracy(seat) <= 100 for seat in range(game.state.players))
    kept.keep(keys)


def judgements_case(game: Match, random: Random) -> bytes:
    shelf = _Shelf()
    _reviewed(game, shelf)
    return mutate_json(json.loads(shelf.text), random).encode()


def check_judgements(game: Match, data: bytes) -> None:
    _reviewed(game, _Shelf(data.decode()))
