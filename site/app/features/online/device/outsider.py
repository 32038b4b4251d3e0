"""Watching one game by a link for outsiders. Nothing is stored, and nothing is sent."""

from app.features.online.device.club_copy import ClubCopy
from app.features.online.device.club_games import ClubGames
from app.features.online.device.documents import StoredClub
from app.features.online.device.tab import Tab
from app.features.online.device.topic import Topic
from app.features.online.protocol.links import WatchLink
from app.features.online.protocol.memberships import Membership
from app.features.online.protocol.messages import Message
from app.features.online.protocol.roster import Roster
from app.features.online.protocol.signing import new_key
from app.features.online.transport.seam import Heard
from app.saves.store import MemoryDisk, Store


class Outsider:
    def __init__(self, tab: Tab, link: WatchLink) -> None:
        nobody = StoredClub(Membership("", new_key(), link.secret, 0, (), 1))
        self._tab, self._club = tab, ClubCopy(tab, Store(MemoryDisk()), nobody)
        self._games = ClubGames(self._club)
        self.game = self._games.expect(link.id, link.game)

    def stop(self) -> None:
        if topic := self._games.topics.pop(self.game.id, None):
            topic.close()

    def step(self) -> None:
        games, id = self._games, self.game.id
        if id not in games.topics:
            games.topics[id] = Topic(self._tab, games.secret_of(id), self._hear)
        if games.believable_at is not None and games.believable_at <= self._tab.now():
            games.believable_at = None
            games.topics[id].hear_again()
        if games.believable_at is not None:
            self._tab.change_in(games.believable_at - self._tab.now())
        games.bring_in_step()

    def _hear(self, message: Message, heard: Heard) -> None:
        club = self._club
        for terms in (game.terms for game in message.games if game.terms.id == self.game.id):
            words = Roster(confirmations=message.roster.confirmations)
            club.say(words.verified(terms.club, club.roster, self._tab.signatures))
        self._games.hear_in_topic(self.game.id, message, heard.sender)
