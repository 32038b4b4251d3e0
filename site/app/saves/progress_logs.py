"""Progress is stored as sets of lines. Two copies merge by union, so nothing is lost or doubled."""

from collections.abc import Iterable
from typing import NamedTuple

from app.saves import schema
from app.saves.store import PREFIX, Store, fingerprint, write_object
from pygame_core import GAMES

PROGRESS_PREFIX = PREFIX + "progress."
VERSION = 1
_KEPT_PREFIX = PROGRESS_PREFIX + "kept."


class _Stored(NamedTuple):
    facts: set[str]


class ProgressLog(NamedTuple):
    """Lines of text under one key. Each begins with a time, so sorting puts the latest last."""

    key: str
    most: int
    """Beyond this many, the earliest are dropped."""
    longest: int

    def parse(self, text: str | None) -> list[str] | None:
        """None if the text is damaged, over the limits or from a newer version."""
        if text is None:
            return []
        lines = schema.each(schema.text(self.longest), set, self.most)
        stored = schema.parse(schema.versioned(VERSION, schema.fields(_Stored, facts=lines)), text)
        return sorted(stored.facts) if stored else None

    def fits(self, line: object) -> bool:
        return isinstance(line, str) and len(line) <= self.longest

    def read(self, store: Store) -> list[str]:
        return self.parse(store.get(self.key)) or []

    def writes(self, store: Store, lines: Iterable[str]) -> dict[str, str]:
        """What to store, in order, to add lines. A value that cannot be read is moved aside."""
        stored = store.get(self.key)
        own = self.parse(stored)
        union = sorted({*(own or ()), *filter(self.fits, lines)})[-self.most :]
        if union == (own or []):
            return {}
        aside = _set_aside(self.key, stored or "") if own is None else {}
        return aside | {self.key: write_object({"version": VERSION, "facts": union})}

    def add(self, store: Store, *lines: str) -> None:
        for key, text in self.writes(store, lines).items():
            store.set(key, text)


DAYS = ProgressLog(PROGRESS_PREFIX + "days", 20_000, 20)


def answers_in(game: str) -> ProgressLog:
    return ProgressLog(f"{PROGRESS_PREFIX}answers.{game}", 20_000, 120)


def mistakes_in(game: str) -> ProgressLog:
    return ProgressLog(f"{PROGRESS_PREFIX}mistakes.{game}", 100, 2_000)


def habits_in(game: str) -> ProgressLog:
    return ProgressLog(f"{PROGRESS_PREFIX}habits.{game}", 60, 400)


def _set_aside(key: str, text: str) -> dict[str, str]:
    name = key.removeprefix(PROGRESS_PREFIX)
    return {
        key if key.startswith(_KEPT_PREFIX) else f"{_KEPT_PREFIX}{name}.{fingerprint(text)}": text
    }


def merge_progress(store: Store, key: str, text: str) -> tuple[int | None, dict[str, str]]:
    """Of a value from elsewhere: how many lines are new (None if unreadable), and the writes."""
    known = (DAYS, *map(answers_in, GAMES), *map(mistakes_in, GAMES), *map(habits_in, GAMES))
    log = next((log for log in known if log.key == key), None)
    theirs = log and log.parse(text)
    if log is None or theirs is None:
        aside = _set_aside(key, text).items()
        return None, {key: text for key, text in aside if store.get(key) is None}
    writes = log.writes(store, theirs)
    return len({*(log.parse(writes.get(key)) or ())} - {*log.read(store)}), writes


def merge_unsaved(store: Store, key: str) -> None:
    """What this tab could not store must not later overwrite what another tab could."""
    _, writes = merge_progress(store, key, store.unsaved.pop(key))
    for write in writes.items():
        store.set(*write)
