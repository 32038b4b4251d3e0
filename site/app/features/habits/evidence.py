"""Which habits my last games show."""

from collections.abc import Sequence
from typing import NamedTuple

from app.features.habits.tallies import Tallies, Tally, tallies_of
from app.play.standings.results import own_games
from app.saves.library import Library
from app.saves.save import Save
from app.saves.streak import local_time
from pygame_core import GAMES, Match
from pygame_core.review import Review

LAST_GAMES = 10
_MOST_NAMED = 2
_FEWEST_TIMES = 4
_FEWEST_GAMES = 2
_SHARE_OF_GAMES = 0.4
_SHARE_OF_COST = 0.15
"""Of what all my mistakes cost."""


class Habit(NamedTuple):
    code: str
    """Of the lesson that warns of it."""
    times: int
    games: int
    """In how many it showed."""
    cost: float
    """In all."""
    slot: str
    position: int
    """The game in which it cost most, and where."""


class Findings(NamedTuple):
    games: int
    """How many of my last games have been reviewed."""
    habits: Sequence[Habit]
    """The costliest first."""


def last_games(saves: Sequence[Save], game: str) -> list[Save]:
    return own_games(saves, game)[-LAST_GAMES:]


def note_review(library: Library, slot: str, match: Match, review: Review) -> bool:
    """Whether it is one of my last games."""
    game = match.game.name
    save = next((s for s in last_games(library.everything()[0], game) if s.slot == slot), None)
    if save is None or save.participation.you is None or save.open().events != match.events:
        return False
    tallies = tallies_of(match, review, save.participation.you)
    Tallies(library.store, game).note(save, tallies, local_time().seconds)
    return True


def findings(known: Tallies, saves: Sequence[Save], game: str) -> Findings:
    counted = ((save.slot, known.of(save)) for save in last_games(saves, game))
    reviewed = {slot: tallies for slot, tallies in counted if tallies is not None}
    kinds: dict[str, dict[str, Tally]] = {}
    for slot, tallies in reviewed.items():
        for tally in tallies:
            kinds.setdefault(tally.code, {})[slot] = tally
    habits = sorted(map(_habit, kinds, kinds.values()), key=lambda each: (-each.cost, each.code))
    total, teacher = sum(habit.cost for habit in habits), GAMES[game].teacher
    clear = [
        habit
        for habit in habits
        if habit.times >= _FEWEST_TIMES
        and habit.games >= max(_FEWEST_GAMES, _SHARE_OF_GAMES * len(reviewed))
        and habit.cost >= _SHARE_OF_COST * total
        and teacher
        and any(lesson.code == habit.code for lesson in teacher().lessons)
    ]
    return Findings(len(reviewed), clear[:_MOST_NAMED])


def _habit(code: str, by_slot: dict[str, Tally]) -> Habit:
    tallies, slot = by_slot.values(), max(by_slot, key=lambda slot: by_slot[slot].worst)
    times, cost = sum(each.times for each in tallies), sum(each.cost for each in tallies)
    return Habit(code, times, len(tallies), cost / 1000, slot, by_slot[slot].position)
