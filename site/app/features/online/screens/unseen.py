"""What happened while the player looked elsewhere: the ends of games, and what was said."""

from app.features.online.device.clubs import Clubs
from app.features.online.device.game import OnlineGame, Phase, Said
from app.saves.store import Store
from pygame_core.seating import RESIGN

# Not under the prefix of what goes into backups.
KEY = "wartable-unseen-results"
MOST_UNSEEN = 20


def _ids(store: Store) -> list[str]:
    return (store.get(KEY) or "").split(maxsplit=MOST_UNSEEN)[:MOST_UNSEEN]


def unseen_results(clubs: Clubs, store: Store) -> list[OnlineGame]:
    """Newest first. One whose save was deleted is of no interest."""
    games = filter(None, map(clubs.game, _ids(store)))
    return [game for game in games if game.phase is Phase.OVER and game.save.save]


def note_seen(store: Store, id: str) -> bool:
    """Returns whether it was unseen."""
    ids = _ids(store)
    if id in ids:
        store.set(KEY, " ".join(other for other in ids if other != id))
    return id in ids


def said_before_my_turn(game: OnlineGame) -> set[Said]:
    """The rest is news to a player who opens the board."""
    marks = game.history.marks if game.history else ()
    played = max((mark.time for mark in marks if mark.seat == game.my_seat), default=0)
    return {
        said for said in game.phrases() if game.my_seat in (None, said.seat) or said.time < played
    }


class EndWatcher:
    def __init__(self, clubs: Clubs, store: Store) -> None:
        self._clubs, self._store = clubs, store
        self._running = self._own_running()

    def _own_running(self) -> list[OnlineGame]:
        return [game for club in self._clubs.all() for game in club.running() if game.slot]

    def update(self, address: str) -> None:
        """`address` is that of the screen."""
        for game in self._running:
            is_known = address == f"game-{game.slot}" or game.id in _ids(self._store)
            has_resigned = game.ending == RESIGN and game.my_seat not in game.winners
            if game.phase is Phase.OVER and not (is_known or has_resigned):
                self._store.set(KEY, " ".join([game.id, *_ids(self._store)][:MOST_UNSEEN]))
        self._running = self._own_running()
