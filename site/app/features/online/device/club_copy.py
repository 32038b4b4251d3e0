"""This device's copy of a club, games aside: kept in storage, and merged with all that arrives."""

from enum import Enum

from app.features.online.device.documents import (
    MOST_HOLDINGS,
    HeardHoldings,
    StoredClub,
    read_club,
)
from app.features.online.device.tab import Tab
from app.features.online.protocol.drafts import Signer
from app.features.online.protocol.memberships import Membership, all_removed
from app.features.online.protocol.new_secrets import (
    NewSecret,
    is_founders,
    make_new_secret,
    open_new_secret,
)
from app.features.online.protocol.roster import Card, Roster, greatest_of_each
from app.features.online.protocol.signing import Part
from app.features.online.protocol.tables import Terms
from app.features.online.stored import CLUB_PREFIX
from app.features.online.transport.seam import Urgency
from app.saves.store import Store
from pygame_core.seals import seal_of


class Status(Enum):
    CONNECTING = "nothing has been heard of it yet"
    LOOKING = "this device listens, and has not said who it is"
    ASKING = "it has said that it is a member's, and waits for another to confirm that"
    REFUSED = "a member has said that it is not"
    MEMBER = "its player is in the club"
    FULL = "sixteen others were first"
    SHUT_OUT = "its player was removed, or came by an invitation that has been replaced"
    LEFT = "its player has left"


class ClubCopy:
    def __init__(self, tab: Tab, store: Store, stored: StoredClub) -> None:
        self.tab, self.store, self.stored = tab, store, stored
        self.id = stored.membership.club
        self.urgency = Urgency.SPARE
        """Of what this device has to tell the club."""
        self.restored: list[str] = []
        """Copies that backups have brought."""
        self._text: str | None = None
        self._public = ("", "")
        self._me: tuple[StoredClub | None, str] = (None, "")
        self._members: tuple[Roster | None, dict[str, Card]] = (None, {})

    @property
    def membership(self) -> Membership:
        return self.stored.membership

    @property
    def roster(self) -> Roster:
        return self.stored.roster

    @property
    def key(self) -> str:
        """This device's public key in the club."""
        private = self.membership.key
        if self._public[0] != private:
            self._public = private, self.tab.transport.cryptography.public_key(private)
        return self._public[1]

    @property
    def me(self) -> str:
        if self._me[0] is not self.stored:
            card, key = self.roster.card_of(self.key), self.key
            is_theirs = card and self.roster.speaks_for(key, card.member)
            self._me = self.stored, card.member if card and is_theirs else key
        return self._me[1]

    @property
    def cards(self) -> dict[str, Card]:
        """The latest of each member."""
        if self._members[0] is not self.roster:
            self._members = self.roster, self.roster.members()
        return self._members[1]

    @property
    def status(self) -> Status:
        if self.membership.has_ended:
            return Status.SHUT_OUT if self.membership.is_shut_out else Status.LEFT
        card = self.roster.card_of(self.key)
        if card is None or (card.has_left and self.me not in self.cards):
            return Status.LOOKING if self.roster.charter else Status.CONNECTING
        if card.member != self.me:
            is_answered = any(c[:2] == (card.key, card.member) for c in self.roster.confirmations)
            return Status.REFUSED if is_answered else Status.ASKING
        return Status.MEMBER if self.me in self.cards else Status.FULL

    @property
    def has_standing(self) -> bool:
        """Whether this key is, or was, a member's."""
        card = self.roster.card_of(self.key)
        return card is not None and card.member == self.me

    @property
    def is_founder(self) -> bool:
        """Only with the first key. Otherwise any member could confirm their way to the club."""
        return self.key.startswith(self.id)

    def signer(self) -> Signer:
        return Signer(self.me, self.key, self.membership.key, self.tab.now(), self.tab.signatures)

    def signed(self, part: Part, about: str = "") -> Part:
        return self.tab.signatures.sign(part, about or self.id, self.membership.key)

    def seal_for(self, terms: Terms) -> str:
        return seal_of(terms.dice_secret(self.membership.key))

    def tell(self, urgency: Urgency) -> None:
        self.urgency = min(self.urgency, urgency)
        self.tab.acted()

    def say(self, roster: Roster, urgency: Urgency = Urgency.NEWS) -> None:
        """Adds parts that this device has signed."""
        self.keep(self.stored._replace(roster=self.roster.merged(roster)))
        self.tell(urgency)

    def next_card(self) -> Card:
        """To change and sign. It is later than the member's last, whatever the clocks say."""
        now, own = self.tab.now(), self.roster.card_of(self.key)
        latest = self.roster.latest_cards().get(self.me) or own or Card(0, self.key, self.key, now)
        time = max(now, latest.time + 1, own.time + 1 if own else 0)
        return latest._replace(time=time, key=self.key, joined=(own or latest).joined)

    def show_card(self, card: Card, urgency: Urgency = Urgency.NEWS) -> None:
        self.say(Roster(cards=(self.signed(card),)), urgency)

    def hear_roster(self, roster: Roster) -> None:
        news = roster.without(self.membership.removed)
        news = news.verified(self.id, self.roster, self.tab.signatures)
        if news != Roster():
            self.keep(self.stored._replace(roster=self.roster.merged(news)))

    def hear_holdings(self, heard: HeardHoldings) -> None:
        self.keep(self.stored._replace(holdings=_latest(*self.stored.holdings, heard)))

    def hear_new_secret(self, word: NewSecret) -> None:
        mine, membership = self.stored.new_secret, self.membership
        is_later = word.generation > membership.generation or (
            mine is not None and word.generation == membership.generation and word > mine
        )
        if not is_later or not is_founders(word, self.id, self.tab.signatures):
            return
        opened = open_new_secret(word, membership.key, self.tab.signatures)
        if opened is None:
            ended = max(self.tab.now(), membership.agreed)
            self.change_membership(membership._replace(ended=ended, is_shut_out=True))
            return
        removed = all_removed(membership.removed, opened.removed)
        membership = membership.with_secret(opened.secret, word.generation)
        self.keep(
            self.stored._replace(membership=membership._replace(removed=removed), new_secret=word)
        )
        if self.is_founder and removed != opened.removed:
            # The founder's other device has removed someone else at the same time.
            self.change_secret()

    def change_secret(self, *removed: str) -> None:
        membership = self.membership
        word = make_new_secret(
            self.id,
            membership.generation + 1,
            self.roster,
            all_removed(membership.removed, removed),
            membership.key,
            self.tab.signatures,
        )
        self.hear_new_secret(word)
        self.tell(Urgency.NEWS)

    def change_membership(self, membership: Membership) -> None:
        self.keep(self.stored._replace(membership=membership))

    def merge(self, other: StoredClub, takes_key: bool) -> None:
        """A copy from a backup, or from the person's other device."""
        self.hear_roster(other.roster)
        if other.membership.key == self.membership.key:
            self.keep(_merged(self.stored, other._replace(roster=Roster())))
        elif takes_key:
            ended = max(self.membership.ended, other.membership.ended)
            self.keep(StoredClub(other.membership._replace(ended=ended), self.roster))

    def reload(self) -> None:
        """Takes in what another tab has written."""
        self.keep(self.stored)

    def keep(self, stored: StoredClub) -> None:
        """Never over what another tab has written since."""
        key = CLUB_PREFIX + self.id
        text, before = self.store.get(key), self.stored
        theirs = read_club(text) if text != self._text else None
        if theirs and theirs.restored:
            self.restored += theirs.restored
            self.tab.changed()
        if theirs and theirs.membership.key == stored.membership.key:
            stored = _merged(stored, theirs)
        elif theirs and self._text is not None and stored.membership.key == before.membership.key:
            stored = theirs
        roster = stored.roster.without(stored.membership.removed)
        stored = stored._replace(roster=roster, restored=())
        card = stored.roster.card_of(self.key)
        latest = card and stored.roster.latest_cards().get(card.member)
        if latest and latest.has_left and latest.time > stored.membership.agreed:
            ended = max(latest.time, stored.membership.ended)
            stored = stored._replace(membership=stored.membership._replace(ended=ended))
        if stored != (theirs or before) or text is None:
            self.store.set(key, text := stored.text())
        self._text = text
        if stored != before:
            self.stored = stored
            self.tab.changed()


def _merged(one: StoredClub, other: StoredClub) -> StoredClub:
    """With the same key."""
    one, other = sorted(
        (one, other),
        key=lambda each: (
            each.membership.generation,
            each.new_secret or (),
            each.membership.secret,
        ),
        reverse=True,
    )
    return StoredClub(
        one.membership.merged(other.membership),
        one.roster.merged(other.roster),
        one.new_secret,
        _latest(*one.holdings, *other.holdings),
    )


def _latest(*holdings: HeardHoldings) -> tuple[HeardHoldings, ...]:
    return tuple(greatest_of_each(holdings, lambda each: each.sender)[-MOST_HOLDINGS:])
