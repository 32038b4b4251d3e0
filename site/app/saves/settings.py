"""The player's settings. The boot script reads `theme` and `language` too."""

from app.saves.store import PREFIX, Store, read_object, write_object

SETTINGS_KEY = PREFIX + "settings"
LEVELS = ("novice", "veteran", "master")
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 0.0}
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "speed": ("normal", "slow", "fast", "instant"),
    "sound": ("on", "off"),
    "keys": ("on", "off"),
    "odds": ("off", "on"),
    "tutor": ("off", "on"),
    "level": LEVELS,
}
"""The first is the default. Other settings are free text."""


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = read_object(store.get(SETTINGS_KEY))

    def __getitem__(self, name: str) -> str:
        value = self._values.get(name)
        if name in CHOICES and value not in CHOICES[name]:
            return CHOICES[name][0]
        return value if isinstance(value, str) else ""

    def __setitem__(self, name: str, value: str) -> None:
        # Read again first, so that what another tab has set survives.
        self._values = read_object(self._store.get(SETTINGS_KEY)) | {name: value}
        self._store.set(SETTINGS_KEY, write_object(self._values))
