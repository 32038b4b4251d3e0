"""A club as screens see it, from agreeing to connect until leaving.

Two friends are a club without a name.
"""

from collections.abc import Iterable

from app.features.online.device.club_copy import Status
from app.features.online.device.club_games import ClubGames
from app.features.online.device.competition import Competition, Fixture, Score
from app.features.online.device.documents import StoredClub, read_club
from app.features.online.device.exchange import Exchange
from app.features.online.device.game import OnlineGame
from app.features.online.device.members import Member, Members, Request
from app.features.online.device.tab import Tab
from app.features.online.protocol.links import Invitation
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.roster import (
    DailyResult,
    Roster,
    with_daily,
)
from app.features.online.protocol.signing import new_key, new_secret
from app.features.online.transport.seam import Delivery, Urgency
from app.play.lineup import folded_name

__all__ = ["Club", "Fixture", "Member", "Request", "Score"]

SEEN_AGAIN_AFTER = 3600
"""Seconds. A page that is opened later than this says that its player has been here."""
LONGEST_FAREWELL = 300
"""Seconds for which a page goes on trying to say that its player has left."""


class Club(Members, Competition):
    def __init__(self, tab: Tab, stored: StoredClub) -> None:
        super().__init__(tab, tab.store, stored._replace(restored=()))
        self.games = ClubGames(self)
        self._exchange = Exchange(self, self.games)
        self._farewell_until = 0.0
        self._has_greeted = self._has_released_games = False

    def step(self, on_screen: OnlineGame | None) -> None:
        """Does all that is due."""
        self.merge_restored()
        self._exchange.hear_again_if_due()
        self.games.bring_in_step()
        is_leaving = (
            self.tab.clock.now() < self._farewell_until and not self.tab.transport.is_cut_off
        )
        if self.needs_consent or (self.membership.has_ended and not is_leaving):
            self._exchange.stop()
            self._release_games()
            return
        self._has_released_games = False
        topic = self._exchange.topic
        if topic and topic.is_caught_up and not self.tab.is_quiet:
            self.games.attend_to_tables()
            self._greet()
        else:
            self.games.looks_for_rematches = True
        self._exchange.step(on_screen)
        if is_leaving and self._exchange.is_all_held:
            self._farewell_until = 0.0
            self.tab.changed()

    def merge_restored(self) -> None:
        while self.restored:
            if other := read_club(self.restored.pop()):
                self.merge(other, takes_key=not self.has_standing)
                self.take_first_key(other.membership.key, is_surely_mine=False)

    def take_first_key(self, private: str, is_surely_mine: bool) -> None:
        """From a backup or another device, if this browser came later by the invitation.

        A backup may be a friend's, so it must then have my name.
        """
        first, own = self.tab.transport.cryptography.public_key(private), self.key
        if self.status is not Status.MEMBER or first == own or first not in self.cards:
            return
        was_confirmed, membership, roster = first == self.me, self.membership, self.roster
        if not was_confirmed:
            joined_before = list(self.cards).index(first) < list(self.cards).index(self.me)
            is_mine = is_surely_mine or first == self.namesake()
            if not (joined_before and is_mine and self._is_newcomer):
                return
            card = self.signed(self.next_card()._replace(has_left=True, daily=()))
            roster = roster.merged(Roster(cards=(card,)))
            membership = membership._replace(agreed=max(membership.agreed, card.time + 1))
        self.keep(self.stored._replace(membership=membership._replace(key=private), roster=roster))
        if was_confirmed:
            self.confirm(Request(own, first, ""))
        self.tell(Urgency.NEWS)

    @property
    def _is_newcomer(self) -> bool:
        """Whether this member has nothing to lose by turning out to be another."""
        games = (*self.running(), *self.results())
        return self.key == self.me and not any(self.me in game.holders for game in games)

    def namesake(self) -> str | None:
        """The member who had my name before I came, and whom I may still turn out to be."""
        mine = folded_name(self.name_of(self.me)) if self.status is Status.MEMBER else ""
        first = next((m for m, card in self.cards.items() if folded_name(card.name) == mine), None)
        return first if mine and first != self.me and self._is_newcomer else None

    def _greet(self) -> None:
        if not self._has_greeted and self.status is Status.MEMBER:
            self._has_greeted = True
            if self.cards[self.me].time + SEEN_AGAIN_AFTER < self.tab.now():
                self.show_card(self.next_card(), Urgency.SPARE)

    def _release_games(self) -> None:
        if self.membership.has_ended and not self._has_released_games:
            self._has_released_games = True
            for game in self.running():
                game.save.release()

    def name_of(self, member: str) -> str:
        """Also of one who has gone, as their last game had it."""
        if card := self.cards.get(member) or self.roster.latest_cards().get(member):
            return card.name
        games = (game for game in self.results() if member in game.holders)
        return next((game.places()[game.holders.index(member)].name for game in games), "")

    def invitation(self, table: OnlineGame | None = None) -> Invitation:
        membership = self.membership
        offered = (table.game, table.id, table.limit) if table else ()
        names = self.name_of(self.me), self.name
        return Invitation(self.id, membership.secret, membership.generation, *names, *offered)

    def note_daily(self, results: Iterable[DailyResult]) -> None:
        """Once the relays have been heard: my other device may have stopped sharing."""
        if self.status is Status.MEMBER and self.shares_daily and self.is_caught_up:
            card = self.next_card()
            if (daily := with_daily((*card.daily, *results))) != card.daily:
                self.show_card(card._replace(daily=daily), Urgency.SPARE)

    # The connection

    @property
    def needs_consent(self) -> bool:
        """Whether this build has a relay that the player has not agreed to."""
        is_agreed = set(self.tab.transport.relays) <= set(self.membership.relays)
        return not is_agreed and not self.membership.has_ended

    def agree(self) -> None:
        old = self.membership
        agreed = max(self.tab.now(), old.agreed + 1, old.ended + 1)
        self.change_membership(old._replace(relays=self.tab.transport.relays, agreed=agreed))

    @property
    def met_newer_version(self) -> bool:
        return self.tab.met_newer_version

    @property
    def is_caught_up(self) -> bool:
        return self._exchange.topic is not None and self._exchange.topic.is_caught_up

    @property
    def lacks_results(self) -> bool:
        """Whether a member has said that they hold more."""
        return self.status is Status.MEMBER and self._exchange.lacks_results

    @property
    def delivery(self) -> Delivery:
        """Of what the player last did in the club."""
        topic = self._exchange.topic
        return topic.delivery if topic and self.urgency < Urgency.SPARE else Delivery.DELIVERED

    # The end

    def leave(self) -> None:
        """Resigns my games, says so, and then never connects again."""
        if self.membership.has_ended:
            return
        for game in self.running():
            game.resign()
        for game in self.tables():
            if game.my_seat is not None:
                game.decline()
        ended = max(self.tab.now(), self.membership.agreed + 1)
        if self.roster.card_of(self.key) and not self.needs_consent:
            card = self.next_card()
            card = card._replace(time=max(card.time, ended), has_left=True, daily=())
            if not self.has_standing:
                # As that member's, it would make them leave if the request were confirmed late.
                card = card._replace(member=self.key, name="")
            self.show_card(card, Urgency.TURN)
            self._farewell_until = self.tab.clock.now() + LONGEST_FAREWELL
            self.tab.clock.call_later(LONGEST_FAREWELL, self.tab.changed)
        self.change_membership(self.membership._replace(ended=max(ended, self.membership.ended)))

    def forget(self) -> None:
        """Once it has ended. What stays keeps an old backup from connecting again."""
        if self.membership.has_ended:
            self._farewell_until = 0.0
            self._release_games()
            for game in list(self.games.by_id.values()):
                self.games.remove(game)
            ended = self.membership.ended
            self.keep(StoredClub(Membership(self.id, new_key(), new_secret(), 0, (), 0, ended)))

    @property
    def is_forgotten(self) -> bool:
        return self.membership.has_ended and self.roster == Roster()
