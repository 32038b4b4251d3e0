"""The board of an online game: whether a move has arrived, who is there, and the rematch."""

from app.browser import page
from app.drawing.view import View
from app.features.online.device.club_copy import Status
from app.features.online.device.game import OnlineGame
from app.features.online.protocol.tables import FIVE_MINUTES
from app.features.online.screens.chairs import chairs_in_play, last_seen
from app.features.online.screens.code_to_scan import code_to_scan
from app.features.online.screens.context import Online, address_of
from app.features.online.screens.hand_over import HandOverDialog
from app.features.online.screens.invitation_card import InvitationCard, is_big_screen
from app.features.online.screens.notify_button import NotifyButton
from app.features.online.screens.phrases import Talk, is_muted
from app.features.online.screens.rows import challenge_words
from app.features.online.screens.table_dialog import TableDialog
from app.features.online.screens.time_limit import TimeLimit
from app.features.online.screens.unseen import note_seen
from app.features.online.transport.seam import Delivery
from app.markup import Child, Markup, h, join
from app.play.history import after_last_turn, is_deed
from app.play.session import Next, Session
from app.screens.play.ending import OnlineEnding
from app.screens.play.parts import absent
from app.screens.play.screen import PlayScreen
from app.text import t
from app.ui.controls import button, tool
from app.views.telling import story
from pygame_core import State

_AFTER_A_FRAME = 0.02
_ROUNDS_THAT_OFFER_TO_NOTIFY = 2


class OnlineBoardScreen(PlayScreen):
    def __init__(
        self, online: Online, game: OnlineGame, session: Session, seen: int | None
    ) -> None:
        if note_seen(online.app.store, game.id):
            seen = after_last_turn(session.match, session.here)
        super().__init__(online.app, session, seen)
        self._online, self.game = online, game
        self._notify = NotifyButton(online)
        self._time_limit = TimeLimit(online, game, self.draw_parts)
        self._code_to_scan: InvitationCard | None = None
        self._code_caption = ""
        self._talk = Talk(self.app, game, session, self.draw_parts)
        rematch = None if game.my_seat is None else self._rematch
        self._ending.online = OnlineEnding(rematch, self._remarks, lambda: self._is_stuck)
        self._sending.offers_by_itself = False

    @property
    def _is_stuck(self) -> bool:
        return self.game.delivery is Delivery.FAILED

    @property
    def is_live(self) -> bool:
        """Another player was here within two short turns: theirs, and one here."""
        game, since = self.game, self._online.transport.time() - 2 * FIVE_MINUTES
        others = (place for seat, place in enumerate(game.places()) if seat != game.my_seat)
        return any(place.seen and place.seen > since for place in others)

    def address(self) -> str:
        return address_of(self.game) if self.game.my_seat is None else super().address()

    def open(self) -> None:
        super().open()
        self._time_limit.open()
        self._talk.listen()
        self._renew_code_to_scan()

    def _renew_code_to_scan(self) -> None:
        if self.game.my_seat is not None or not is_big_screen():
            return
        fragment, self._code_caption = code_to_scan(self._online.clubs, self.game)
        if self._code_to_scan is None or self._code_to_scan.fragment != fragment:
            if self._code_to_scan:
                self._code_to_scan.close()
            self._code_to_scan = InvitationCard(self.app, fragment, self.draw_parts, "")
            self._code_to_scan.on_qr()

    def close(self) -> None:
        for part in filter(None, (self._notify, self._time_limit, self._talk, self._code_to_scan)):
            part.close()
        note_seen(self.app.store, self.game.id)  # Another tab may have taken it for unseen.
        self.app.notices.remove("online")
        super().close()

    def _saved(self, split: bool) -> None:
        super()._saved(split)
        if split:
            # Two tabs have moved differently. The game has the other's move, and this is a copy.
            self.app.navigator.go(f"game-{self.game.slot}")
        else:
            # Later, since signing must not hold up the move on the board.
            self.app.clock.call_later(_AFTER_A_FRAME, self.game.moved)

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        """Every tab hears the relays, so the one in use must not wait for one that heard first."""
        super().stored_elsewhere(key, old, new)
        if page.has_focus():
            self.refocused()

    def clubs_changed(self) -> None:
        self._talk.listen()
        self._renew_code_to_scan()
        if any(club.met_newer_version for club in self._online.clubs.all()):
            self.app.notices.banner("online", t("online.newer_version"))
        self.draw_parts()

    def parts(self, view: View[State]) -> dict[str, Child]:
        parts, session = super().parts(view), self._session
        if not (self.note or self._ending.is_shown):
            parts["note"] = self._talk.note() or parts["note"]
        if view.state.players == 2:
            # The status line tells of the one turn since mine, and the board keeps its size.
            parts["panel"] = absent(view)
        if not self._loop.is_behind and self._finishing is None:
            if session.next() is Next.FRIEND:
                parts["status"] = self._waiting(view)
            else:
                parts["status"] = [parts["status"], self._take_back() or self._time_limit.markup()]
        if not session.may_have_help:
            parts["bar"] = [parts["bar"], tool("people", t("online.table"), self.on_table)]
        parts["side"] = [self._beside_the_board(), parts["side"]]
        return parts

    def _beside_the_board(self) -> Markup:
        code = self._code_to_scan.qr_code() if self._code_to_scan else None
        now = self._online.transport.time()
        return h(
            "div.at-the-table",
            code and [code, h("p.quiet", self._code_caption)],
            chairs_in_play(self.game, self._session, now, is_muted(self.app)),
        )

    def _waiting(self, view: View[State]) -> Markup:
        match = self._session.match
        seat = match.roller
        seen = last_seen(self.game.places()[seat], self._online.transport.time())
        headline = t("status.waiting", name=view.names[seat])
        deeds = (step for step in reversed(match.steps) if step.is_move or step.is_news)
        is_mine = next((step.seat for step in deeds), None) == self.game.my_seat
        news = not is_mine and story.latest_news(match, self._loop.shown, view.names)
        below = join(self._delivery(), [[" · ", fact] for fact in (seen, news) if fact])
        return story.status(view.colours[seat], headline, "", below, self._action())

    def _action(self) -> Child:
        game = self.game
        if self._is_stuck and not game.may_claim:
            return button(t("status.send"), self._sending.on_send, style="small primary")
        if game.proposers and game.may_propose_stand_in:
            return button(t("online.proposal"), self.on_table, style="small")
        state = self._session.match.state
        is_early = state.turn <= _ROUNDS_THAT_OFFER_TO_NOTIFY * state.players
        return (
            self._take_back()
            or self._time_limit.markup()
            or (is_early and game.my_seat is not None and self._notify.markup(is_brief=True))
        )

    def _take_back(self) -> Child:
        match = self._session.match
        is_away = self.game.my_seat in match.seating.stand_ins and not match.over
        return is_away and button(t("online.take_back"), self.on_take_back, style="small primary")

    def _delivery(self) -> Markup:
        game, state = self.game, self.game.delivery.name.lower()
        if game.delivery is Delivery.DELIVERED or game.my_seat is None:
            match = self._session.match
            played = (step for step in match.steps if step.is_move and is_deed(match, step))
            if game.is_cut_off:
                state = "cut_off"
            elif game.my_seat is None:
                state = "watching"
            elif not any(step.seat == game.my_seat for step in played):
                state = "connected"
        return h("span.delivery", t(f"online.delivery_{state}"), data_delivery=state)

    def _remarks(self) -> Child:
        game, following = self.game, self.game.next_game
        asked = challenge_words(following) if following and following.awaits_my_answer else ""
        decline = button(t("online.decline"), self.on_decline, style="small")
        league = f"#club-{game.club_id}-league-{game.league}"
        return [
            game.delivery is not Delivery.DELIVERED and h("p.verdict", self._delivery()),
            game.may_claim and h("p", self._time_limit.markup()),
            game.league and game.club_id and h("p", h("a", t("clubs.see_league"), href=league)),
            self._talk.last_words(),
            asked and h("p.tip.asked", h("span", asked, role="status"), decline),
        ]

    def on_decline(self) -> None:
        if (following := self.game.next_game) and following.awaits_my_answer:
            following.decline()

    def _rematch(self) -> None:
        game, club = self.game, self._online.clubs.get(self.game.club_id)
        if club is None or club.status is not Status.MEMBER:
            self.app.notices.toast(t("online.only_players"))
        elif game.next_game or club.has_room_for_games:
            self._online.enter(game.rematch())
        else:
            self.app.notices.toast(t("online.no_room"))

    def _menu_buttons(self) -> Child:
        seat, match = self.game.my_seat, self._session.match
        is_playing = seat is not None and seat not in match.seating.out and not match.over
        has_turn_to_send = is_playing and self._session.next() is Next.FRIEND
        return [
            self._session.may_have_help and button(t("online.table"), self.on_table),
            is_playing and self._notify.markup(),
            has_turn_to_send and button(t("online.send_link"), self._sending.on_send),
            is_playing and (self._take_back() or button(t("online.hand_over"), self.on_hand_over)),
            super()._menu_buttons(),
        ]

    def on_table(self) -> None:
        self.app.open_dialog(TableDialog(self._online, self.game, self._session))

    def on_hand_over(self) -> None:
        self.app.open_dialog(HandOverDialog(self.app, self.game))

    def on_take_back(self) -> None:
        self.app.close_dialog()
        self.game.take_back()
