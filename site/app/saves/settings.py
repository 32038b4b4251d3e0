"""The player's settings. The boot script reads `theme` and `language` too."""

import re

from app.saves import schema
from app.saves.kinds import StoredKind
from app.saves.store import PREFIX, Store, read_object, write_object
from pygame_core.header import LONGEST_NAME

SETTINGS_KEY = PREFIX + "settings"
LEVELS = ("novice", "soldier", "sergeant", "veteran", "captain", "master")
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 0.0}
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "speed": ("normal", "slow", "fast", "instant"),
    "throws": ("last", "all", "none"),
    "sound": ("on", "off"),
    "phrases": ("on", "off"),
    "keys": ("on", "off"),
    "odds": ("off", "on"),
    "tutor": ("off", "on"),
    "level": LEVELS,
}
"""The first is the default. Other settings are free text."""
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._values = read_settings(self._store.get(SETTINGS_KEY))

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, CHOICES[name][0] if name in CHOICES else "")

    def __setitem__(self, name: str, value: str) -> None:
        # Read again first, so that what another tab has set survives.
        stored = read_object(self._store.get(SETTINGS_KEY))
        self._store.set(SETTINGS_KEY, write_object(stored | {name: value}))
        self.reload()


_PARTS = {name: schema.one_of(choices) for name, choices in CHOICES.items()} | {
    "name": schema.where(str, lambda name: len(name) <= LONGEST_NAME and not _NOT_TEXT.search(name))
}


def read_settings(text: str | None) -> dict[str, str]:
    """Those that can be used."""
    stored = read_object(text).items()
    read = {name: schema.or_else(_PARTS.get(name, schema.text()), None)(v) for name, v in stored}
    return {name: value for name, value in read.items() if value is not None}


def _merge(mine: str | None, theirs: str) -> str | None:
    own, settings = read_object(mine), read_settings(theirs)
    if not settings:
        return None
    return mine if own | settings == own else write_object(own | settings)


SETTINGS = StoredKind(SETTINGS_KEY, "settings", _merge)
