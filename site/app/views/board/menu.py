"""The menu of a screen with a board."""

from collections.abc import Callable

from app.browser import boot, page
from app.games import spec_for
from app.markup import Child, h
from app.play.session import Session
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import button, checkbox, link_button
from app.ui.requests import MoveOnline
from app.views.telling.battle import battle_introduction
from pygame_core import Match
from pygame_core.match import Chance


class MenuDialog(Dialog):
    style = "narrow"

    def __init__(
        self,
        app: App,
        match: Match,
        session: Session | None,
        screens_own: Callable[[], Child],
        portable_address: Callable[[], str],
    ) -> None:
        super().__init__(app)
        self._portable_address = portable_address
        self._match, self._session, self._screens_own = match, session, screens_own

    def title(self) -> str:
        return self._match.game.title

    def body(self) -> Child:
        app, session = self.app, self._session
        battle = battle_introduction(self._match, session.participation) if session else ""
        return h(
            "div.stack",
            battle and h("p.quiet", battle),
            boot.update_is_ready()
            and button(t("notice.update_now"), boot.apply_update, style="primary"),
            self._full_page() if page.is_framed() else link_button(t("menu.home"), ""),
            link_button(t("menu.new_game"), f"setup-{self._match.game.name}"),
            session is not None and link_button(t("games.replay"), f"replay-{session.slot}"),
            session is not None and self._by_link(session),
            spec_for(self._match.game.name).match_buttons(app, self._match),
            self._screens_own(),
            button(t("front.settings"), app.navigator.open_address, "settings"),
            checkbox("sound", app.settings["sound"] == "on", t("settings.sound")),
        )

    def _by_link(self, session: Session) -> Child:
        if not session.match.header.by_link or session.participation.online:
            return None
        has_own_dice = session.match.chance is Chance.REAL
        may_move = self.app.navigator.offers(MoveOnline) and not (has_own_dice or session.winners)
        online = button(t("friends.play_online"), self.on_online)
        return [
            may_move and len(session.here) == 1 and online,
            button(t("menu.seats"), self.on_seats),
        ]

    def on_online(self) -> None:
        if self._session:
            self.app.navigator.ask(MoveOnline(self._session))

    def _full_page(self) -> Child:
        address = f"{page.own_address()}#{self._portable_address()}"
        return h("a.button", t("embed.full_page"), href=address, target="_blank", rel="noopener")

    def on_field(self, name: str, value: str) -> None:
        self.app.settings[name] = value
        self.app.redraw()

    def on_seats(self) -> None:
        if self._session:
            self.app.navigator.choose_seats(self._session)
