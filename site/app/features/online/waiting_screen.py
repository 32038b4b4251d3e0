"""The table before the game: the invitation, and people arriving."""

from app.browser import page
from app.features.online import seating
from app.features.online.browser import Attention
from app.features.online.messages import Table
from app.features.online.outbox import Delivery
from app.features.online.parts import InvitationCard, NotifyButton
from app.features.online.room import Room
from app.markup import Child, Markup, h
from app.play.standings.ladder import levels_of
from app.play.starting.new_games import NewGame
from app.saves.participation import Origin, taking_part
from app.saves.rooms import RESIGNED
from app.text import t
from app.ui.component import App, Page
from app.ui.controls import actions, button, problem
from app.ui.icons import seat_emblem
from app.views.telling.faces import seat_face
from pygame_core import GAMES


class WaitingScreen(Page):
    def __init__(self, app: App, room: Room, attention: Attention) -> None:
        super().__init__(app)
        self.room = room
        self._card = InvitationCard(app, room.stored.invitation, self.draw)
        self._notify = NotifyButton(app, attention)
        self._greeted = {statement.key for statement in room.stored.statements}

    def title(self) -> str:
        return t("online.title", game=GAMES[self.room.stored.invitation.game].title)

    def address(self) -> str:
        return f"table-{self.room.id}"

    def close(self) -> None:
        self._card.close()
        self._notify.close()
        super().close()

    def room_changed(self) -> None:
        self.draw()
        for claim in self.room.stored.statements:
            if claim.key not in (*self._greeted, self.room.public_key):
                page.announce(t("online.arrived", name=claim.name or t("seat.default")))
            self._greeted.add(claim.key)

    def body(self) -> Child:
        room, table = self.room, self.room.stored.table
        trouble = self._trouble()
        by_link = trouble and room.is_host and button(t("online.by_link"), self.on_by_link)
        leave = t("online.close_table" if room.is_host else "online.leave_table")
        return h(
            "div.lobby",
            problem(trouble) if trouble else h("p.tip", self._news(), role="status"),
            room.is_host and h("div.card", self._card.markup()),
            table and self._seats(table),
            table and h("p.quiet", self._terms(table)),
            actions(by_link, self._notify.markup(), button(leave, self.on_leave)),
        )

    def _trouble(self) -> str:
        room, table = self.room, self.room.stored.table
        if room.met_newer_version:
            return t("online.newer_version")
        if table and any(s.key == table.host and s.leaves for s in room.stored.statements):
            return t("online.table_closed")
        return t("online.no_relay") if room.is_cut_off or room.delivery is Delivery.FAILED else ""

    def _news(self) -> str:
        room, table = self.room, self.room.stored.table
        if not room.has_caught_up:
            return t("online.delivery_connecting")
        if table is None:
            return t("online.no_table")
        if room.is_host:
            return t("online.send_invitation")
        if seating.started(table, room.stored.statements) is None:
            return t("online.waiting_for_others")
        host = seating.game_at(table).header.seats[table.holders.index(table.host)].name
        guests = seating.seated(table, room.stored.statements).values()
        has_seat = any(claim.key == room.public_key for claim in guests)
        return t("online.waiting_for_host" if has_seat else "online.full", name=host)

    @staticmethod
    def _terms(table: Table) -> str:
        aids = t("online.aids_allowed" if table.allows_aids else "friends.aids_off")
        fair = seating.game_at(table).header.fair
        return f"{t('series.fair')}. {aids}" if fair else aids

    def _seats(self, table: Table) -> Markup:
        match, room = seating.game_at(table), self.room
        guests = seating.seated(table, room.stored.statements)
        is_fixed = seating.is_under_way(match)
        may_change = room.is_host and not is_fixed
        rows = []
        for number, seat in enumerate(match.header.seats):
            key = guests[number].key if number in guests else table.holders[number]
            name = (number in guests and not is_fixed and guests[number].name) or seat.name
            tools: Child = None
            if key:
                detail = t("seat.you") if key == room.public_key else t("online.seated")
            elif seat.bot:
                detail = t("online.bot")
                tools = may_change and button(
                    t("online.free"), self.on_bot, number, "", style="small"
                )
            else:
                name, detail = (name, t("online.empty")) if is_fixed else (t("online.empty"), "")
                tools = may_change and self._bot_buttons(number)
            about = h("span.about", h("bdi", name), detail and h("small", detail))
            rows.append(
                h(
                    "li.card" if key or seat.bot else "li.card.free",
                    seat_face(number, seat.bot) or seat_emblem(number),
                    about,
                    tools,
                )
            )
        return h("ol.chairs", rows, aria_label=t("setup.players"))

    def _bot_buttons(self, seat: int) -> Markup:
        ranks = levels_of(self.room.stored.invitation.game)
        levels = (button(t(f"level.{x}"), self.on_bot, seat, x, style="small") for x in ranks)
        label = t("online.give_to_bot")
        return h("div.bots", h("small", label), levels, role="group", aria_label=label)

    def on_bot(self, seat: int, level: str) -> None:
        self.room.seat_bot(seat, level or None)

    def on_by_link(self) -> None:
        table = self.room.stored.table
        if table:
            match, seat = seating.game_at(table), table.holders.index(table.host)
            self.room.leave(RESIGNED)
            self.app.navigator.begin(NewGame(match, taking_part(match.header, Origin.OWN, [seat])))

    def on_leave(self) -> None:
        self.room.leave(RESIGNED)
        self.app.navigator.go("")
