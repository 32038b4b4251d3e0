"""What the lists of games show of online play: challenges, open tables, undelivered moves."""

from app.features.online.device.game import OnlineGame
from app.features.online.screens.chairs import host_name, name_in
from app.features.online.screens.context import Live, Online, address_of
from app.features.online.screens.terms import limit_name
from app.features.online.stored import CLUB_PREFIX
from app.features.online.transport.seam import Delivery
from app.games import spec_for
from app.markup import Markup, h
from app.saves.library import GAME_PREFIX
from app.saves.save import Save
from app.text import t
from app.ui.actions import bind
from app.ui.controls import icon_button
from app.ui.icons import icon
from pygame_core import GAMES


def challenge_words(game: OnlineGame) -> str:
    key = "online.rematch_from" if game.is_rematch else "online.challenge_from"
    return t(key, name=host_name(game))


class Lists:
    def __init__(self, online: Online) -> None:
        self._online = online
        self._saves: dict[str, tuple[str | None, str]] = {}
        """Of the games that may change, by slot: the text and the warning."""
        self._rows: list[Markup] = []

    def rows(self) -> list[Markup]:
        clubs = self._online.clubs
        return [*map(self._challenge, clubs.challenges()), *map(self._table, clubs.my_tables())]

    def warning_about(self, save: Save) -> str:
        return self._warning(self._online.clubs.game_of(save))

    @staticmethod
    def _warning(game: OnlineGame | None) -> str:
        is_pending = game and game.delivery is not Delivery.DELIVERED
        return t("online.not_delivered") if is_pending else ""

    def update(self) -> None:
        """Lists hear of this page's own writes as they do of another tab's."""
        app, clubs = self._online.app, self._online.clubs
        games = {game.slot: game for club in clubs.all() for game in club.running() if game.slot}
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
        facts = [GAMES[game.game].title, limit_name(game.limit), club.name if club else ""]
        about = h("span.about", h("bdi", name), h("small", " · ".join(filter(None, facts))))
        emblem = icon(spec_for(game.game).icon)
        return h("a", emblem, about, standing, href=f"#{address_of(game)}", **attributes)

    def _challenge(self, game: OnlineGame) -> Markup:
        accept, tap = h("span.standing.live", t("online.accept")), bind(self.on_accept, game.id)
        link = self._row(game, challenge_words(game), accept, data_challenge=True, **tap)
        return h("li", link, icon_button("close", t("online.decline"), self.on_decline, game.id))

    def _table(self, game: OnlineGame) -> Markup:
        places = game.places()
        name = t("games.versus").join("…" if p.state == "free" else name_in(p) for p in places)
        is_declined = any(place.state == "declined" for place in places)
        standing = t("online.place_declined" if is_declined else "online.not_started")
        return h("li", self._row(game, name, h("span.standing", standing)))

    def on_accept(self, id: str) -> None:
        if game := self._online.clubs.game(id):
            game.accept()
            self._online.enter(game)

    def on_decline(self, id: str) -> None:
        if (game := self._online.clubs.game(id)) and game.awaits_my_answer:
            game.decline()
