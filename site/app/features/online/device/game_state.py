"""What is known of an online game: its terms, who sits where, and how far it has come."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from app.features.online.device.club_copy import ClubCopy
from app.features.online.device.game_copy import GameCopy
from app.features.online.device.game_drafts import GameDrafts
from app.features.online.device.game_save import GameSave
from app.features.online.device.names import member_names
from app.features.online.protocol.codes import match_of
from app.features.online.protocol.games import SignedGame, rests_on
from app.features.online.protocol.histories import History, Mark, Vote
from app.features.online.protocol.phrases import Phrase
from app.features.online.protocol.tables import (
    TABLE_LIFETIME,
    WEEK,
    Answer,
    Terms,
    goes_on,
    people_in,
    seated,
)
from pygame_core import Match
from pygame_core.seating import RESIGN


class Phase(Enum):
    UNHEARD = "only its id is known"
    OPEN = "it waits for answers"
    CALLED_OFF = "it will not be played"
    RUNNING = "it has started"
    OVER = "it has a result"


class Place(NamedTuple):
    member: str
    name: str
    bot: str | None
    state: str
    """`seated`, `invited`, `declined`, `free` or `bot`."""
    seen: int | None = None


class Rivals(Protocol):
    """The club's other games, on which it depends whether a challenge stands."""

    def with_occasion(self, occasion: str) -> "Sequence[GameState]": ...
    def is_as_billed(self, terms: Terms) -> bool: ...


class GameState:
    """While it is `UNHEARD`, only `id`, `club_id`, `game`, `phase` and the connection tell much."""

    def __init__(self, club: ClubCopy, rivals: Rivals, id: str, game: str) -> None:
        self._club, self._rivals, self._tab = club, rivals, club.tab
        self.id, self.game = id, game
        self.club_id = club.id or None
        self.is_heard = False
        self.said: dict[int, Phrase] = {}

    def become(self, copy: GameCopy) -> None:
        self.copy, self.is_heard, self.game = copy, True, copy.stored.game.terms.game
        self.save = GameSave(self._club, copy)
        self.drafts = GameDrafts(self._club, copy, self.save)

    @property
    def signed(self) -> SignedGame:
        return self.copy.stored.game

    @property
    def terms(self) -> Terms:
        return self.signed.terms

    @property
    def history(self) -> History | None:
        return self.signed.history if self.is_heard else None

    @property
    def limit(self) -> int:
        return self.terms.limit if self.is_heard else WEEK

    @property
    def allows_aids(self) -> bool:
        return self.is_heard and self.terms.allows_aids

    @property
    def host(self) -> str:
        return self.terms.host if self.is_heard else ""

    @property
    def is_host(self) -> bool:
        return self.host == self._club.me

    @property
    def is_rematch(self) -> bool:
        return self.is_heard and self.terms.occasion.startswith("rematch ")

    @property
    def league(self) -> str:
        """Its id, if this is a fixture."""
        word, _, rest = (self.terms.occasion if self.is_heard else "").partition(" ")
        return rest.partition(" ")[0] if word == "league" else ""

    @property
    def is_void(self) -> bool:
        """Whether it rests on a key that its supposed owner disowns."""
        roster = self._club.roster
        if not self.is_heard or all(word.is_granted for word in roster.confirmations):
            return False
        keys = frozenset(each for each in self.signed.signers() if roster.is_disowned(*each))
        return bool(keys) and rests_on(self.signed, keys)

    @property
    def phase(self) -> Phase:
        if not self.is_heard:
            return Phase.UNHEARD
        if self.history:
            return (
                Phase.CALLED_OFF if self.is_void else Phase.OVER if self.winners else Phase.RUNNING
            )
        return Phase.OPEN if self._is_on_offer() else Phase.CALLED_OFF

    def _is_on_offer(self) -> bool:
        terms, answer = self.terms, self.signed.answer_of(self.host)
        rivals = self._rivals.with_occasion(terms.occasion)
        return (
            bool(answer and answer.seal)
            and self.host in self._club.cards
            and not any(rival.history and rival.terms.seats == terms.seats for rival in rivals)
            and not (self.is_void or self.has_expired)
            and self._rivals.is_as_billed(terms)
        )

    @property
    def has_expired(self) -> bool:
        return not self.history and self.terms.time + TABLE_LIFETIME < self._tab.now()

    @property
    def time(self) -> int:
        """Of the last turn, or else of the challenge."""
        return self.history.time if self.history else self.terms.time if self.is_heard else 0

    # The seats

    @property
    def holders(self) -> tuple[str, ...]:
        """The member in each seat, from the start on. A bot's has none."""
        return self.history.holders if self.history else ()

    def setup(self) -> Match:
        return match_of(self.terms.setup)

    def _guests(self) -> dict[int, Answer]:
        """The host too."""
        return seated(self.terms, (a for a in self.signed.answers if a.member in self._club.cards))

    @property
    def my_seat(self) -> int | None:
        if not self.is_heard or self.history:
            return self.save.seat if self.is_heard else None
        return next((s for s, a in self._guests().items() if a.member == self._club.me), None)

    def places(self) -> list[Place]:
        if self.history:
            seats = zip(self.holders, self.history.match().header.seats, strict=True)
            return [
                Place(member, name, bot, "seated" if member else "bot", self._seen(member))
                for member, (name, bot) in seats
            ]
        if not self.is_heard:
            return []
        guests, setup, places = self._guests(), self.setup(), []
        names = member_names(self._club)
        for seat, (name, bot) in enumerate(setup.header.seats):
            member = guests[seat].member if seat in guests else self.terms.seats[seat]
            card = self._club.cards.get(member)
            if seat in guests or not member:
                state = "seated" if member else "free" if seat in people_in(setup) else "bot"
            else:
                state = "declined" if self.signed.answer_of(member) or not card else "invited"
            if not bot and not goes_on(setup):
                name = names.get(member, "")
            places.append(Place(member, name, bot, state, self._seen(member)))
        return places

    def _seen(self, member: str) -> int | None:
        card, history = self._club.roster.latest_cards().get(member), self.history
        answers = history.answers if history else self.signed.answers
        times = [answer.time for answer in answers if answer.member == member]
        parts: Sequence[Mark | Vote | Phrase] = (
            (*history.marks, *history.votes, *self.said.values()) if history else ()
        )
        times += [part.time for part in parts if self.holders[part.seat] == member]
        latest = max([*times, card.time] if card else times, default=None)
        return latest and min(latest, self._tab.now())

    # The play

    @property
    def slot(self) -> str:
        """Of the save; empty for a game that is only watched."""
        return self.copy.stored.slot if self.is_heard else ""

    @property
    def _ahead(self) -> Match | None:
        """An ending that came by link lapses, if it is not signed in time and relays answer."""
        ahead = self.save.ahead if self.history else None
        is_unsigned_end = ahead and ahead.over and self.save.hears_relays
        if is_unsigned_end and self._tab.now() >= self._waiting_since + self.limit:
            return None
        return ahead

    @property
    def _waiting_since(self) -> int:
        return max(self.time, self.copy.stored.unsent_at)

    def match(self) -> Match:
        """As others may see it."""
        if self._ahead:
            return self._ahead.public().copy()
        return self.history.match() if self.history else self.setup()

    @property
    def winners(self) -> tuple[int, ...]:
        summary = self.copy.stored.summary if self.is_heard else None
        return self._ahead.winners if self._ahead else summary.winners if summary else ()

    @property
    def ending(self) -> str:
        """`resign` or `forfeit`, if that ended it."""
        if self._ahead:
            return RESIGN if self.winners and self._ahead.steps[-1].verb == RESIGN else ""
        return self.copy.stored.summary.ending if self.is_heard and self.copy.stored.summary else ""

    @property
    def awaited(self) -> int | None:
        """The seat whose device must play: its own turn, or that of a bot before it."""
        if self.phase is not Phase.RUNNING or self.copy.stored.summary is None:
            return None
        return self._ahead.roller if self._ahead else self.copy.stored.summary.awaited

    @property
    def is_my_turn(self) -> bool:
        return self.awaited is not None and self.awaited == self.my_seat
