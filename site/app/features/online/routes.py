"""The ways into an online game, and keeping whatever is on screen in step with the clubs."""

from collections.abc import Callable
from typing import Any

from app.features.online.browser import Attention, BrowserWire
from app.features.online.club_screens.devices import AddDeviceDialog
from app.features.online.club_screens.routes import ClubRoutes
from app.features.online.device.clubs import Clubs
from app.features.online.device.game import OnlineGame, Phase
from app.features.online.protocol.links import BadLink, Invitation, WatchLink, read_link
from app.features.online.screens.board_screen import OnlineBoardScreen
from app.features.online.screens.calling import Caller
from app.features.online.screens.consent import OtherRelaysDialog
from app.features.online.screens.context import Live
from app.features.online.screens.hosting import MoveOnlineDialog
from app.features.online.screens.joining import JoinDialog, WatchDialog
from app.features.online.screens.rows import Lists
from app.features.online.screens.table_screen import TableScreen
from app.features.online.stored import keep_unsaved_clubs
from app.features.online.transport.relay_transport import RelayTransport
from app.features.online.transport.seam import Transport
from app.play.session import Session
from app.saves.save import Save
from app.screens.play.screen import PlayScreen
from app.text import t
from app.ui.component import App, Dialog
from app.ui.controls import button
from app.ui.navigator import DeadEnd


class OnlineRoutes:
    def __init__(self, app: App, bridge: Any) -> None:
        wire = BrowserWire(bridge, app.report)
        transport = RelayTransport(wire, app.store, app.clock)
        wire.on_waking(transport.wake)
        self.app, self.attention = app, Attention(bridge)
        self.transport: Transport = transport
        self.clubs = Clubs(app.library, app.clock, transport, self._changed)
        self.lists, self._caller = Lists(self), Caller(self)
        self.people = ClubRoutes(self)

    def move_online(self, session: Session) -> Dialog | None:
        """Unless the game has its table already."""
        id = session.match.header.id
        for table in self.clubs.my_tables():
            if table.setup().header.id == id:
                self.enter(table)
                return None
        return MoveOnlineDialog(self, session)

    def open_link(self, fragment: str) -> Dialog | None:
        """Shows a screen, or returns the question that comes first. Raises `DeadEnd`."""
        try:
            link = read_link(fragment)
        except BadLink as error:
            cause = "online.old_invitation" if error.code == "old" else "online.bad_invitation"
            raise DeadEnd(t(cause)) from None
        if isinstance(link, WatchLink):
            game = self.clubs.game(link.id)
            if game is None or game.club_id is None:
                return WatchDialog(self, link)
            self.enter(game)
        elif isinstance(link, Invitation):
            club = self.clubs.invited_to(link)
            if club is None or club.needs_consent:
                return JoinDialog(self, link)
            self.follow(link, "")
        else:
            return AddDeviceDialog(self, link)
        return None

    def follow(self, invitation: Invitation, name: str) -> None:
        club = self.clubs.join(invitation, name)
        if game := invitation.table and self.clubs.game(invitation.table):
            self.enter(game)
        else:
            self.app.navigator.open_address(f"club-{club.id}")

    def open_table(self, id: str) -> None:
        game = self.clubs.game(id)
        if game is None:
            raise DeadEnd(t("online.table_not_here"))
        self.enter(game)

    def enter(self, game: OnlineGame) -> None:
        if game.phase not in (Phase.RUNNING, Phase.OVER):
            self.app.show(TableScreen(self, game))
        elif game.my_seat is None:
            self._show_board(game, game.session(), None)
        else:
            self.app.navigator.open_address(f"game-{game.session().slot}")

    def play(self, session: Session, seen: int | None, by_link: Callable[[], None]) -> None:
        if game := self.clubs.game_of(session):
            self._show_board(game, session, seen)
        else:
            by_link()

    def _show_board(self, game: OnlineGame, session: Session, seen: int | None) -> None:
        self.clubs.show(game, session)
        self.app.show(OnlineBoardScreen(self, game, session, seen))

    def screen_changed(self) -> None:
        screen = self.app.screen
        self.people.screen_changed()
        if not isinstance(screen, OnlineBoardScreen):
            self.clubs.show(screen.game if isinstance(screen, TableScreen) else None)

    def _changed(self) -> None:
        keep_unsaved_clubs(self.app.store, self.app.drafts)
        self._take_board_online()
        for component in (self.app.screen, self.app.dialog):
            if isinstance(component, Live) and component in (self.app.screen, self.app.dialog):
                component.clubs_changed()
        self.lists.update()
        self.people.update()
        self._caller.update()
        if any(club.needs_consent for club in self.clubs.all()):
            look = button(t("online.other_relays_look"), self.on_other_relays, style="small")
            self.app.notices.banner("relays", t("online.other_relays"), look)
        else:
            self.app.notices.remove("relays")

    def _take_board_online(self) -> None:
        """A game by link may move online while it is open. Its old board would hear no moves."""
        screen = self.app.screen
        if type(screen) is PlayScreen:
            save = self.app.library.get(screen.address().removeprefix("game-"))
            if isinstance(save, Save) and (game := self.clubs.game_of(save)):
                self._show_board(game, game.session(), None)

    def on_other_relays(self) -> None:
        self.app.open_dialog(OtherRelaysDialog(self))
