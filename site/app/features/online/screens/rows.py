"""What the lists of games show of online play: challenges, tables, news and warnings."""

from app.features.online.device.game import OnlineGame
from app.features.online.screens.chairs import host_name, name_in
from app.features.online.screens.context import Live, Online, address_of
from app.features.online.screens.terms import limit_name
from app.features.online.screens.time_limit import time_warning
from app.features.online.screens.unseen import EndWatcher, note_seen, unseen_results
from app.features.online.stored import CLUB_PREFIX
from app.features.online.transport.connection import Timer
from app.features.online.transport.seam import Delivery
from app.games import spec_for
from app.markup import Markup, h
from app.saves.library import GAME_PREFIX
from app.saves.save import Save
from app.text import t
from app.ui.actions import bind
from app.ui.controls import icon_button
from app.ui.icons import icon
from app.ui.link_rows import about
from app.views.game_rows import table_name
from pygame_core import GAMES

_BETWEEN_LOOKS_AT_THE_TIME = 15


def challenge_words(game: OnlineGame) -> str:
    key = "online.rematch_from" if game.is_rematch else "online.challenge_from"
    return t(key, name=host_name(game))


def game_name(game: OnlineGame) -> str:
    places = game.places()
    names = ["…" if place.state == "free" else name_in(place) for place in places]
    if len(names) == 2:
        return t("games.versus").join(names)
    people = [name for name, place in zip(names, places, strict=True) if not place.bot]
    return table_name(people, [name for name in names if name not in people])


class Lists:
    def __init__(self, online: Online) -> None:
        self._online = online
        self._saves: dict[str, tuple[str | None, str]] = {}
        """Of the games that may change, by slot: the text and the warning."""
        self._rows: list[Markup] = []
        self._timer = Timer(online.app.clock)
        self._ends = EndWatcher(online.clubs, online.app.store)

    def rows(self) -> list[Markup]:
        clubs = self._online.clubs
        return [
            *map(self._challenge, clubs.challenges()),
            *map(self._result, unseen_results(clubs, self._online.app.store)),
            *map(self._table, clubs.my_tables()),
        ]

    def warning_about(self, save: Save) -> str:
        return self._warning(self._online.clubs.game_of(save))

    def _warning(self, game: OnlineGame | None) -> str:
        if game and game.delivery is not Delivery.DELIVERED:
            return t("online.not_delivered")
        return time_warning(game, self._online.transport.time()) if game else ""

    def update(self) -> None:
        """Lists hear of this page's own writes as they do of another tab's."""
        app, clubs = self._online.app, self._online.clubs
        games = {game.slot: game for club in clubs.all() for game in club.running() if game.slot}
        if games:
            self._timer.set(_BETWEEN_LOOKS_AT_THE_TIME, self.update)
        self._ends.update(app.screen.address() if app.screen else "")
        before, now = self._saves, {}
        for slot in {*before, *games}:
            save = None if slot in games else app.library.get(slot)
            game = clubs.game_of(save) if isinstance(save, Save) else games.get(slot)
            now[slot] = app.library.text(slot), self._warning(game)
        self._saves = {slot: state for slot, state in now.items() if slot in games or state[1]}
        rows, self._rows = self._rows, self.rows()
        if app.screen is None or app.screen.layout == "board" or isinstance(app.screen, Live):
            return
        for slot, state in now.items():
            if state != before.get(slot):
                app.screen.stored_elsewhere(GAME_PREFIX + slot, None, state[0])
        if rows != self._rows:
            app.screen.stored_elsewhere(CLUB_PREFIX, None, "")

    def _row(self, game: OnlineGame, name: str, standing: Markup, **attributes: object) -> Markup:
        club = self._online.clubs.get(game.club_id)
        limit = "" if game.winners else limit_name(game.limit)
        facts = [
            GAMES[game.game].title,
            game.league and t("clubs.league"),
            limit,
            club.name if club else "",
        ]
        emblem, words = icon(spec_for(game.game).icon), about(h("bdi", name), *facts)
        return h("a", emblem, words, standing, href=f"#{address_of(game)}", **attributes)

    def _challenge(self, game: OnlineGame) -> Markup:
        accept, tap = h("span.standing.live", t("online.accept")), bind(self.on_accept, game.id)
        link = self._row(game, challenge_words(game), accept, data_challenge=True, **tap)
        return h("li", link, icon_button("close", t("online.decline"), self.on_decline, game.id))

    def _table(self, game: OnlineGame) -> Markup:
        is_declined = any(place.state == "declined" for place in game.places())
        standing = t("online.place_declined" if is_declined else "online.not_started")
        label = t("online.close_table" if game.is_host else "online.leave_table")
        close = is_declined and icon_button("close", label, self.on_close, game.id)
        return h("li", self._row(game, game_name(game), h("span.standing", standing)), close)

    def on_close(self, id: str) -> None:
        if (game := self._online.clubs.game(id)) and game in self._online.clubs.my_tables():
            game.decline()

    def _result(self, game: OnlineGame) -> Markup:
        link = self._row(game, game_name(game), h("span.standing.live", t("online.result")))
        return h("li", link, icon_button("close", t("online.dismiss"), self.on_dismiss, game.id))

    def on_dismiss(self, id: str) -> None:
        note_seen(self._online.app.store, id)
        self._online.clubs.show(None)  # All that follows the clubs is then brought up to date.

    def on_accept(self, id: str) -> None:
        if game := self._online.clubs.game(id):
            game.accept()
            self._online.enter(game)

    def on_decline(self, id: str) -> None:
        if (game := self._online.clubs.game(id)) and game.awaits_my_answer:
            game.decline()
