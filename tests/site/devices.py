"""A device's storage, without a browser."""

from pathlib import Path

from app.play.history import human_seats
from app.play.session import Session
from app.saves.library import Library
from app.saves.store import StorageError, Store
from wartable.bundler.languages import read_languages

SITE = Path(__file__).parents[2] / "site"
ENGLISH = read_languages(SITE / "languages")["en"]
REASONS = {k.removeprefix("reason."): v for k, v in ENGLISH.items() if k.startswith("reason.")}


class Disk(dict):
    """Counts its calls, and refuses to write while it is `full`."""

    full = False
    calls = 0

    def get(self, key):
        self.calls += 1
        return super().get(key)

    def set(self, key, value):
        self.calls += 1
        if self.full:
            raise StorageError
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def items(self):
        self.calls += len(self)
        return dict(super().items())


def new_library(disk=None):
    return Library(Store(Disk() if disk is None else disk))


def saved(library, match, mine=None):
    session = Session(library, match, human_seats(match) if mine is None else frozenset(mine))
    session.save()
    return session
