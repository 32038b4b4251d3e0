"""A club's people: joining, names, "That's me", and the founder's powers."""

from typing import NamedTuple

from app.features.online.device.club_copy import ClubCopy, Status
from app.features.online.protocol.links import clean_name
from app.features.online.protocol.roster import (
    Charter,
    Confirmation,
    DailyResult,
    Roster,
)
from app.features.online.transport.seam import Urgency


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


class Members(ClubCopy):
    @property
    def name(self) -> str:
        return self.roster.charter.name if self.roster.charter else self.membership.name

    @property
    def founder(self) -> str:
        return self.roster.charter.founder if self.roster.charter else ""

    def members(self) -> list[Member]:
        def confirmed(member: str) -> tuple[str, ...]:
            keys = {c.key for c in self.roster.confirmations if c.member == member}
            return tuple(sorted(key for key in keys if self.roster.speaks_for(key, member)))

        now = self.tab.now()
        return [
            Member(member, card.name, min(card.time, now), card.daily, confirmed(member))
            for member, card in self.cards.items()
        ]

    def join(self, name: str) -> None:
        card = self.next_card()
        card = card._replace(member=self.me, name=clean_name(name) or card.name, has_left=False)
        if self.status is not Status.MEMBER:
            card = card._replace(joined=self.tab.now())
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
        return [Request(card.key, card.member, self.cards[card.member].name) for card in cards]

    def confirm(self, request: Request) -> None:
        self._give_word(request.key, request.member, is_granted=True)

    def refuse(self, request: Request) -> None:
        self._give_word(request.key, request.member, is_granted=False)

    def disown(self, key: str) -> None:
        """It is not mine: the games that rest on it are void. This takes my first key."""
        if key != self.key == self.me:
            self._give_word(key, self.me, is_granted=False)

    def _give_word(self, key: str, member: str, is_granted: bool) -> None:
        word = self.signed(Confirmation(key, member, self.key, is_granted))
        self.say(Roster(confirmations=(word,)), Urgency.TURN)

    def rename(self, name: str) -> None:
        if self.is_founder:
            time = max(self.tab.now(), self.roster.charter.time + 1 if self.roster.charter else 0)
            self.say(Roster(self.signed(Charter(time, self.key, clean_name(name)))))

    def remove(self, member: str) -> None:
        if self.is_founder and member != self.me:
            self.change_secret(member)

    def replace_invitation(self) -> None:
        if self.is_founder:
            self.change_secret()

    @property
    def shares_daily(self) -> bool:
        return self.me in self.cards and self.cards[self.me].shares_daily

    def share_daily(self, shares: bool) -> None:
        if self.status is Status.MEMBER and shares != self.shares_daily:
            self.show_card(self.next_card()._replace(shares_daily=shares, daily=()))
