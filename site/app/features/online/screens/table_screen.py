"""A table before its game: the invitation, a challenge to answer, and people arriving."""

from app.browser import page
from app.features.online.device.club import Club
from app.features.online.device.club_copy import Status
from app.features.online.device.game import OnlineGame, Phase, Place, the_one
from app.features.online.protocol.tables import FIVE_MINUTES, goes_on
from app.features.online.screens.chairs import chair, chairs, host_name, last_seen, name_in
from app.features.online.screens.context import Online, address_of
from app.features.online.screens.invitation_card import InvitationCard, is_big_screen
from app.features.online.screens.notify_button import NotifyButton
from app.features.online.screens.rows import challenge_words
from app.features.online.screens.terms import terms_in_words
from app.features.online.transport.seam import Delivery
from app.markup import Child, Markup, h
from app.play.standings.ladder import levels_of
from app.text import t
from app.ui.component import Page
from app.ui.controls import actions, button, link_button, problem, select
from pygame_core import GAMES


class TableScreen(Page):
    def __init__(self, online: Online, game: OnlineGame) -> None:
        super().__init__(online.app)
        self._online, self.game = online, game
        self._card: InvitationCard | None = None
        self._notify = NotifyButton(online)
        self._bots: dict[int, str] = {}
        """For seats that are still empty when the host starts."""
        self._greeted = {place.member for place in self._seated()}

    @property
    def _club(self) -> Club | None:
        """An outsider has none."""
        return self._online.clubs.get(self.game.club_id)

    def title(self) -> str:
        return t(
            "online.title", game=GAMES[self.game.game].title if self.game.game else "War Table"
        )

    def address(self) -> str:
        return address_of(self.game)

    def close(self) -> None:
        if self._card:
            self._card.close()
        self._notify.close()
        super().close()

    def clubs_changed(self) -> None:
        game = self.game
        if game.phase in (Phase.RUNNING, Phase.OVER):
            self._online.enter(game)
            return
        if successor := game.phase is Phase.CALLED_OFF and self._successor():
            self._online.enter(successor)
            return
        self.draw()
        for place in self._seated():
            if place.member not in self._greeted:
                page.announce(t("online.arrived", name=name_in(place)))
            self._greeted.add(place.member)

    def _successor(self) -> OnlineGame | None:
        """Two who ask for a rematch or a fixture at once end up at one of their tables."""
        club, occasion = self._club, self.game.terms.occasion
        return the_one(club.games.with_occasion(occasion)) if club else None

    def _seated(self) -> list[Place]:
        return [place for place in self.game.places() if place.state == "seated"]

    def body(self) -> Child:
        game, trouble = self.game, self._trouble()
        is_open = game.phase is Phase.OPEN
        invitation = is_open and self._invitation()
        seats_come_first = self._members_may_come() and not is_big_screen()
        return h(
            "div.lobby",
            problem(trouble) if trouble else h("p.tip", self._news(), role="status"),
            not seats_come_first and invitation,
            h(
                "div.seating",
                is_open and chairs(self._chair(*each) for each in enumerate(game.places())),
                is_open and h("p.quiet", terms_in_words(game)),
                actions(self._buttons() if is_open else link_button(t("menu.home"), "")),
            ),
            seats_come_first and invitation,
        )

    def _members_may_come(self) -> bool:
        """They need no invitation."""
        club, placed = self._club, {place.member for place in self.game.places()}
        return bool(club and club.name and club.cards.keys() - placed)

    def _invitation(self) -> Child:
        game, club = self.game, self._club
        is_of_use = game.is_host or is_big_screen()
        if not (club and is_of_use and any(p.state == "free" for p in game.places())):
            return None
        fragment = club.invitation(game).fragment()
        if self._card is None or self._card.fragment != fragment:
            self._card = InvitationCard(self.app, fragment, self.draw, t("online.invitation"))
            if is_big_screen():
                self._card.on_qr()
        return h("div.card", self._card.markup())

    def _trouble(self) -> str:
        game, club = self.game, self._club
        if club and club.met_newer_version:
            return t("online.newer_version")
        if club and club.status in (Status.SHUT_OUT, Status.FULL):
            return t("online.club_full" if club.status is Status.FULL else "online.shut_out")
        if game.phase is Phase.CALLED_OFF:
            return t("online.table_closed")
        return t("online.no_relay") if game.is_cut_off or game.delivery is Delivery.FAILED else ""

    def _news(self) -> str:
        game, places = self.game, self.game.places()
        if game.phase is Phase.UNHEARD:
            return t("online.no_table" if game.is_caught_up else "online.delivery_connecting")
        states = {place.state for place in places}
        if game.may_accept and game.must_name_my_seat:
            return t("seats.title")
        if game.awaits_my_answer:
            return challenge_words(game)
        if "declined" in states:
            names = ", ".join(name_in(place) for place in places if place.state == "declined")
            return t("online.declined_by", names=names)
        if game.is_hosted_elsewhere:
            return t("clubs.hosted_elsewhere")
        if game.my_seat is None and not states & {"free", "invited"}:
            return t("online.full", name=host_name(game))
        if "free" in states and self._members_may_come():
            news = t("clubs.open_to_members")
        elif "free" in states:
            news = t("online.send_invitation" if game.is_host else "online.waiting_for_others")
        elif "invited" in states:
            names = ", ".join(name_in(place) for place in places if place.state == "invited")
            news = t("online.waiting_for_answer", names=names)
        else:
            news = t("online.waiting_for_host", name=host_name(game))
        advice = t("online.stay_near" if game.limit == FIVE_MINUTES else "online.need_not_wait")
        return news if game.my_seat is None else f"{news} {advice}"

    def _chair(self, seat: int, place: Place) -> Markup:
        game, name = self.game, name_in(place)
        is_empty = place.state in ("free", "invited", "declined")
        if place.state == "free":
            name, detail = (name, t("online.empty")) if self._is_fixed else (t("online.empty"), "")
        elif place.state == "seated":
            seen = last_seen(place, self._online.transport.time()) or t("online.place_seated")
            detail = t("seat.you") if seat == game.my_seat else seen
        else:
            detail = t("online.bot" if place.state == "bot" else f"online.place_{place.state}")
        tools: Child = None
        if is_empty and game.is_host and not self._is_fixed:
            tools = self._bot_field(seat)
        elif place.state == "free" and game.may_accept and game.must_name_my_seat:
            tools = button(t("online.my_seat"), self.on_sit_at, seat, style="small primary")
        colour = game.setup().header.seat_colours()[seat]
        return chair(colour, place.bot or None, name, detail, tools, free=is_empty)

    @property
    def _is_fixed(self) -> bool:
        return goes_on(self.game.setup())

    def _bot_field(self, seat: int) -> Child:
        """A duel against a bot needs no relay."""
        if len(self.game.places()) == 2:
            return None
        levels = {level: t(f"level.{level}") for level in levels_of(self.game.game)}
        options = {"": t("online.no_bot"), **levels}
        chosen = self._bots.get(seat, "")
        return select(f"bot-{seat}", options, chosen, aria_label=t("online.give_to_bot"))

    def _buttons(self) -> Child:
        game = self.game
        if game.my_seat is None:
            may_sit = game.may_accept and not game.must_name_my_seat
            return [
                may_sit and button(t("online.sit_down"), self.on_sit, style="primary"),
                game.awaits_my_answer and button(t("online.decline"), self.on_leave),
            ]
        is_stuck = game.is_host and game.is_cut_off
        # While nobody has come, starting would leave the host alone with the bots.
        style = "primary" if len(self._seated()) > 1 else ""
        return [
            (game.may_start or any(self._bots.values()))
            and button(t("online.start"), self.on_start, style=style),
            is_stuck and button(t("online.by_link"), self.on_by_link),
            self._notify.markup(),
            button(
                t("online.close_table" if game.is_host else "online.leave_table"), self.on_leave
            ),
        ]

    def on_field(self, name: str, value: str) -> None:
        self._bots[int(name.removeprefix("bot-"))] = value
        self.draw()

    def on_sit(self) -> None:
        self.game.accept()

    def on_sit_at(self, seat: int) -> None:
        self.game.accept(seat)

    def on_start(self) -> None:
        self.game.start({seat: level for seat, level in self._bots.items() if level})

    def on_by_link(self) -> None:
        by_link = self.game.by_link_instead()
        self._leave()
        self.app.navigator.begin(by_link)

    def on_leave(self) -> None:
        self._leave()
        self.app.navigator.go("")

    def _leave(self) -> None:
        """A table to which nobody has come leaves nothing to stay connected for."""
        club = self._club
        self.game.decline()
        if club and not (club.name or club.tables() or club.results() or len(club.members()) > 1):
            club.leave()
