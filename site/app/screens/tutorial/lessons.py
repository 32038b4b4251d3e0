"""A tutorial is data: tutorial.json in its game's folder, with words under `tutorial.GAME`.

A lesson plays its `events`, shows the words named by `say`, and then waits: for the learner to
make its `move`, or, if it has none, to tap Next.
"""

import json
import pkgutil
from typing import NamedTuple

from pygame_core import Header, Match, Option, Seat


class Lesson(NamedTuple):
    say: str
    position: int
    """How many of the tutorial's events come before its words."""
    move: str | None
    spoken_of: tuple[str, ...]


def load_tutorial(game: str, package: str) -> tuple[Match, list[Lesson]]:
    """The whole game that it goes through, and its lessons."""
    data = json.loads(pkgutil.get_data(package, "tutorial.json") or "")
    events, lessons = list(data["opening"]), []
    for item in data["lessons"]:
        events += item.get("events", ())
        say, places = f"tutorial.{game}.{item['say']}", tuple(item.get("look", ()))
        lessons.append(Lesson(say, len(events), item.get("move"), places))
        events += [item["move"]] if "move" in item else []
    options = tuple(Option(*line) for line in data["options"])
    return Match(Header(game, (Seat("1"), Seat("2")), options=options), events), lessons
