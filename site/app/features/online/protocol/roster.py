"""Who is in a club. A member is known by the first public key that they had in it."""

from collections.abc import Callable, Collection, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from app.features.online.protocol.leagues import MOST_LEAGUES, League
from app.features.online.protocol.signing import Signatures

MOST_MEMBERS = 16
MOST_CARDS = 64
MOST_CONFIRMATIONS = 64
MOST_DAILY_RESULTS = 8
Part = TypeVar("Part", bound=tuple[Any, ...])


class Charter(NamedTuple):
    """The founder's word. The club's id is how the founder's key begins."""

    time: int
    founder: str
    name: str
    signature: str = ""


class DailyResult(NamedTuple):
    day: str
    game: str
    kind: str
    """`battle` or `puzzle`."""
    outcome: str
    score: int = 0


class Card(NamedTuple):
    """What the holder of a key says of themselves. Their next card replaces it."""

    time: int
    key: str
    member: str
    """Another than `key` asks to be let in as that member."""
    joined: int
    name: str = ""
    has_left: bool = False
    shares_daily: bool = False
    daily: tuple[DailyResult, ...] = ()
    signature: str = ""


class Confirmation(NamedTuple):
    """The author's word on whether a key is that member's."""

    key: str
    member: str
    author: str
    is_granted: bool
    signature: str = ""


class Roster(NamedTuple):
    charter: Charter | None = None
    cards: tuple[Card, ...] = ()
    confirmations: tuple[Confirmation, ...] = ()
    leagues: tuple[League, ...] = ()

    def merged(self, other: "Roster") -> "Roster":
        """The same in any order, and nothing new the second time."""
        cards = greatest_of_each((*self.cards, *other.cards), lambda card: card.key)
        charter = max(filter(None, (self.charter, other.charter)), default=None)
        founder = charter and charter.founder
        cards.sort(key=lambda card: (card.key != founder, card.joined, card.key))
        words = greatest_of_each((*self.confirmations, *other.confirmations), lambda c: c[:-1])
        leagues = greatest_of_each((*self.leagues, *other.leagues), lambda league: league.id)
        return Roster(
            charter,
            tuple(cards[:MOST_CARDS]),
            tuple(words[:MOST_CONFIRMATIONS]),
            tuple(leagues[-MOST_LEAGUES:]),
        )

    def without(self, removed: Collection[str]) -> "Roster":
        """Their confirmations stay, since the results that they signed rest on them."""
        return self._replace(cards=tuple(c for c in self.cards if c.member not in removed))

    def verified(self, club: str, known: "Roster", signatures: Signatures) -> "Roster":
        """The parts that are not `known` already, and that their authors have signed."""
        charter, is_genuine = self.charter, signatures.is_genuine
        if charter == known.charter or not (
            charter
            and charter.founder.startswith(club)
            and is_genuine(charter, club, charter.founder)
        ):
            charter = None
        return Roster(
            charter,
            tuple(c for c in self.cards if c not in known.cards and is_genuine(c, club, c.key)),
            tuple(
                c
                for c in self.confirmations
                if c not in known.confirmations
                and c.author != c.key
                and is_genuine(c, club, c.author)
            ),
            tuple(
                league
                for league in self.leagues
                if league not in known.leagues and is_genuine(league, club, league.author)
            ),
        )

    def has_signed_for(self, key: str, member: str) -> bool:
        """Whether its signatures count as that member's. Once true, it stays so."""
        return key == member or any(c.is_granted for c in self._words_on(key, member))

    def is_disowned(self, key: str, member: str) -> bool:
        return any(c.author == member and not c.is_granted for c in self._words_on(key, member))

    def speaks_for(self, key: str, member: str) -> bool:
        return self.has_signed_for(key, member) and not self.is_disowned(key, member)

    def _words_on(self, key: str, member: str) -> list[Confirmation]:
        return [c for c in self.confirmations if c.key == key and c.member == member]

    def card_of(self, key: str) -> Card | None:
        return next((card for card in self.cards if card.key == key), None)

    def latest_cards(self) -> dict[str, Card]:
        """By member, in the order in which they joined. Those who have left are among them."""
        latest = {card.key: card for card in self.cards if card.key == card.member}
        for card in self.cards:
            if card.member in latest and self.speaks_for(card.key, card.member):
                latest[card.member] = max(latest[card.member], card)
        return latest

    def members(self) -> dict[str, Card]:
        present = [item for item in self.latest_cards().items() if not item[1].has_left]
        return dict(present[:MOST_MEMBERS])

    def requests(self) -> list[Card]:
        """Of those who say "That's me", and whom nobody has answered."""
        members = self.members()
        asking = (c for c in self.cards if c.key != c.member and c.member in members)
        return [c for c in asking if not c.has_left and not self._words_on(c.key, c.member)]


def greatest_of_each(parts: Iterable[Part], subject: Callable[[Part], Hashable]) -> list[Part]:
    """Sorted. Of a part that begins with its time, the greatest is the latest."""
    return sorted({subject(part): part for part in sorted(parts)}.values())


def with_daily(results: Iterable[DailyResult]) -> tuple[DailyResult, ...]:
    """The latest days' results, one of each kind."""
    return tuple(greatest_of_each(results, lambda result: result[:3])[-MOST_DAILY_RESULTS:])
