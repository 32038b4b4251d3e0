"""Which of a club's topics this device follows, and what it offers in each."""

from collections.abc import Callable, Hashable
from functools import partial

from app.clock import Routine, Runner
from app.features.online.device.club_copy import ClubCopy, Status
from app.features.online.device.club_games import ClubGames
from app.features.online.device.documents import HeardHoldings
from app.features.online.device.game import OnlineGame, Phase
from app.features.online.device.topic import Topic
from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.messages import MOST_RUNNING, Budget, Holdings, Message
from app.features.online.protocol.pages import Page, differing, entry_for, paginate
from app.features.online.protocol.roster import Roster
from app.features.online.protocol.signing import derived_secret
from app.features.online.transport.seam import LONGEST_MESSAGE, Heard, Urgency

Take = Callable[[Message, Heard], None]
WAITED_FOR = 100 * 86_400
"""Seconds after which results are no longer left at the relays for someone who lacks them."""
AFTERMATH = 600
"""Seconds for which a finished game's topic is followed, for the phrases."""
_BEFORE_A_PAGE = 30
"""Seconds after a result. By then, those who are present have said that they have it."""
_TO_HEAR_A_RESULT = 2
"""Seconds. Whoever says later that they lack it has missed it."""
_LEAGUES_IN_A_MESSAGE = 3
_PUNCTUATION = 100


class Exchange:
    def __init__(self, club: ClubCopy, games: ClubGames) -> None:
        self._club, self._games, self._tab = club, games, club.tab
        self._topics: dict[str, Topic] = {}
        """By secret."""
        self._page_numbers: set[int] = set()
        self._pages: tuple[object, list[Page]] = (None, [])
        self._arrived: list[tuple[SignedGame, ...]] = []
        """Pages that wait to be examined, which takes seconds."""
        self._examiner = Runner(self._tab.clock)
        self._confirmations = club.roster.confirmations

    @property
    def topic(self) -> Topic | None:
        """The club's own."""
        return self._games.topics.get("")

    @property
    def is_all_held(self) -> bool:
        return all(topic.is_held for topic in self._games.topics.values())

    def stop(self) -> None:
        self._follow({})
        self._games.topics.clear()
        self._arrived.clear()
        self._examiner.stop()

    def hear_again_if_due(self) -> None:
        games, confirmations = self._games, self._club.roster.confirmations
        is_time = games.believable_at is not None and games.believable_at <= self._tab.now()
        if is_time or confirmations != self._confirmations:
            games.believable_at, self._confirmations = None, confirmations
            for topic in list(self._topics.values()):
                topic.hear_again()
        if games.believable_at is not None:
            self._tab.change_in(games.believable_at - self._tab.now())

    def step(self, on_screen: OnlineGame | None) -> None:
        membership, is_member = self._club.membership, self._club.has_standing
        own = _club_secret(membership.secret)
        retired = [_club_secret(each.secret) for each in membership.retired]
        ids = {id: self._games.secret_of(id) for id in self._ids(on_screen)} if is_member else {}
        if is_member and not self._arrived:
            self._page_numbers = self._pages_that_differ()
        pages = {n: derived_secret("page", membership.secret, n) for n in self._page_numbers}
        wanted: dict[str, Take] = {s: partial(self._hear_club, s) for s in (own, *retired)}
        wanted |= {secret: partial(self._hear_game, id) for id, secret in ids.items()}
        self._follow(wanted | dict.fromkeys(pages.values(), self._hear_page))
        self._games.topics = {id: self._topics[secret] for id, secret in (ids | {"": own}).items()}

        for id in ids:
            if game := self._games.by_id.get(id):
                self._offer_game(game, self._games.topics[id])
        for secret in retired:
            self._topics[secret].offer(
                Message(new_secret=self._club.stored.new_secret), Urgency.NEWS
            )
        if self._club.roster.card_of(self._club.key):
            self._topics[own].offer(self._club_message(), self._club.urgency)
            if self._topics[own].is_held:
                self._club.urgency = Urgency.SPARE
        self._offer_pages({number: self._topics[secret] for number, secret in pages.items()})

    def _follow(self, wanted: dict[str, Take]) -> None:
        for secret in [secret for secret in self._topics if secret not in wanted]:
            self._topics.pop(secret).close()
        for secret, take in wanted.items():
            if secret not in self._topics:
                self._topics[secret] = Topic(self._tab, secret, take)

    # The club's own topic

    def _hear_club(self, secret: str, message: Message, heard: Heard) -> None:
        club = self._club
        if message.new_secret:
            club.hear_new_secret(message.new_secret)
        if secret != _club_secret(club.membership.secret):
            return
        club.hear_roster(message.roster)
        for signed in message.games:
            self._games.hear(signed)
        if message.holdings and not heard.is_own:
            time = min(heard.sent_at, self._tab.now())
            member, pages, _ = message.holdings
            club.hear_holdings(HeardHoldings(max(time, 0), heard.sender, member, pages))

    def _club_message(self) -> Message:
        """What does not fit is passed on by those whom it concerns."""
        club, roster = self._club, self._club.roster
        unfinished = [game for game in self._games.by_id.values() if not game.copy.is_over]
        unfinished.sort(key=lambda game: (not self._concerns_me(game), -game.time, game.id))
        running = tuple(game.id for game in unfinished if game.history)[:MOST_RUNNING]
        is_told = club.status is Status.MEMBER and not self._arrived
        holdings = Holdings(club.me, self._digests(), self._count()) if is_told else None
        message = Message(Roster(roster.charter), running=running, holdings=holdings)
        budget = Budget(LONGEST_MESSAGE - len(message.text()) - _PUNCTUATION)
        present = {card.key for card in club.cards.values()} | set(club.cards)
        cards = budget.fitting(card for card in roster.cards if card.key == club.key)
        confirmations = budget.fitting(roster.confirmations)
        cards += budget.fitting(c for c in roster.cards if c.key in present and c not in cards)
        tables = budget.fitting(game.signed for game in unfinished if not _has_begun(game))
        leagues = budget.fitting(roster.leagues[-_LEAGUES_IN_A_MESSAGE:])
        cards += budget.fitting(c for c in roster.cards if c.key not in present and c not in cards)
        return message._replace(
            roster=Roster(roster.charter, cards, confirmations, leagues), games=tables
        )

    def _concerns_me(self, game: OnlineGame) -> bool:
        me = self._club.me
        return me in (*game.terms.seats, *game.holders) or bool(game.signed.answer_of(me))

    # Each game's topic

    def _ids(self, on_screen: OnlineGame | None) -> list[str]:
        """Also of what is over here, if another says that it runs: its history may be better."""
        lately = self._tab.now() - AFTERMATH
        games = [
            game
            for game in self._games.by_id.values()
            if game.history
            and (
                not game.copy.is_over
                or game.copy.stored.unsent
                or game is on_screen
                or game.time > lately
            )
        ]
        games.sort(key=lambda game: (game.my_seat is None, game.copy.is_over))
        messages = (kept.message for kept in self.topic.latest.values()) if self.topic else ()
        named = [id for message in messages for id in message.running]
        return list(dict.fromkeys([*(game.id for game in games), *named]))[:MOST_RUNNING]

    def _hear_game(self, id: str, message: Message, heard: Heard) -> None:
        self._games.hear_in_topic(id, message, heard.sender)

    def _offer_game(self, game: OnlineGame, topic: Topic) -> None:
        """Before its first turn, a game travels in the club's own topic."""
        if game.history is None or game.phase is Phase.CALLED_OFF:
            return
        game.save.note_connection(topic.is_caught_up)
        if not topic.is_caught_up:
            game.drafts.forget()
            topic.hold_back()
            return
        proved, unsigned = game.drafts.draft()
        signed = game.signed._replace(history=proved or game.history)
        phrases = tuple(each for each in game.said.values() if each.seat == game.my_seat)
        if not (proved or unsigned or phrases or game.is_shared or _has_begun(game)):
            topic.offer(Message(), Urgency.SPARE)
            return
        signers = signed.signers()
        confirmations = tuple(c for c in self._club.roster.confirmations if c[:2] in signers)
        roster = Roster(confirmations=Budget(LONGEST_MESSAGE // 20).fitting(confirmations))
        message = Message(roster, (signed,), unsigned=unsigned, phrases=phrases)
        # Last words have no turn to ride with.
        otherwise = Urgency.NEWS if phrases and game.copy.is_over else Urgency.SPARE
        topic.offer(message, Urgency.TURN if proved or unsigned else otherwise)

    # The pages of results

    def pages(self) -> list[Page]:
        entries = [game.copy.entry for game in self._games.by_id.values() if game.copy.is_over]
        basis = [entry.digest for entry in entries], self._club.roster.leagues
        if basis != self._pages[0]:
            entries += [entry_for(league, league.time) for league in self._club.roster.leagues]
            self._pages = basis, paginate(entries)
        return self._pages[1]

    def _digests(self) -> tuple[str, ...]:
        return tuple(page.digest for page in self.pages())

    def _count(self) -> int:
        return sum(len(page.games) for page in self.pages())

    def _holdings_at_the_relays(self) -> list[tuple[int, Holdings]]:
        """Of the members' other devices, with when each was sent."""
        latest = self.topic.latest.values() if self.topic else ()
        said = ((k.heard.sent_at, k.message.holdings) for k in latest if not k.heard.is_own)
        return [(time, held) for time, held in said if held and held.member in self._club.cards]

    @property
    def lacks_results(self) -> bool:
        count = self._count()
        return any(held.results > count for _, held in self._holdings_at_the_relays())

    def _is_awaited(self, newest_result: int) -> bool:
        """Whether a device that has just come has missed results."""
        since = max(newest_result + _TO_HEAR_A_RESULT, self._tab.now() - 3 * _BEFORE_A_PAGE)
        count = self._count()
        return any(
            time >= since and held.results < count for time, held in self._holdings_at_the_relays()
        )

    def _pages_that_differ(self) -> set[int]:
        """From those of any member who was here lately. One who has not said lacks them all."""
        lately, cards = self._tab.now() - WAITED_FOR, self._club.cards
        said = [h for h in self._club.stored.holdings if h.member in cards and h.time > lately]
        silent = {member for member, card in cards.items() if card.time > lately}
        silent -= {self._club.me, *(each.member for each in said)}
        theirs = {each.pages for each in said} | {() for _ in silent}
        mine = self._digests()
        return {number for pages in theirs for number in differing(mine, pages)}

    def _offer_pages(self, topics: dict[int, Topic]) -> None:
        if not topics or self._arrived or not (self.topic and self.topic.is_caught_up):
            return
        pages = self.pages()
        newest = max(
            (g.history.time for page in pages[-1:] for g in page.games if g.history), default=0
        )
        # Members wait for different times, so that one's page spares the others theirs.
        wait = newest + _BEFORE_A_PAGE + int(self._club.key[-1], 16) * 2 - self._tab.now()
        is_awaited = self._is_awaited(newest)
        if 0 < wait <= 3 * _BEFORE_A_PAGE and not is_awaited:
            self._tab.change_in(wait)
            return
        held: frozenset[Hashable] = frozenset().union(
            *(t.held_by_others() for t in topics.values())
        )
        for number, topic in topics.items():
            if number < len(pages):
                _, games, leagues = pages[number]
                # The newest alone, so that a hundred pages do not take the allowance from turns.
                urgency = Urgency.NEWS if is_awaited and number == len(pages) - 1 else Urgency.SPARE
                topic.offer(Message(Roster(leagues=leagues), games), urgency, held)

    def _hear_page(self, message: Message, heard: Heard) -> None:
        self._club.hear_roster(Roster(leagues=message.roster.leagues))
        known = self._games.by_id
        games = tuple(
            g for g in message.games if g.terms.id not in known or known[g.terms.id].signed != g
        )
        if games and games not in self._arrived:
            self._arrived.append(games)
            if len(self._arrived) == 1:
                self._examiner.start(self._examine_pages())

    def _examine_pages(self) -> Routine[None]:
        while self._arrived:
            news = []
            for signed in self._arrived[0]:
                news += [signed] * self._games.is_news(signed)
                yield None
            for signed in news:
                self._games.merge(signed)
            del self._arrived[0]
            self._tab.changed()


def _club_secret(secret: str) -> str:
    return derived_secret("club", secret)


def _has_begun(game: OnlineGame) -> bool:
    summary = game.copy.stored.summary
    return summary is not None and summary.has_begun
