"""Where half-done things wait."""

from collections.abc import Mapping
from contextlib import suppress

from app.saves.store import PREFIX, Disk, StorageError

TYPED_PREFIXES = (PREFIX + "draft.", PREFIX + "typed.", PREFIX + "embed-draft")
"""Of what a person has typed or placed. It outlasts the tab, and stays out of backups."""


class DraftDisk:
    """A tab's own storage. What is typed goes to the device's too, for the next tab to find."""

    def __init__(self, tab: Disk, device: Disk) -> None:
        self._tab, self._device = tab, device

    def get(self, key: str) -> str | None:
        own = self._tab.get(key)
        return self._device.get(key) if own is None and key.startswith(TYPED_PREFIXES) else own

    def set(self, key: str, value: str) -> None:
        if key.startswith(TYPED_PREFIXES):
            with suppress(StorageError):
                self._device.set(key, value)
        self._tab.set(key, value)

    def remove(self, key: str) -> None:
        # Another tab may have typed something else there since.
        if key.startswith(TYPED_PREFIXES) and self._device.get(key) == self.get(key):
            self._device.remove(key)
        self._tab.remove(key)

    def items(self) -> Mapping[str, str]:
        left = self._device.items().items()
        return {key: v for key, v in left if key.startswith(TYPED_PREFIXES)} | {**self._tab.items()}
