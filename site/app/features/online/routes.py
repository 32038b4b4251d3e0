"""The ways into an online game, and calling the player back when it is their turn."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.browser import boot
from app.browser.tasks import Tasks
from app.features.online.allowance import Allowance
from app.features.online.browser import Attention, NostrNetwork
from app.features.online.dialogs import (
    ConnectDialog,
    HostDialog,
    HostThisGameDialog,
    JoinDialog,
    Terms,
)
from app.features.online.invitation import Invitation, read_invitation
from app.features.online.messages import plain_name
from app.features.online.play_screen import OnlinePlayScreen
from app.features.online.room import Device, Room
from app.features.online.rooms import Rooms
from app.features.online.waiting_screen import WaitingScreen
from app.play.session import Session
from app.play.standings.results import waits_for_me
from app.play.standings.series import as_fair_match
from app.play.starting.new_games import Entrant, new_id, new_seed, seats_for
from app.saves.library import GAME_PREFIX
from app.saves.save import Save
from app.text import t
from app.ui.component import App, Dialog
from app.ui.navigator import DeadEnd
from app.views.game_rows import game_name
from pygame_core import GAMES, Header, Match
from pygame_core.game import Game


class OnlineRoutes:
    def __init__(self, app: App, bridge: Any) -> None:
        self._app, self._tasks = app, Tasks(app.report)
        self._network = NostrNetwork(bridge, boot.relays(), app.report)
        self._attention = Attention(bridge, app.report)
        allowance = Allowance(app.store, app.clock, self._network.time)
        device = Device(app.library, app.clock, app.minds, self._network, allowance)
        self._rooms = Rooms(device, self._changed)
        self._rooms.forget_deleted()
        self._saves: dict[str, Save] = {}
        self._attention.on_waking(self._wake)
        self._tasks.start(self._network.check_clock())

    def open_address(self, fragment: str) -> Dialog | None:
        """Shows a screen, or returns the question that comes first. Raises `DeadEnd`."""
        kind, _, rest = fragment.partition("-")
        if kind == "online":
            return HostDialog(self._app, GAMES[rest], partial(self._host_new, GAMES[rest]))
        if kind == "table":
            room = self._rooms.get(rest)
            if room is None:
                raise DeadEnd(t("online.table_not_here"))
        else:
            invitation = read_invitation(fragment)
            if invitation is None:
                raise DeadEnd(t("online.bad_invitation"))
            room = self._rooms.invited_to(invitation)
            if room is None or (room.stored.name is None and not room.stored.slot):
                sit, watch = partial(self._join, invitation), partial(self._join, invitation, None)
                return JoinDialog(self._app, invitation, sit, watch)
        self._enter(room)
        return None

    def host(self, session: Session) -> None:
        """A game that was begun by link."""
        match, seat = session.match, min(session.here)

        def agreed(terms: Terms) -> None:
            self._enter(self._rooms.open_table(match, seat, terms.allows_aids))

        self._app.open_dialog(HostThisGameDialog(self._app, match.game, agreed))

    def play(self, session: Session, seen: int | None, without_room: Callable[[], None]) -> None:
        online = session.participation.online
        room = online and self._rooms.get(online.room)
        if not room or room.stored.slot != session.slot:
            without_room()
            return
        rematch = partial(self._rematch, room, session)
        room.show(session)
        self._app.show(OnlinePlayScreen(self._app, session, seen, room, self._attention, rematch))
        self._rooms.visit(room, session)
        self._ask_about_other_relays(room)

    def screen_changed(self) -> None:
        if isinstance(self._app.screen, WaitingScreen):
            self._rooms.visit(self._app.screen.room)
        elif not isinstance(self._app.screen, OnlinePlayScreen):
            self._rooms.visit(None)
        self._call_player()

    def refresh(self) -> None:
        self._rooms.refresh()
        self._call_player()

    def stored_elsewhere(self, key: str) -> None:
        self._rooms.stored_elsewhere(key)

    def _host_new(self, game: Game, terms: Terms) -> None:
        entrants = [Entrant(self._remembered(terms.name)), *[Entrant()] * (terms.seats - 1)]
        options = (game.quick_options or game.standard_options)(new_seed())
        header = Header(game.name, seats_for(entrants), new_seed(), options, new_id())
        match = Match(as_fair_match(header) if terms.is_fair else header)
        self._enter(self._rooms.open_table(match, 0, terms.allows_aids))

    def _join(self, invitation: Invitation, terms: Terms | None) -> None:
        name = None if terms is None else self._remembered(terms.name)
        self._enter(self._rooms.join(invitation, name))

    def _remembered(self, typed: str) -> str:
        self._app.settings["name"] = name = plain_name(typed)
        return name

    def _rematch(self, room: Room, session: Session) -> None:
        self._enter(self._rooms.rematch(room, session))

    def _enter(self, room: Room) -> None:
        room.restore_game()
        if session := room.session:
            self._app.navigator.open_address(f"game-{session.slot}")
        else:
            self._app.show(WaitingScreen(self._app, room, self._attention))
            self._ask_about_other_relays(room)

    def _ask_about_other_relays(self, room: Room) -> None:
        def agreed(terms: Terms) -> None:
            self._app.close_dialog()
            self._rooms.agree(room)

        if not room.has_agreed:
            game = GAMES[room.stored.invitation.game]
            self._app.open_dialog(ConnectDialog(self._app, game, agreed))

    def _wake(self) -> None:
        self._tasks.start(self._network.check_clock())
        self._rooms.wake()

    def _changed(self) -> None:
        screen = self._app.screen
        if isinstance(screen, WaitingScreen) and screen.room.stored.slot:
            self._enter(screen.room)
            save = self._app.library.get(screen.room.stored.slot)
            if isinstance(save, Save) and waits_for_me(save):
                self._announce(save)
        elif isinstance(screen, WaitingScreen | OnlinePlayScreen):
            screen.room_changed()
        self._call_player()

    def _call_player(self) -> None:
        before, self._saves = self._saves, {save.slot: save for save in self._rooms.saves()}
        screen = self._app.screen
        for slot, save in self._saves.items():
            earlier = before.get(slot)
            if earlier and waits_for_me(save) and not waits_for_me(earlier):
                self._announce(save)
            if earlier != save and screen and screen.layout != "board":
                screen.stored_elsewhere(GAME_PREFIX + slot, earlier and earlier.text(), save.text())
        is_due = any(map(waits_for_me, self._saves.values()))
        self._app.mark_title(t("status.your_turn") if is_due else "")
        self._attention.mark_icon(is_due)

    def _announce(self, save: Save) -> None:
        if self._app.settings["sound"] == "on":
            self._attention.chime()
        self._attention.notify(t("status.your_turn"), game_name(save), f"game-{save.slot}")
