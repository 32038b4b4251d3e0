"""A club as screens see it. Two friends are a club without a name."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.features.online.device.club_copy import ClubCopy, Status
from app.features.online.device.club_games import MOST_GAMES, ClubGames
from app.features.online.device.documents import StoredClub, read_club
from app.features.online.device.exchange import Exchange
from app.features.online.device.game import OnlineGame, Phase, the_one
from app.features.online.device.page import Page
from app.features.online.protocol.leagues import (
    League,
    Played,
    Standing,
    pairings,
    short_key,
    standings,
)
from app.features.online.protocol.links import Invitation, clean_name
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.roster import (
    Charter,
    Confirmation,
    DailyResult,
    Roster,
    with_daily,
)
from app.features.online.protocol.set_ups import fixture_set_up, set_up_for
from app.features.online.protocol.signing import new_key, new_secret
from app.features.online.protocol.tables import WEEK
from app.features.online.transport.seam import Delivery, Urgency
from pygame_core import Match
from pygame_core.seating import FORFEIT

SEEN_AGAIN_AFTER = 3600
"""Seconds. A page that is opened later than this says that its player has been here."""
LONGEST_FAREWELL = 300
"""Seconds for which a page goes on trying to say that its player has left."""


class Member(NamedTuple):
    id: str
    name: str
    """Empty if they have given none."""
    seen: int
    daily: tuple[DailyResult, ...]
    confirmed: tuple[str, ...]
    """The other keys that members have let in as theirs."""


class Request(NamedTuple):
    """Someone says "That's me"."""

    key: str
    member: str
    name: str


class Score(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Fixture(NamedTuple):
    number: int
    round: int
    first: str
    second: str
    game: OnlineGame | None


class Club(ClubCopy):
    def __init__(self, page: Page, stored: StoredClub) -> None:
        super().__init__(page, page.store, stored._replace(restored=()))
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
            self.page.clock.now() < self._farewell_until and not self.page.transport.is_cut_off
        )
        if self.needs_consent or (self.membership.has_ended and not is_leaving):
            self._exchange.stop()
            self._release_games()
            return
        self._has_released_games = False
        topic = self._exchange.topic
        if topic and topic.is_caught_up and not self.page.is_quiet:
            self.games.attend_to_tables()
            self._greet()
        else:
            self.games.looks_for_rematches = True
        self._exchange.step(on_screen)
        if is_leaving and self._exchange.is_all_held:
            self._farewell_until = 0.0
            self.page.changed()

    def merge_restored(self) -> None:
        while self.restored:
            if other := read_club(self.restored.pop()):
                self.merge(other, takes_key=not self.has_standing)

    def _greet(self) -> None:
        if not self._has_greeted and self.status is Status.MEMBER:
            self._has_greeted = True
            if self.cards[self.me].time + SEEN_AGAIN_AFTER < self.page.now():
                self.show_card(self.next_card(), Urgency.SPARE)

    def _release_games(self) -> None:
        if self.membership.has_ended and not self._has_released_games:
            self._has_released_games = True
            for game in self.running():
                game.save.release()

    # The connection

    @property
    def needs_consent(self) -> bool:
        """Whether this build has a relay that the player has not agreed to."""
        is_agreed = set(self.page.transport.relays) <= set(self.membership.relays)
        return not is_agreed and not self.membership.has_ended

    def agree(self) -> None:
        old = self.membership
        agreed = max(self.page.now(), old.agreed + 1, old.ended + 1)
        self.change_membership(old._replace(relays=self.page.transport.relays, agreed=agreed))

    @property
    def met_newer_version(self) -> bool:
        return self.page.met_newer_version

    @property
    def is_caught_up(self) -> bool:
        return self._exchange.topic is not None and self._exchange.topic.is_caught_up

    @property
    def delivery(self) -> Delivery:
        """Of what the player last did in the club."""
        topic = self._exchange.topic
        return topic.delivery if topic and self.urgency < Urgency.SPARE else Delivery.DELIVERED

    # Members

    @property
    def name(self) -> str:
        return self.roster.charter.name if self.roster.charter else self.membership.name

    @property
    def founder(self) -> str:
        return self.roster.charter.founder if self.roster.charter else ""

    @property
    def is_forgotten(self) -> bool:
        return self.membership.has_ended and self.roster == Roster()

    def members(self) -> list[Member]:
        def confirmed(member: str) -> tuple[str, ...]:
            keys = {c.key for c in self.roster.confirmations if c.member == member}
            return tuple(sorted(key for key in keys if self.roster.speaks_for(key, member)))

        now = self.page.now()
        return [
            Member(member, card.name, min(card.time, now), card.daily, confirmed(member))
            for member, card in self.cards.items()
        ]

    def name_of(self, member: str) -> str:
        """Also of one who has gone, as their last game had it."""
        if card := self.cards.get(member) or self.roster.latest_cards().get(member):
            return card.name
        games = (game for game in self.results() if member in game.holders)
        return next((game.places()[game.holders.index(member)].name for game in games), "")

    def invitation(self, table: OnlineGame | None = None) -> Invitation:
        membership = self.membership
        offered = (table.game, table.id) if table else ()
        names = self.name_of(self.me), self.name
        return Invitation(self.id, membership.secret, membership.generation, *names, *offered)

    def join(self, name: str) -> None:
        card = self.next_card()
        card = card._replace(member=self.me, name=clean_name(name) or card.name, has_left=False)
        if self.status is not Status.MEMBER:
            card = card._replace(joined=self.page.now())
        self.show_card(card, Urgency.TURN)

    def rename_me(self, name: str) -> None:
        if self.status is Status.MEMBER:
            self.show_card(self.next_card()._replace(name=clean_name(name)))

    def ask_to_be(self, member: str) -> None:
        if member in self.cards and member != self.me:
            theirs, card = self.cards[member], self.next_card()
            card = theirs._replace(time=card.time, key=self.key, joined=card.joined)
            self.show_card(card, Urgency.TURN)

    def requests(self) -> list[Request]:
        cards = self.roster.requests() if self.status is Status.MEMBER else []
        return [Request(card.key, card.member, self.name_of(card.member)) for card in cards]

    def confirm(self, request: Request) -> None:
        self._give_word(request.key, request.member, is_granted=True)

    def refuse(self, request: Request) -> None:
        self._give_word(request.key, request.member, is_granted=False)

    def disown(self, key: str) -> None:
        """It is not mine: the games that it has signed in are void. This takes my first key."""
        if key != self.key == self.me:
            self._give_word(key, self.me, is_granted=False)

    def _give_word(self, key: str, member: str, is_granted: bool) -> None:
        word = self.signed(Confirmation(key, member, self.key, is_granted))
        self.say(Roster(confirmations=(word,)), Urgency.TURN)

    def rename(self, name: str) -> None:
        if self.is_founder:
            time = max(self.page.now(), self.roster.charter.time + 1 if self.roster.charter else 0)
            self.say(Roster(self.signed(Charter(time, self.key, clean_name(name)))))

    def remove(self, member: str) -> None:
        if self.is_founder and member != self.me:
            self.change_secret(member)

    def replace_invitation(self) -> None:
        if self.is_founder:
            self.change_secret()

    def leave(self) -> None:
        """Resigns my games, says so, and then never connects again."""
        if self.membership.has_ended:
            return
        for game in self.running():
            game.resign()
        for game in self.tables():
            if game.my_seat is not None:
                game.decline()
        ended = max(self.page.now(), self.membership.agreed + 1)
        if self.roster.card_of(self.key) and not self.needs_consent:
            card = self.next_card()
            card = card._replace(time=max(card.time, ended), has_left=True, daily=())
            self.show_card(card, Urgency.TURN)
            self._farewell_until = self.page.clock.now() + LONGEST_FAREWELL
            self.page.clock.call_later(LONGEST_FAREWELL, self.page.changed)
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
    def shares_daily(self) -> bool:
        return self.me in self.cards and self.cards[self.me].shares_daily

    def share_daily(self, shares: bool) -> None:
        if self.status is Status.MEMBER and shares != self.shares_daily:
            self.show_card(self.next_card()._replace(shares_daily=shares, daily=()))

    def note_daily(self, results: Iterable[DailyResult]) -> None:
        """Once the relays have been heard: my other device may have stopped sharing."""
        if self.status is Status.MEMBER and self.shares_daily and self.is_caught_up:
            card = self.next_card()
            if (daily := with_daily((*card.daily, *results))) != card.daily:
                self.show_card(card._replace(daily=daily), Urgency.SPARE)

    # Games

    @property
    def has_room_for_games(self) -> bool:
        return len(self.games.by_id) < MOST_GAMES

    def challenge(
        self, match: Match, seats: Sequence[str], limit: int = WEEK, allows_aids: bool = False
    ) -> OnlineGame:
        """`seats` has `me`, members, and nothing for whoever comes and for bots.

        Raises `ValueError` if they do not fit the game, or there is no room for it.
        """
        return self.games.open_table(set_up_for(match), seats, limit, allows_aids, "")

    def _in_phase(self, phase: Phase) -> list[OnlineGame]:
        """Newest first."""
        is_over = phase is Phase.OVER
        likely = (g for g in self.games.by_id.values() if is_over or not g.copy.is_over)
        games = (game for game in likely if game.phase is phase)
        return sorted(games, key=lambda game: (game.time, game.id), reverse=True)

    def tables(self) -> list[OnlineGame]:
        return self._in_phase(Phase.OPEN)

    def running(self) -> list[OnlineGame]:
        return self._in_phase(Phase.RUNNING)

    def results(self) -> list[OnlineGame]:
        return self._in_phase(Phase.OVER)

    def scores(self, member: str) -> dict[tuple[str, str], Score]:
        """Against each other member, by that member and the game.

        Of two who sat at one table, a winner beats one who did not win. Two losers do not count.
        """
        scores: dict[tuple[str, str], Score] = {}
        for game in self.results():
            winners = {game.holders[seat] for seat in game.winners}
            for other in game.holders if member in game.holders else ():
                if other not in ("", member) and winners & {member, other}:
                    won, lost, drawn = scores.get((other, game.game), Score())
                    is_drawn = {member, other} <= winners
                    scores[other, game.game] = Score(
                        won + (other not in winners),
                        lost + (member not in winners),
                        drawn + is_drawn,
                    )
        return scores

    def score(self, member: str, other: str, game: str) -> Score:
        return self.scores(member).get((other, game), Score())

    # Leagues

    def start_league(self, game: str, members: Sequence[str] = (), limit: int = WEEK) -> League:
        """Of all members, unless some are named. A second tap makes no second league."""
        entrants = tuple(short_key(m) for m in self.cards if m in members or not members)
        for league in self.leagues()[:1]:
            is_same = (league.game, league.limit, league.entrants) == (game, limit, entrants)
            if is_same and not any(fixture.game for fixture in self.fixtures(league)):
                return league
        league = self.signed(League(self.page.now(), self.key, game, limit, entrants))
        self.say(Roster(leagues=(league,)))
        return league

    def leagues(self) -> list[League]:
        """Newest first."""
        return list(reversed(self.roster.leagues))

    def entrants(self, league: League) -> list[str]:
        """One who was removed before they played is known only by how their key begins."""
        count = len(league.entrants)
        occasions = map(league.occasion, range(count * (count - 1) // 2))
        played = (
            m for each in occasions for g in self.games.with_occasion(each) for m in g.holders
        )
        known = {short_key(member): member for member in (*played, *self.roster.latest_cards())}
        return [known.get(entrant, entrant) for entrant in dict.fromkeys(league.entrants)]

    def fixtures(self, league: League) -> list[Fixture]:
        entrants, fixtures = self.entrants(league), []
        for number, (round, first, second) in enumerate(pairings(len(entrants))):
            seats = entrants[first], entrants[second]
            rivals = [
                game
                for game in self.games.with_occasion(league.occasion(number))
                if (game.game, game.terms.seats) == (league.game, seats)
                and game.holders in ((), seats)
            ]
            fixtures.append(Fixture(number, round, *seats, the_one(rivals)))
        return fixtures

    def standings(self, league: League) -> list[Standing]:
        games = (fixture.game for fixture in self.fixtures(league) if fixture.game)
        results = (
            Played(g.holders, tuple(g.holders[seat] for seat in g.winners), g.ending == FORFEIT)
            for g in games
            if g.phase is Phase.OVER
        )
        return standings(self.entrants(league), results)

    def play_fixture(self, league: League, fixture: Fixture) -> OnlineGame:
        """Asks the opponent. If they have asked, this accepts."""
        if game := self.fixtures(league)[fixture.number].game:
            game.accept()
            return game
        setup, seats = fixture_set_up(league.game, fixture.number), (fixture.first, fixture.second)
        occasion = league.occasion(fixture.number)
        return self.games.open_table(setup, seats, league.limit, False, occasion)
