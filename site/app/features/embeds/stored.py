"""The game that an embed is playing. A reload of the blog asks for a new one, and gets this."""

from app.saves.library import EMBED_PREFIX, Library
from app.saves.save import Save
from app.saves.store import fingerprint
from pygame_core import State


def position_key(state: State) -> str:
    """Tells whether a tap on a poster is meant for this position. Snippets hold it."""
    return fingerprint(f"{state.turn} {state.mover} {sorted(state.legal())} {list(state.scores())}")


class EmbeddedGame:
    def __init__(self, library: Library, identity: str) -> None:
        self._library, self._key = library, EMBED_PREFIX + fingerprint(identity)

    def remember(self, slot: str) -> None:
        self._library.store.try_set(self._key, slot)

    def forget(self) -> None:
        self._library.store.remove(self._key)

    def running(self) -> Save | None:
        save = self._library.get(self._library.store.get(self._key) or "")
        return save if isinstance(save, Save) and not save.over and save.open_if_whole() else None
