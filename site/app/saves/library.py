"""My games. Each has a key of its own, so saving a move costs the same however many there are."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from app.clock import Routine
from app.saves.participation import Participation
from app.saves.save import RawSave, Save, read_save, save_of
from app.saves.store import PREFIX, Store, fingerprint
from pygame_core import Match

GAME_PREFIX = PREFIX + "game."
EMBED_PREFIX = PREFIX + "embed."
_LONGEST_STEM = 391
_GAPS_SEARCHED = 4
"""Versions of a game lie in numbered slots, some of which may have been deleted."""


def aside(slot: str, text: str) -> RawSave:
    """Something that cannot be read, out of the way of the game that needs its slot."""
    return RawSave(f"{slot[:_LONGEST_STEM]}x{fingerprint(text)}", text, newer=False)


def _slots_from(first: str) -> Iterator[str]:
    """Those in which the versions of a game may be, without end."""
    yield first
    for number in count(2):
        yield "c" + fingerprint(f"{first} {number}")


def now() -> int:
    return int(time.time() * 1000)


class Listing:
    """Every save, read once. Another tab's write costs one more reading, not all of them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._entries: dict[str, Save | RawSave] = {}
        for key, text in self._store.items(GAME_PREFIX).items():
            self.note(key, text)

    def note(self, key: str, text: str | None) -> None:
        """A key has a new value. `PREFIX` stands for all keys."""
        if key == PREFIX:
            self.reload()
        elif text is None:
            self._entries.pop(key, None)
        elif key.startswith(GAME_PREFIX):
            self._entries[key] = read_save(key.removeprefix(GAME_PREFIX), text, may_replay=False)

    def saves(self) -> list[Save]:
        """Newest first."""
        saves = (entry for entry in self._entries.values() if isinstance(entry, Save))
        return sorted(saves, key=lambda save: -save.updated)

    def running(self) -> list[Save]:
        """Newest first, but games that were only started come last."""
        running = (save for save in self.saves() if not save.over and not save.is_for_notes)
        return sorted(running, key=lambda save: save.untouched)

    def unreadable(self) -> list[RawSave]:
        return [entry for entry in self._entries.values() if isinstance(entry, RawSave)]


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store

    def text(self, slot: str) -> str | None:
        return self.store.get(GAME_PREFIX + slot)

    def get(self, slot: str) -> Save | RawSave | None:
        text = self.text(slot)
        return None if text is None else read_save(slot, text)

    def put(self, save: Save | RawSave) -> str:
        text = save.text()
        self.store.set(GAME_PREFIX + save.slot, text)
        return text

    def write(self, slot: str, match: Match, participation: Participation) -> str:
        return self.put(save_of(slot, match, participation, now()))

    def versions_of(self, save: Save) -> list[Save]:
        return self.versions_in(save.version_of or save.slot, save.slot)

    def versions_in(self, first: str, *likeliest: str) -> list[Save]:
        """The readable saves of the game whose id names the slot `first`."""
        found, gaps = {slot: self.get(slot) for slot in likeliest}, 0
        for slot in _slots_from(first):
            found[slot] = found.get(slot) or self.get(slot)
            if (gaps := 0 if found[slot] else gaps + 1) > _GAPS_SEARCHED:
                break
        return [each for each in found.values() if isinstance(each, Save)]

    def slot_beside(self, save: Save, others: Sequence[Save]) -> str:
        """For one more version of its game. The slot may hold something damaged."""
        taken = {other.slot for other in others}
        slots = chain([save.slot], _slots_from(save.version_of or save.slot))
        return next(slot for slot in slots if slot not in taken and not self._is_newer(slot))

    def _is_newer(self, slot: str) -> bool:
        """A tab that has been updated may be playing it."""
        save = self.get(slot)
        return isinstance(save, RawSave) and save.newer

    def awaiting_migration(self) -> list[str]:
        """The slots of old saves whose origin or terms a `Listing` may have wrong."""
        from app.saves.migration import needs_replay

        stored = self.store.items(GAME_PREFIX).items()
        return [key.removeprefix(GAME_PREFIX) for key, text in stored if needs_replay(text)]

    def migrate(self, slots: Iterable[str]) -> Routine[None]:
        for slot in slots:
            if isinstance(save := self.get(slot), Save):
                self.put(save.with_terms())
            yield None

    def remove(self, slot: str) -> None:
        self.store.remove(GAME_PREFIX + slot)

    def everything(self) -> tuple[list[Save], list[RawSave]]:
        """The games, newest first, and the saves that cannot be read."""
        listing = Listing(self.store)
        return listing.saves(), listing.unreadable()

    def rename(self, save: Save, title: str) -> None:
        """Raises `Refusal` if the title or the save is no good."""
        match = save.open()
        match.relabel(match.header._replace(title=title))
        self.put(save.relabelled(match)._replace(renamed=max(now(), save.renamed + 1)))

    def note_review(
        self, slot: str, costs: list[float], accuracies: tuple[int | None, ...], exact: bool
    ) -> None:
        save = self.get(slot)
        if isinstance(save, Save) and save.over:
            costs = [round(cost, 4) for cost in costs]
            self.put(save._replace(costs=costs, accuracies=accuracies, exact=exact))
