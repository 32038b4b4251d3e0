"""An online game as screens see it: what a player does in it, and whether that has arrived."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from app.features.online.device.claims import Claims
from app.features.online.device.club_copy import ClubCopy
from app.features.online.device.game_state import Phase, Place, Rivals
from app.features.online.device.table import Table
from app.features.online.device.topic import Topic
from app.features.online.protocol.links import WatchLink
from app.features.online.protocol.phrases import Phrase
from app.features.online.protocol.set_ups import next_set_up, rematch_by_link
from app.features.online.transport.seam import Delivery, Urgency
from app.play.session import Session
from app.play.starting.new_games import NewGame
from app.saves.participation import Origin, taking_part
from pygame_core import Match
from pygame_core.seating import HANDOVER, RESIGN, RETURN

__all__ = ["OnlineGame", "Phase", "Place", "Said", "the_one"]


class Said(NamedTuple):
    seat: int
    phrase: str
    time: int


class Home(Rivals, Protocol):
    """What a game needs of the club's other games and topics."""

    def with_occasion(self, occasion: str) -> "list[OnlineGame]": ...
    def get(self, id: str) -> "OnlineGame | None": ...
    def topic_of(self, id: str) -> Topic | None: ...
    def secret_of(self, id: str) -> str: ...

    def open_table(
        self, setup: Match, seats: Sequence[str], limit: int, allows_aids: bool, occasion: str
    ) -> "OnlineGame": ...


class OnlineGame(Table, Claims):
    def __init__(self, club: ClubCopy, home: Home, id: str, game: str) -> None:
        super().__init__(club, home, id, game)
        self._home, self.is_shared = home, False

    def session(self) -> Session:
        """From the start on. A watched game's is in memory alone."""
        return self.save.session()

    def moved(self) -> None:
        """The session has saved."""
        self.save.has_changed()
        self._tab.acted()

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
            self._tab.acted()

    def say(self, phrase: str) -> None:
        if self.history and (seat := self.my_seat) is not None:
            earlier = self.said.get(seat)
            time = max(self._tab.now(), earlier.time + 1 if earlier else 0)
            self.said[seat] = self._club.signed(Phrase(time, seat, self._club.key, phrase), self.id)
            self._tab.acted()

    def phrases(self) -> list[Said]:
        """The latest of each seat, oldest first."""
        return [Said(each.seat, each.phrase, each.time) for each in sorted(self.said.values())]

    def watch_link(self) -> WatchLink:
        """It lasts until the club gets a new secret."""
        self.is_shared = True
        self._tab.changed()
        return WatchLink(self._home.secret_of(self.id), self.id, self.game)

    # The connection

    @property
    def is_cut_off(self) -> bool:
        return self._tab.transport.is_cut_off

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

    def by_link_instead(self) -> NewGame:
        """For the host. A rematch is the one that the others' saves expect of a link."""
        before = self.is_rematch and self._home.get(self.terms.occasion.partition(" ")[2])
        match = rematch_by_link(before.match()) if before else self.setup().copy()
        return NewGame(match, taking_part(match.header, Origin.OWN, [self.terms.host_seat]))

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
