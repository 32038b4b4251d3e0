"""The board of an online game: whether a move has arrived, leaving, and the rematch."""

from collections.abc import Callable

from app.browser import page
from app.drawing.view import View
from app.features.online.browser import Attention
from app.features.online.dialogs import InvitationDialog, LeaveDialog
from app.features.online.outbox import Delivery
from app.features.online.parts import NotifyButton
from app.features.online.room import Room
from app.markup import Child, Markup, h, join
from app.play.session import Next, Session
from app.play.standings.ladder import levels_of
from app.saves.rooms import RESIGNED
from app.screens.play.ending import OnlineEnding
from app.screens.play.screen import PlayScreen
from app.text import t
from app.ui.component import App
from app.ui.controls import button
from app.views.telling import story
from pygame_core import State

_AFTER_A_FRAME = 0.02


class OnlinePlayScreen(PlayScreen):
    def __init__(
        self,
        app: App,
        session: Session,
        seen: int | None,
        room: Room,
        attention: Attention,
        rematch: Callable[[], None],
    ) -> None:
        super().__init__(app, session, seen)
        self.room = room
        self._notify = NotifyButton(app, attention)
        self._left = self._ways_left()
        self._ending.online = OnlineEnding(rematch, self._remarks, lambda: self._is_stuck)
        self._sending.offers_by_itself = False

    @property
    def _is_stuck(self) -> bool:
        return self.room.delivery is Delivery.FAILED

    def close(self) -> None:
        self._notify.close()
        self.app.notices.remove("room")
        super().close()

    def _saved(self, split: bool) -> None:
        super()._saved(split)
        if split:
            # Two tabs have moved differently. The room has the other's move, and this is a copy.
            self.app.navigator.go(f"game-{self.room.stored.slot}")
        else:
            # Later, since signing must not hold up the move on the board.
            self.app.clock.call_later(_AFTER_A_FRAME, self.room.changed_here)

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        """Every tab hears the relays, so the one in use must not wait for one that heard first."""
        super().stored_elsewhere(key, old, new)
        if page.has_focus():
            self.refocused()

    def _ways_left(self) -> tuple[str, ...]:
        online = self._session.participation.online
        return online.left if online else ()

    def room_changed(self) -> None:
        before, self._left = self._left, self._ways_left()
        for name, was, now in zip(self._session.lineup.names, before, self._left, strict=True):
            if now != was and not self._session.winners:
                kind = "resigned" if now == RESIGNED else "handed_over"
                self.app.notices.toast(t(f"online.{kind}", name=name))
        if self.room.met_newer_version:
            self.app.notices.banner("room", t("online.newer_version"))
        elif self.room.parted:
            adopt = button(t("online.adopt"), self.on_adopt, style="small")
            self.app.notices.banner("room", t("online.parted"), adopt)
        else:
            self.app.notices.remove("room")
        if self._left != before:
            # Whoever has left has no more choices on the board.
            self.selection = ()
            self.draw_stage()
        self.draw_parts()

    def parts(self, view: View[State]) -> dict[str, Child]:
        parts = super().parts(view)
        if view.state.players == 2:
            # The status line tells of the one turn since mine, and the board keeps its size.
            parts["panel"] = None
        if (
            self._session.next() is Next.FRIEND
            and not self._loop.is_behind
            and self._finishing is None
        ):
            parts["status"] = self._waiting(view)
        return parts

    def _waiting(self, view: View[State]) -> Markup:
        mover, session = view.state.mover, self._session
        news = story.latest_news(session.match, self._loop.shown, view.names)
        send = self._is_stuck and button(
            t("status.send"), self._sending.on_send, style="small primary"
        )
        headline = t("status.waiting", name=view.names[mover])
        return story.status(
            view.colours[mover], headline, "", join(self._delivery(), news and " · ", news), send
        )

    def _delivery(self) -> Markup:
        room, state = self.room, self.room.delivery.name.lower()
        if room.delivery is Delivery.DELIVERED:
            own = room.own
            if room.is_cut_off:
                state = "cut_off"
            elif room.seat is None:
                state = "watching"
            elif not (own and own.position):
                state = "connected" if room.has_caught_up else "connecting"
        return h("span.delivery", t(f"online.delivery_{state}"), data_delivery=state)

    def _remarks(self) -> Child:
        room, names = self.room, self._session.lineup.names
        keen = [names[s] for s, said in room.vouchers.items() if said.again and s != room.seat]
        return [
            room.delivery is not Delivery.DELIVERED and h("p.verdict", self._delivery()),
            keen and h("p.tip", t("online.wants_rematch", names=", ".join(keen)), role="status"),
        ]

    def _menu_buttons(self) -> Child:
        session = self._session
        is_playing = bool(session.here) and not session.winners
        return [
            button(t("online.invitation"), self.on_invitation),
            is_playing and self._notify.markup(),
            is_playing and button(t("online.send_link"), self._sending.on_send),
            is_playing and button(t("online.leave_game"), self.on_leave),
            super()._menu_buttons(),
        ]

    def on_invitation(self) -> None:
        self.app.open_dialog(InvitationDialog(self.app, self.room.stored.invitation))

    def on_leave(self) -> None:
        standing = sum(way != RESIGNED for way in self._left)
        levels = levels_of(self.room.stored.invitation.game)
        self.app.open_dialog(LeaveDialog(self.app, levels, standing <= 2, self.room.leave))

    def on_adopt(self) -> None:
        self.room.adopt_parted()
