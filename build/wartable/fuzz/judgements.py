"""What is kept of a game's review."""

import json
from collections.abc import Callable
from random import Random

from app.play.help.judgements import Judgements
from pygame_core import Match, finish
from pygame_core.review import review
from wartable.fuzz.mutation import mutate_json


class _TextCache:
    def __init__(self, text: str = "") -> None:
        self.text = text

    def get(self, name: str, take: Callable[[str | None], None]) -> None:
        take(self.text)

    def put(self, name: str, text: str) -> None:
        self.text = text


def _reviewed(game: Match, cache: _TextCache) -> None:
    kept = Judgements(game, cache)
    keys = kept.keys(game)
    found = finish(review(game, judge=lambda position: kept.of(game, position, keys[position])))
    assert all(0 <= found.accuracy(seat) <= 100 for seat in range(game.state.players))
    kept.keep(keys)


def judgements_case(game: Match, random: Random) -> bytes:
    cache = _TextCache()
    _reviewed(game, cache)
    return mutate_json(json.loads(cache.text), random).encode()


def check_judgements(game: Match, data: bytes) -> None:
    _reviewed(game, _TextCache(data.decode()))
