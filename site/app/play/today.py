"""What the front page marks as done. It is part of the start, so it opens no game or puzzle."""

from collections.abc import Iterable

from app.saves.attempts import attempt_key, read_attempt
from app.saves.participation import Origin
from app.saves.save import Save
from app.saves.store import Store


def battle_is_done(store: Store, saves: Iterable[Save], game: str, date: str) -> bool:
    first = read_attempt(store.get(attempt_key(game, date)))
    ended = (save for save in saves if save.daily == date and save.game == game and save.over)
    return bool(first and first.ending) or any(
        save.participation.origin is Origin.DAILY for save in ended
    )
