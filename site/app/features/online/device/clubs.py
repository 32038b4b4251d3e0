"""All of a device's clubs: the one door for screens. Everything they show is derived from here."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from app.clock import Clock
from app.features.online.device.club import Club, Score
from app.features.online.device.club_copy import Status
from app.features.online.device.documents import StoredClub, read_club
from app.features.online.device.game import OnlineGame, the_one
from app.features.online.device.outsider import Outsider
from app.features.online.device.own_devices import OwnDevices
from app.features.online.device.tab import Tab
from app.features.online.protocol.links import CLUB_ID_DIGITS, DeviceLink, Invitation, WatchLink
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.roster import DailyResult
from app.features.online.protocol.signing import new_key, new_secret
from app.features.online.stored import CLUB_GAME_PREFIX, CLUB_PREFIX, DEVICES_KEY
from app.features.online.transport.seam import Transport
from app.play.session import Session
from app.saves.library import GAME_PREFIX, Library
from app.saves.save import Save
from app.saves.store import PREFIX
from pygame_core import GAMES


class Friend(NamedTuple):
    club: Club
    member: str
    name: str
    scores: dict[str, Score]
    """Mine against them, by game."""


class Clubs:
    def __init__(
        self, library: Library, clock: Clock, transport: Transport, on_change: Callable[[], None]
    ) -> None:
        """It connects by itself to what the player has agreed to."""
        self._tab, self._on_change = Tab(library, clock, transport, self._step), on_change
        self._clubs: dict[str, Club] = {}
        self._devices = OwnDevices(self._tab, self._hear_membership)
        self._outsider: Outsider | None = None
        self._shown: OnlineGame | None = None
        self._daily: tuple[DailyResult, ...] = ()
        self.refresh()

    def _step(self) -> None:
        for club in list(self._clubs.values()):
            club.note_daily(self._daily)
            club.step(self._shown)
        self._devices.step(c.membership for c in self._clubs.values() if c.status is Status.MEMBER)
        if self._outsider and self._outsider.game is self._shown:
            self._outsider.step()
        elif self._outsider:
            self._outsider.stop()
        self._on_change()

    # Storage

    def refresh(self) -> None:
        """A backup has been restored, or a link has changed a save."""
        for prefix in (CLUB_PREFIX, CLUB_GAME_PREFIX):
            for key, text in self._tab.store.items(prefix).items():
                self._load(key, text)
        for club in self._clubs.values():
            club.games.looks_for_rematches = True
        self._tab.changed()

    def stored_elsewhere(self, key: str) -> None:
        """Another tab has written it."""
        if key == PREFIX:
            self.refresh()
        elif key.startswith(GAME_PREFIX):
            slot = key.removeprefix(GAME_PREFIX)
            for game in (game for game in self._games() if game.slot == slot):
                game.save.has_changed()
                self._tab.other_tab_acted()
        elif key.startswith((CLUB_PREFIX, CLUB_GAME_PREFIX, DEVICES_KEY)):
            self._load(key, self._tab.store.get(key))
            self._tab.other_tab_acted()

    def _load(self, key: str, text: str | None) -> None:
        if key.startswith(CLUB_GAME_PREFIX):
            club_id, _, id = key.removeprefix(CLUB_GAME_PREFIX).partition(".")
            if club_id in self._clubs:
                self._clubs[club_id].games.load(id, text)
        elif (id := key.removeprefix(CLUB_PREFIX)) in self._clubs:
            self._clubs[id].reload()
            self._clubs[id].merge_restored()
        elif (stored := read_club(text)) and stored.membership.club == id:
            self._add(stored)

    def _add(self, stored: StoredClub) -> Club:
        club = self._clubs[stored.membership.club] = Club(self._tab, stored)
        club.reload()
        club.merge_restored()
        for key, text in self._tab.store.items(f"{CLUB_GAME_PREFIX}{club.id}.").items():
            self._load(key, text)
        self._tab.changed()
        return club

    # Clubs

    def all(self) -> list[Club]:
        """In the order of joining. Those that have ended are among them, until forgotten."""
        clubs = (club for club in self._clubs.values() if not club.is_forgotten)
        return sorted(clubs, key=lambda club: (club.membership.agreed, club.id))

    def get(self, id: str | None) -> Club | None:
        club = self._clubs.get(id or "")
        return club if club and not club.is_forgotten else None

    @property
    def has_ever_agreed(self) -> bool:
        """To all of this build's relays."""
        agreed = [self._devices.stored.relays, *(c.membership.relays for c in self._clubs.values())]
        return any(set(self._tab.transport.relays) <= set(relays) for relays in agreed)

    def found(self, my_name: str, club_name: str = "") -> Club:
        """The player has agreed to connect."""
        key, tab = new_key(), self._tab
        id = tab.transport.cryptography.public_key(key)[:CLUB_ID_DIGITS]
        club = self._add(
            StoredClub(Membership(id, key, new_secret(), 0, tab.transport.relays, tab.now()))
        )
        club.rename(club_name)
        club.join(my_name)
        return club

    def invited_to(self, invitation: Invitation) -> Club | None:
        """If this device is in it already, or has asked to be someone in it."""
        club = self._clubs.get(invitation.club)
        return club if club and club.status in (Status.MEMBER, Status.ASKING) else None

    def look_in(self, invitation: Invitation) -> Club:
        """The player has agreed to connect, and has not said who they are.

        A member takes no secret from an invitation: anyone who has been removed could write one.
        """
        club, tab = self._clubs.get(invitation.club), self._tab
        secret, generation = invitation.secret, invitation.generation
        new = Membership(invitation.club, new_key(), secret, generation, tab.transport.relays, 0)
        if club is None:
            club = self._add(StoredClub(new._replace(agreed=tab.now())))
        elif club.status in (Status.SHUT_OUT, Status.REFUSED) or club.is_forgotten:
            # Who is in it now is for the others to say.
            roster = club.roster._replace(cards=())
            club.keep(StoredClub(new._replace(ended=club.membership.ended), roster))
        elif generation > club.membership.generation and club.status is not Status.MEMBER:
            club.change_membership(club.membership.with_secret(secret, generation))
        club.agree()
        club.change_membership(
            club.membership._replace(name=invitation.club_name, table=invitation.table)
        )
        if invitation.table:
            club.games.expect(invitation.table, invitation.game)
        tab.acted()
        return club

    def join(self, invitation: Invitation, my_name: str = "") -> Club:
        """The player has agreed to connect. They sit down once the offered table is heard."""
        club = self.look_in(invitation)
        if self.invited_to(invitation) is None:
            club.join(my_name)
        if game := club.games.by_id.get(invitation.table):
            game.accept()
        return club

    def friends(self) -> list[Friend]:
        """Everyone who is in a club with me, once for each club."""
        friends = []
        for club in (club for club in self.all() if club.status is Status.MEMBER):
            scores = club.scores(club.me)
            for member, card in club.cards.items():
                by_game = {game: scores.get((member, game), Score()) for game in GAMES}
                friends += [Friend(club, member, card.name, by_game)] * (member != club.me)
        return friends

    def note_daily(self, results: Iterable[DailyResult]) -> None:
        """For the clubs in which the player has chosen to show them."""
        if (results := tuple(results)) != self._daily:
            self._daily = results
            self._tab.changed()

    # Games

    def _games(self) -> list[OnlineGame]:
        return [game for club in self._clubs.values() for game in club.games.by_id.values()]

    def game(self, id: str) -> OnlineGame | None:
        found = next(filter(None, (club.games.get(id) for club in self._clubs.values())), None)
        if found is None and (
            club := next((c for c in self.all() if c.membership.table == id), None)
        ):
            return club.games.expect(id, "") if id else None
        return found or (
            self._outsider.game if self._outsider and self._outsider.game.id == id else None
        )

    def game_of(self, saved: Save | Session) -> OnlineGame | None:
        """None for a game by link, and for a copy of an online one."""
        online = saved.participation.online
        game = online and self.game(online.game)
        return game if game and game.history and game.slot in ("", saved.slot) else None

    def _joined(self) -> list[Club]:
        return [club for club in self.all() if club.status is Status.MEMBER]

    def challenges(self) -> list[OnlineGame]:
        """Of two that were asked for the same occasion, the one that will be played."""
        return [
            game
            for club in self._joined()
            for game in club.tables()
            if game.awaits_my_answer
            and the_one(club.games.with_occasion(game.terms.occasion)) in (game, None)
        ]

    def my_tables(self) -> list[OnlineGame]:
        return [g for club in self._joined() for g in club.tables() if g.my_seat is not None]

    def due_games(self) -> list[OnlineGame]:
        """Those that have waited longest come first. One whose save was deleted is left alone."""
        due = (g for club in self._joined() for g in club.running() if g.is_my_turn and g.save.save)
        return sorted(due, key=lambda game: game.time)

    def show(self, game: OnlineGame | None, session: Session | None = None) -> None:
        """Tells what is on screen. An outsider connects only while their game is."""
        if self._shown and self._shown.is_heard:
            self._shown.save.shown = None
        self._shown = game
        if game and game.history and session:
            game.save.shown = session
            game.save.has_changed()
            game.save.bring_in_step()
        self._tab.acted()

    def watch(self, link: WatchLink) -> OnlineGame:
        """The player has agreed to connect. A member gets the club's own game."""
        for club in self._joined():
            if link.id in club.games.by_id or club.games.secret_of(link.id) == link.secret:
                return club.games.expect(link.id, link.game)
        if self._outsider is None or self._outsider.game.id != link.id:
            if self._outsider:
                self._outsider.stop()
            self._outsider = Outsider(self._tab, link)
        self.show(self._outsider.game)
        return self._outsider.game

    # My other devices

    def device_link(self) -> DeviceLink:
        """The player has agreed to connect."""
        return self._devices.link()

    def add_device(self, link: DeviceLink) -> None:
        """The player has agreed to connect, for all clubs of either device."""
        self._devices.add(link)

    @property
    def has_other_devices(self) -> bool:
        return bool(self._devices.stored.secrets)

    def forget_devices(self) -> None:
        """Clubs that are joined later stay on this device. Those that both have, both keep."""
        self._devices.forget()

    def _hear_membership(self, membership: Membership) -> None:
        club = self._clubs.get(membership.club)
        if club is None:
            self._add(StoredClub(membership))
        elif membership.agreed > club.membership.ended:
            is_free = club.membership.has_ended or not club.has_standing
            club.merge(StoredClub(membership), takes_key=is_free)
            club.take_first_key(membership.key, is_surely_mine=True)
