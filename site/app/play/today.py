"""A day's battle at this device: its seed, its first attempt, and whether it is done."""

from collections.abc import Iterable
from zlib import crc32

from app.saves.attempts import Attempt, attempt_key, read_attempt
from app.saves.library import Library
from app.saves.participation import Origin
from app.saves.save import Save
from app.saves.store import Store


def battle_seed(game: str, date: str) -> int:
    return crc32(f"{game} {date}".encode())


def is_own_battle(save: Save) -> bool:
    return save.participation.origin in (Origin.DAILY, Origin.PRACTICE)


def saves_of_day(library: Library, game: str, date: str) -> list[Save]:
    return [save for save in library.everything()[0] if (save.game, save.daily) == (game, date)]


def noted_attempt(library: Library, game: str, date: str) -> Attempt | None:
    """None if the day has not been seen. If nothing is noted, its oldest save is the first."""
    if attempt := read_attempt(library.store.get(attempt_key(game, date))):
        return attempt
    for save in saves_of_day(library, game, date)[-1:]:
        match = save.participation.origin is Origin.DAILY and save.open_if_whole()
        return Attempt(save.slot).after(match) if match else Attempt()
    return None


def first_attempt(library: Library, game: str, date: str) -> Attempt:
    """For a day that has been seen, which this notes."""
    key, attempt = attempt_key(game, date), noted_attempt(library, game, date) or Attempt()
    if read_attempt(library.store.get(key)) is None:
        library.store.set(key, attempt.text())
    return attempt


def battle_is_done(store: Store, saves: Iterable[Save], game: str, date: str) -> bool:
    first = read_attempt(store.get(attempt_key(game, date)))
    ended = (save for save in saves if save.daily == date and save.game == game and save.over)
    return bool(first and first.ending) or any(map(is_own_battle, ended))
