"""My mistakes in each reviewed game, counted by the lesson that they go against."""

import re
from typing import NamedTuple

from app.games import spec_for
from app.saves.progress_logs import habits_in
from app.saves.save import Save
from app.saves.store import Store, fingerprint
from pygame_core import Match
from pygame_core.review import Decision, Review

OTHER = "other"
"""In place of a code, for mistakes that no lesson is about."""
_TALLY = r" (\w{1,40}):([1-9][0-9]{0,3}):([0-9]{1,7}):([0-9]{1,5}):([0-9]{1,4})"
_FACT = re.compile(rf"([0-9]{{10,12}}) (\w{{8}})((?:{_TALLY})*)", re.ASCII)


class Tally(NamedTuple):
    code: str
    times: int
    cost: int
    """In thousandths of a win."""
    position: int
    """Of the costliest."""
    worst: int
    """What that one cost."""


def tallies_of(match: Match, review: Review, seat: int) -> list[Tally]:
    """Slips are left out: an estimate may be off by as much."""
    habit = spec_for(match.game.name).habit
    kinds: dict[str, list[Decision]] = {}
    for each in review.decisions:
        if habit and each.seat == seat and each.grade in ("mistake", "blunder"):
            code = habit()(match.state_at(each.position), each.best, each.move) or OTHER
            kinds.setdefault(code, []).append(each)
    return [_tally(code, kinds[code]) for code in sorted(kinds)]


def _tally(code: str, mistakes: list[Decision]) -> Tally:
    worst, cost = max(mistakes, key=lambda each: each.cost), sum(each.cost for each in mistakes)
    return Tally(code, len(mistakes), round(1000 * cost), worst.position, round(1000 * worst.cost))


class Tallies:
    """As stored. A game is known by its text, so one that was undone and ended anew is another."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._log = store, habits_in(game)
        facts = [*filter(None, map(_FACT.fullmatch, self._log.read(store)))]
        self._latest = max((int(fact[1]) for fact in facts), default=0)
        # Where a game was reviewed twice, the later review stands.
        self._games = {
            fact[2]: [
                Tally(code, *map(int, figures)) for code, *figures in re.findall(_TALLY, fact[3])
            ]
            for fact in facts
        }

    def of(self, save: Save) -> list[Tally] | None:
        """None if it has not been reviewed."""
        return self._games.get(fingerprint(save.code))

    def note(self, save: Save, tallies: list[Tally], seconds: int) -> None:
        if tallies != self.of(save):
            self._latest, name = max(seconds, self._latest + 1), fingerprint(save.code)
            words = (":".join(map(str, tally)) for tally in tallies)
            self._log.add(self._store, " ".join([f"{self._latest:010}", name, *words]))
            self._games[name] = tallies
