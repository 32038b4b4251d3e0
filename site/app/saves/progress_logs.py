"""Progress is stored as sets of facts. Two copies merge by union, so nothing is lost or doubled."""

from collections.abc import Iterable
from typing import NamedTuple

from app.saves.store import PREFIX, Store, fingerprint, read_object, write_object
from pygame_core import GAMES

PROGRESS_PREFIX = PREFIX + "progress."
VERSION = 1
_KEPT_PREFIX = PROGRESS_PREFIX + "kept."


class Facts(NamedTuple):
    """Lines of text under one key. Each begins with a time, so sorting puts the latest last."""

    key: str
    most: int
    """Beyond this many, the earliest are dropped."""
    longest: int

    def parse(self, text: str | None) -> list[str] | None:
        """None if the text is damaged, over the limits or from a newer version."""
        if text is None:
            return []
        match read_object(text):
            case {"version": version, "facts": list(facts)} if version == VERSION:
                if len(facts) <= self.most and all(map(self.fits, facts)):
                    return sorted(set(facts))
        return None

    def fits(self, fact: object) -> bool:
        return isinstance(fact, str) and len(fact) <= self.longest

    def read(self, store: Store) -> list[str]:
        return self.parse(store.get(self.key)) or []

    def writes(self, store: Store, facts: Iterable[str]) -> dict[str, str]:
        """What to store, in order, to add facts. A value that cannot be read is moved aside."""
        stored = store.get(self.key)
        own = self.parse(stored)
        union = sorted({*(own or ()), *filter(self.fits, facts)})[-self.most :]
        if union == (own or []):
            return {}
        aside = _set_aside(self.key, stored or "") if own is None else {}
        return aside | {self.key: write_object({"version": VERSION, "facts": union})}

    def add(self, store: Store, *facts: str) -> None:
        for key, text in self.writes(store, facts).items():
            store.set(key, text)


DAYS = Facts(PROGRESS_PREFIX + "days", 20_000, 20)


def answers_in(game: str) -> Facts:
    return Facts(f"{PROGRESS_PREFIX}answers.{game}", 20_000, 120)


def mistakes_in(game: str) -> Facts:
    return Facts(f"{PROGRESS_PREFIX}mistakes.{game}", 100, 2_000)


def _set_aside(key: str, text: str) -> dict[str, str]:
    name = key.removeprefix(PROGRESS_PREFIX)
    return {
        key if key.startswith(_KEPT_PREFIX) else f"{_KEPT_PREFIX}{name}.{fingerprint(text)}": text
    }


def merge_progress(store: Store, key: str, text: str) -> tuple[int | None, dict[str, str]]:
    """Of a value from elsewhere: how many facts are new (None if unreadable), and the writes."""
    known = (DAYS, *map(answers_in, GAMES), *map(mistakes_in, GAMES))
    facts = next((facts for facts in known if facts.key == key), None)
    theirs = facts and facts.parse(text)
    if facts is None or theirs is None:
        aside = _set_aside(key, text).items()
        return None, {key: text for key, text in aside if store.get(key) is None}
    writes = facts.writes(store, theirs)
    return len({*(facts.parse(writes.get(key)) or ())} - {*facts.read(store)}), writes


def merge_unsaved(store: Store, key: str) -> None:
    """What this tab could not store must not later overwrite what another tab could."""
    _, writes = merge_progress(store, key, store.unsaved.pop(key))
    for write in writes.items():
        store.set(*write)
