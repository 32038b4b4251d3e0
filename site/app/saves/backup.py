"""Everything on the device as one file, and back again without loss or duplicates."""

import json
from collections import Counter
from collections.abc import Collection, Sequence

from app.saves.attempts import ATTEMPTS
from app.saves.chains import CHAIN_PREFIX
from app.saves.drafts import TYPED_PREFIXES
from app.saves.kinds import StoredKind
from app.saves.library import EMBED_PREFIX, GAME_PREFIX, Library
from app.saves.merging import merge
from app.saves.notes import take_notes
from app.saves.progress_logs import PROGRESS_PREFIX, merge_progress
from app.saves.save import SLOT, Save, read_save
from app.saves.settings import SETTINGS
from app.saves.store import (
    LARGEST_JSON,
    PREFIX,
    Store,
    fingerprint,
    is_within_limits,
    read_object,
    write_object,
)
from pygame_core import Refusal
from pygame_core.record import decode

VERSION = 1
LARGEST_BACKUP = LARGEST_JSON
_LEFT_OUT = (EMBED_PREFIX, CHAIN_PREFIX, *TYPED_PREFIXES)
_MARK = "wartable-backup"


class BackupError(ValueError):
    """`code` is a key under `backup` in the language files."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


def write_backup(store: Store) -> str:
    """Saves that cannot be read go in too, as they are."""
    entries = {
        key: _public(key.removeprefix(GAME_PREFIX), text) if key.startswith(GAME_PREFIX) else text
        for key, text in store.items(PREFIX).items()
        if not key.startswith(_LEFT_OUT)
    }
    return json.dumps({_MARK: VERSION, "entries": entries}, indent=1, sort_keys=True)


def _public(slot: str, text: str) -> str:
    """Without an unfinished sealed turn, which another browser could play ahead."""
    save = read_save(slot, text, may_replay=False)
    is_running = isinstance(save, Save) and not save.over and not save.code.startswith("g1-")
    version = save.version() if is_running and isinstance(save, Save) else None
    if version is None or (public := version.match.public()) is version.match:
        return text
    take_notes(public, version.match)
    return version.with_moves_of(public).save.text()


def needs_backup(unsaved: Collection[str], kinds: Sequence[StoredKind]) -> bool:
    """Whether more is at stake than the game on show, such as a club's keys."""
    prefixes = tuple(kind.prefix for kind in kinds)
    # On a puzzle's screen the position is nothing to lose.
    is_progress = all(key.startswith(PROGRESS_PREFIX) for key in unsaved)
    return is_progress or any(key.startswith(prefixes) for key in unsaved)


def looks_like_backup(data: bytes) -> bool:
    return data[:100].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{")


def restore(library: Library, data: bytes, kinds: Sequence[StoredKind]) -> Counter[str]:
    """Merge a backup in, entry by entry. Counts what became of them, by keys under `restored`."""
    # Games come last, so that they do not take the room of the small things.
    entries = sorted(_entries(data).items(), key=lambda entry: entry[0].startswith(GAME_PREFIX))
    counts: Counter[str] = Counter()
    for key, value in entries:
        if key.startswith(PROGRESS_PREFIX) and isinstance(value, str):
            counts += _restore_progress(library.store, key, value)
            continue
        outcome, writes = _plan(library, key, value, kinds)
        if not all(library.store.try_set(*write) for write in writes.items()):
            outcome = "no_room"
        if outcome:
            counts[outcome] += 1
    for kind in kinds:
        for key in kind.outdated(library.store.items(kind.prefix)) if kind.outdated else ():
            library.store.remove(key)
    library.store.retry()
    return counts


def _restore_progress(store: Store, key: str, text: str) -> Counter[str]:
    new, writes = merge_progress(store, key, text)
    if not all(store.try_set(*write) for write in writes.items()):
        return Counter(no_room=1)
    return Counter(unreadable=1) if new is None else Counter(progress=new)


def _entries(data: bytes) -> dict[str, object]:
    try:
        text = decode(data, LARGEST_BACKUP)
    except Refusal:
        raise BackupError("too_large") from None
    if not is_within_limits(text):
        raise BackupError("too_deep")
    backup = read_object(text)
    if "code" in backup and _MARK not in backup:
        backup = _backup_of_one(backup)
    version, entries = backup.get(_MARK), backup.get("entries")
    if isinstance(version, int) and version > VERSION:
        raise BackupError("newer")
    if version != VERSION or not isinstance(entries, dict):
        raise BackupError("damaged")
    return entries


def _backup_of_one(save: dict[str, object]) -> dict[str, object]:
    """A save that was exported as it stood, because the version of that day could not read it."""
    text = write_object(save)
    return {_MARK: VERSION, "entries": {f"{GAME_PREFIX}r{fingerprint(text)}": text}}


def _plan(
    library: Library, key: str, value: object, kinds: Sequence[StoredKind]
) -> tuple[str | None, dict[str, str]]:
    """What to count the entry as, if anything, and what to write."""
    if not isinstance(value, str):
        return "refused", {}
    slot = key.removeprefix(GAME_PREFIX)
    if key.startswith(GAME_PREFIX) and SLOT.fullmatch(slot):
        outcome, _, saves = merge(library, slot, value)
        return outcome.value, {GAME_PREFIX + save.slot: save.text() for save in saves}
    kind = next(
        (kind for kind in (SETTINGS, ATTEMPTS, *kinds) if key.startswith(kind.prefix)), None
    )
    writes = kind and _merged(library.store, kind, key, value)
    if kind is None or writes is None:
        return "refused", {}
    outdated = kind.outdated(library.store.items(kind.prefix) | writes) if kind.outdated else ()
    writes = {key: text for key, text in writes.items() if key not in outdated}
    return kind.counted_as if writes else None, writes


def _merged(store: Store, kind: StoredKind, key: str, theirs: str) -> dict[str, str] | None:
    """What to write. None if their copy is unreadable, or one of the two would be lost."""
    mine = store.get(key)
    merged = kind.merge(mine, theirs)
    if merged is None:
        return None
    writes = {key: merged}
    for place, spare in kind.spare(mine, theirs).items() if mine else ():
        there = store.get(place)
        if there and kind.spare(there, spare):
            return None
        writes[place] = kind.merge(there, spare) or spare
    return {key: text for key, text in writes.items() if text != store.get(key)}
