"""An online game as screens see it: a table, then a game, then a result."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from app.features.online.device.club_copy import ClubCopy, Status
from app.features.online.device.game_copy import GameCopy
from app.features.online.device.game_drafts import GameDrafts, VoteWanted
from app.features.online.device.game_save import GameSave
from app.features.online.device.topic import Topic
from app.features.online.protocol.codes import match_of
from app.features.online.protocol.drafts import started
from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.histories import History, Mark, Vote
from app.features.online.protocol.links import WatchLink
from app.features.online.protocol.phrases import Phrase
from app.features.online.protocol.set_ups import next_set_up
from app.features.online.protocol.tables import (
    ANY_SEAT,
    TABLE_LIFETIME,
    WEEK,
    Answer,
    Terms,
    goes_on,
    people_in,
    seated,
)
from app.features.online.transport.seam import Delivery, Urgency
from app.play.session import Session
from app.saves.save import Save, slot_for
from pygame_core import Match
from pygame_core.seating import HANDOVER, RESIGN, RETURN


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


class Said(NamedTuple):
    seat: int
    phrase: str
    time: int


class Home(Protocol):
    """What a game needs of the club's other games and topics."""

    def with_occasion(self, occasion: str) -> "list[OnlineGame]": ...
    def topic_of(self, id: str) -> Topic | None: ...
    def secret_of(self, id: str) -> str: ...
    def is_as_billed(self, terms: Terms) -> bool: ...

    def open_table(
        self, setup: Match, seats: Sequence[str], limit: int, allows_aids: bool, occasion: str
    ) -> "OnlineGame": ...


class OnlineGame:
    """While it is `UNHEARD`, only `id`, `club_id`, `game`, `phase` and the connection tell much."""

    def __init__(self, club: ClubCopy, home: Home, id: str, game: str) -> None:
        self._club, self._home, self._page = club, home, club.page
        self.id, self.game = id, game
        self.club_id = club.id or None
        self.is_heard = self.is_shared = False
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
    def holders(self) -> tuple[str, ...]:
        """The member in each seat, from the start on. A bot's has none."""
        return self.history.holders if self.history else ()

    @property
    def is_void(self) -> bool:
        """Whether a key has signed in it that its supposed owner disowns."""
        roster = self._club.roster
        is_any_disowned = self.is_heard and not all(c.is_granted for c in roster.confirmations)
        return is_any_disowned and any(roster.is_disowned(*each) for each in self.signed.signers())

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
        rivals = self._home.with_occasion(terms.occasion)
        return (
            bool(answer and answer.seal)
            and self.host in self._club.cards
            and not any(rival.history and rival.terms.seats == terms.seats for rival in rivals)
            and not (self.is_void or self.has_expired)
            and self._home.is_as_billed(terms)
        )

    @property
    def has_expired(self) -> bool:
        return not self.history and self.terms.time + TABLE_LIFETIME < self._page.now()

    @property
    def time(self) -> int:
        """Of the last turn, or else of the challenge."""
        return self.history.time if self.history else self.terms.time if self.is_heard else 0

    # The table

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
        for seat, (name, bot) in enumerate(setup.header.seats):
            member = guests[seat].member if seat in guests else self.terms.seats[seat]
            card = self._club.cards.get(member)
            if seat in guests or not member:
                state = "seated" if member else "free" if seat in people_in(setup) else "bot"
            else:
                state = "declined" if self.signed.answer_of(member) or not card else "invited"
            if not bot and not goes_on(setup):
                name = card.name if card else ""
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
        return latest and min(latest, self._page.now())

    @property
    def may_accept(self) -> bool:
        if self.phase is not Phase.OPEN or self._club.status is not Status.MEMBER:
            return False
        has_room = self._club.me in self.terms.seats or any(
            p.state == "free" for p in self.places()
        )
        return has_room and self.my_seat is None

    @property
    def awaits_my_answer(self) -> bool:
        return self.may_accept and self.signed.answer_of(self._club.me) is None

    def accept(self, seat: int | None = None) -> None:
        """In a game that began by link, the seat is the one that was played here."""
        if self.may_accept:
            seat = self.seat_by_link if seat is None else seat
            self._answer(self._club.seal_for(self.terms), ANY_SEAT if seat is None else seat)

    @property
    def seat_by_link(self) -> int | None:
        """Mine, if the table is for a game that this device plays by link."""
        save = self._page.library.get(slot_for(self.setup().header.id or ""))
        is_by_link = isinstance(save, Save) and save.by_link and not save.over
        return save.participation.you if isinstance(save, Save) and is_by_link else None

    def decline(self) -> None:
        """Also to stand up again. The host so calls it off."""
        answer = self.signed.answer_of(self._club.me) if self.is_heard else None
        if self.is_heard and not self.history and (answer is None or answer.seal):
            self._answer("")

    def _answer(self, seal: str, seat: int = ANY_SEAT) -> None:
        club = self._club
        earlier = self.signed.answer_of(club.me)
        time = max(self._page.now(), earlier.time + 1 if earlier else 0)
        answer = club.signed(Answer(time, club.me, club.key, seal, seat), self.id)
        self.copy.merge(SignedGame(self.terms, (answer,)))
        club.tell(Urgency.TURN if seal else Urgency.NEWS)

    @property
    def is_full(self) -> bool:
        return self.phase is Phase.OPEN and len(self._guests()) == len(people_in(self.setup()))

    @property
    def may_start(self) -> bool:
        """Whether `start` needs no bots: there are two players, and no seat that must be held."""
        return self._can_start({})

    def _can_start(self, bots: Mapping[int, str]) -> bool:
        if self.phase is not Phase.OPEN or not self.is_host:
            return False
        if self._club.seal_for(self.terms) != self.terms.seal:
            return False  # The challenge was made in a browser with another key.
        setup, guests = self.setup(), self._guests()
        empty = [seat for seat in people_in(setup) if seat not in guests]
        if goes_on(setup):
            return all(map(setup.bot_in, empty))
        return len(setup.header.seats) - len(set(empty) - set(bots)) >= 2

    def start(self, bots: Mapping[int, str] | None = None) -> None:
        """With those who have come. Bots of these levels take empty seats, and the rest go."""
        if self._can_start(bots or {}):
            names = {member: card.name for member, card in self._club.cards.items()}
            history = started(self.terms, self._guests(), names, bots or {}, self._club.signer())
            self.copy.merge(SignedGame(self.terms, (), history))
            self.save.bring_in_step()
            self._club.tell(Urgency.TURN)

    # The game

    @property
    def slot(self) -> str:
        """Of the save; empty for a game that is only watched."""
        return self.copy.stored.slot if self.is_heard else ""

    @property
    def _ahead(self) -> Match | None:
        return self.save.ahead if self.history else None

    def match(self) -> Match:
        """As others may see it."""
        if self._ahead:
            return self._ahead.public().copy()
        return self.history.match() if self.history else self.setup()

    def session(self) -> Session:
        """From the start on. A watched game's is in memory alone."""
        return self.save.session()

    def moved(self) -> None:
        """The session has saved."""
        self.save.has_changed()
        self._page.acted()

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

    @property
    def deadline(self) -> int | None:
        """None also while a turn has not arrived, since the clock starts then."""
        summary = self.copy.stored.summary if self.is_heard else None
        is_ticking = summary and self.awaited == summary.awaited and not self.copy.stored.unsent
        return self.time + self.limit if is_ticking else None

    def _others_at_play(self) -> list[int]:
        """The people who wait, if this player is one of them."""
        if self.deadline is None or self._ahead or self._club.status is not Status.MEMBER:
            return []
        match, seats = self.match(), enumerate(self.holders)
        waiting = [s for s, member in seats if member and not match.bot_in(s) and s != self.awaited]
        return waiting if self.my_seat in waiting else []

    @property
    def may_claim(self) -> bool:
        is_up = self.deadline is not None and self._page.now() >= self.deadline
        return is_up and bool(self._others_at_play())

    def claim(self, done: Callable[[bool], None] = lambda _: None) -> None:
        """Asks the relays first. `done` gets False if none answered, or the turn has come."""
        self._vote(lambda: self.may_claim, True, done)

    @property
    def proposers(self) -> set[int]:
        """The seats that want a bot to stand in for the awaited player."""
        history = self.history
        return history.voters(len(history.match().steps)) if history and history.votes else set()

    @property
    def may_propose_stand_in(self) -> bool:
        is_open = not self.may_claim and self.my_seat not in self.proposers
        return is_open and len(self._others_at_play()) > 1

    def propose_stand_in(self, done: Callable[[bool], None] = lambda _: None) -> None:
        """Or agree to it: two are enough."""
        self._vote(lambda: len(self._others_at_play()) > 1, False, done)

    def _vote(self, may: Callable[[], bool], is_claim: bool, done: Callable[[bool], None]) -> None:
        code = self.history.code if self.history else ""

        def answered(is_confirmed: bool) -> None:
            self.save.bring_in_step()
            holds = (
                is_confirmed and self.history is not None and self.history.code == code and may()
            )
            if holds:
                self.drafts.vote = VoteWanted(code, is_claim)
                self._page.acted()
            done(holds)

        self._page.transport.confirm(answered)

    def resign(self) -> None:
        self._add(RESIGN)

    def hand_over(self, level: str) -> None:
        self._add(HANDOVER, level)

    def take_back(self) -> None:
        """From the bot that stands in."""
        self._add(RETURN)

    def _add(self, verb: str, level: str = "") -> None:
        if self.history and self.my_seat is not None:
            self.save.add(f"{verb} {self.my_seat + 1} {level}")
            self._page.acted()

    def say(self, phrase: str) -> None:
        if self.history and (seat := self.my_seat) is not None:
            earlier = self.said.get(seat)
            time = max(self._page.now(), earlier.time + 1 if earlier else 0)
            self.said[seat] = self._club.signed(Phrase(time, seat, self._club.key, phrase), self.id)
            self._page.acted()

    def phrases(self) -> list[Said]:
        """The latest of each seat, oldest first."""
        return [Said(each.seat, each.phrase, each.time) for each in sorted(self.said.values())]

    def watch_link(self) -> WatchLink:
        """It lasts until the club gets a new secret."""
        self.is_shared = True
        self._page.changed()
        return WatchLink(self._home.secret_of(self.id), self.id, self.game)

    # The connection

    @property
    def is_cut_off(self) -> bool:
        return self._page.transport.is_cut_off

    @property
    def is_caught_up(self) -> bool:
        topic = self._home.topic_of(self.id)
        return topic is not None and topic.is_caught_up

    @property
    def delivery(self) -> Delivery:
        """Of this player's last turn, answer or start."""
        topic = self._home.topic_of(self.id)
        if self.is_heard and self.copy.stored.unsent:
            # A relay holds it, but a turn before it that went by link has to be signed first.
            is_stuck = topic is None or (topic.is_held and self.drafts.draft().proved is None)
            return Delivery.FAILED if topic is None or is_stuck else topic.delivery
        summary = self.copy.stored.summary if self.is_heard else None
        club_topic = self._home.topic_of("")
        is_told = self._club.urgency is Urgency.SPARE or (summary and summary.has_begun)
        if is_told or self._club.membership.has_ended:
            return Delivery.DELIVERED
        return club_topic.delivery if club_topic else Delivery.CONNECTING

    # The next game

    @property
    def rematch_occasion(self) -> str:
        return f"rematch {self.id}"

    @property
    def next_game(self) -> "OnlineGame | None":
        asked = self._home.with_occasion(self.rematch_occasion)
        return the_one([game for game in asked if game.host in self.holders])

    def rematch(self) -> "OnlineGame":
        """Asks everyone who played, and is still a member. If one has asked, this accepts."""
        if game := self.next_game:
            game.accept()
            return game
        seats = [member if member in self._club.cards else "" for member in self.holders]
        return self._home.open_table(
            next_set_up(self.match()),
            [*seats[1:], seats[0]],
            self.limit,
            self.allows_aids,
            self.rematch_occasion,
        )


def the_one(rivals: list[OnlineGame]) -> OnlineGame | None:
    """Of the games for one occasion: the first that has started, or else the lowest id."""
    return min(
        (game for game in rivals if game.phase is not Phase.CALLED_OFF),
        key=lambda game: (not game.history, game.terms.time if game.history else 0, game.id),
        default=None,
    )
