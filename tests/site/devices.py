"""A device's storage, without a browser."""

import json
from pathlib import Path

from app.features.online.stored import STORED_KINDS
from app.games import own_kinds
from app.play.history import human_seats
from app.play.session import Session
from app.play.what_counts import cost_of_looking, pay
from app.saves import backup
from app.saves.library import Library
from app.saves.participation import Origin, taking_part
from app.saves.save import RawSave, Terms, save_of
from app.saves.store import StorageError, Store
from wartable.bundler.languages import own_strings

SITE = Path(__file__).parents[2] / "site"
ENGLISH = own_strings(SITE)["en"]
REASONS = {k.removeprefix("reason."): v for k, v in ENGLISH.items() if k.startswith("reason.")}


class Disk(dict):
    """Counts its calls, and refuses to write while it is `full`, or beyond `room` keys."""

    full = False
    room = 10**6
    calls = 0

    def get(self, key):
        self.calls += 1
        return super().get(key)

    def set(self, key, value):
        self.calls += 1
        if self.full or (key not in self and len(self) >= self.room):
            raise StorageError
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def items(self):
        self.calls += len(self)
        return dict(super().items())


def new_library(disk=None):
    return Library(Store(Disk() if disk is None else disk))


def part_in(match, mine=None, origin=Origin.OWN):
    return taking_part(match.header, origin, human_seats(match) if mine is None else mine)


def saved(library, match, mine=None, origin=Origin.OWN):
    session = Session(library, match, part_in(match, mine, origin))
    session.save()
    return session


def own_save(slot, match, updated, origin=Origin.OWN):
    """With the first seat as mine."""
    return save_of(slot, match, part_in(match, [0], origin), updated)


def first_release_save(slot, match, mine=(0,)):
    """As release 1.0.0 stored it."""
    fields = json.loads(own_save(slot, match, 1).text())
    del fields["participation"]
    old = {"version": 1, "mine": list(mine), "costs": [], "exact": False}
    return RawSave(slot, json.dumps(fields | old), newer=False)


def as_if_whole(save):
    """A game from a position ends soon, but would not count."""
    return save._replace(terms=Terms.USUAL)


def restore(library, data):
    return backup.restore(library, data, [*own_kinds(), *STORED_KINDS])


class Clock:
    """Time passes only when a test lets it."""

    def __init__(self):
        self.time = 0.0
        self.calls = []

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        call = [self.time + seconds, callback]
        self.calls.append(call)
        return lambda: self.calls.remove(call)

    def advance(self, seconds=3600):
        end = self.time + seconds
        while self.calls and (call := min(self.calls, key=lambda call: call[0]))[0] <= end:
            self.calls.remove(call)
            self.time = call[0]
            call[1]()
        self.time = end


def look_at(library, match, dates):
    """As a player who agrees to any cost. Returns whether they were asked."""
    cost = cost_of_looking(library, match, None, dates)
    pay(library, cost)
    return cost.is_asked
