"""Backups, with saves, armies and settings in them."""

import json
from random import Random

from app.features.online.stored import STORED_KINDS
from app.games import own_kinds
from app.games.to_war.own_armies import OwnArmy, own_armies, put_army
from app.saves import backup
from app.saves.attempts import Attempt, attempt_key
from app.saves.library import Library
from app.saves.participation import Origin, taking_part
from app.saves.settings import CHOICES, Settings
from app.saves.store import MemoryDisk, Store
from pygame_core import Match
from pygame_core.to_war.armies import Unit
from wartable.fuzz.mutation import ODD_VALUES, mutate


def new_library(games: list[Match]) -> Library:
    library = Library(Store(MemoryDisk()))
    for match in games:
        library.write(match.header.id or "", match, taking_part(match.header, Origin.OWN, [0]))
    return library


def backup_case(games: list[Match], random: Random) -> bytes:
    store = new_library(random.sample(games, 2)).store
    put_army(store, OwnArmy("Mine", (Unit("ox", 17, 1, 2, False, False, False),), 1))
    Settings(store)["speed"] = "fast"
    Settings(store)["name"] = "Åsa"
    store.set(attempt_key("to-war", "2026-12-25"), Attempt("id1", 3).text())
    key, text = random.choice(sorted(store.items("").items()))
    fields = json.loads(text)
    inner = (
        fields["participation"] if "participation" in fields and random.random() < 0.3 else fields
    )
    name = random.choice([*sorted(inner), "renamed", "untouched"])
    inner[name] = random.choice((*ODD_VALUES, mutate(str(inner.get(name)), random)))
    store.set(key, json.dumps(fields))
    text = backup.write_backup(store)
    return (mutate(text, random) if random.random() < 0.3 else text).encode(errors="replace")


def restore_twice(library: Library, data: bytes) -> None:
    backup.restore(library, data, [*own_kinds(), *STORED_KINDS])
    once = library.store.items("")
    backup.restore(library, data, [*own_kinds(), *STORED_KINDS])
    assert library.store.items("") == once


def check_backup(games: list[Match], data: bytes) -> None:
    library = new_library(games[4:16:3])
    restore_twice(library, data)
    assert all(Settings(library.store)[name] in CHOICES[name] for name in CHOICES)
    own_armies(library.store)
    for save in library.everything()[0]:
        # Whatever is listed goes to the page, and back into storage.
        save.text().encode()
        assert all(save.names[seat] is not None for seat in save.participation.unnamed)
        save.open()
