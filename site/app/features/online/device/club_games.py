"""A club's games: taking in those that arrive, opening tables, and what follows by itself."""

from collections.abc import Sequence
from contextlib import suppress

from app.features.online.device.club_copy import ClubCopy, Status
from app.features.online.device.documents import StoredGame, read_game
from app.features.online.device.game import OnlineGame, Phase, the_one
from app.features.online.device.game_copy import GameCopy
from app.features.online.device.topic import Topic
from app.features.online.protocol.codes import code_of, match_of
from app.features.online.protocol.games import Finding, SignedGame, earliest_moment, examine
from app.features.online.protocol.messages import Message
from app.features.online.protocol.set_ups import (
    is_as_played,
    is_plain_duel,
    is_rematch_for,
    rematch_by_link,
    set_up_for,
)
from app.features.online.protocol.signing import derived_secret
from app.features.online.protocol.tables import TABLE_LIFETIME, Answer, Terms, goes_on, is_playable
from app.features.online.transport.seam import Urgency
from app.saves.save import Save, slot_for
from pygame_core import Match

MOST_GAMES = 2000
_LATEST_RESULTS = 3
"""How many of mine are looked at for a rematch by link."""
_CROSSING = 120
"""Seconds by which the clocks of two who ask at once may differ."""


class ClubGames:
    def __init__(self, club: ClubCopy) -> None:
        self._club, self._tab = club, club.tab
        self.by_id: dict[str, OnlineGame] = {}
        """Those that have been heard."""
        self.topics: dict[str, Topic] = {}
        """By the game's id, and the club's own under the empty one."""
        self.believable_at: int | None = None
        """When something that came too early is worth hearing again."""
        self.looks_for_rematches = True
        self._as_billed: set[str] = set()
        self._unheard: dict[str, OnlineGame] = {}
        self._by_occasion: dict[str, list[OnlineGame]] = {}

    def with_occasion(self, occasion: str) -> list[OnlineGame]:
        return self._by_occasion.get(occasion, []) if occasion else []

    def topic_of(self, id: str) -> Topic | None:
        return self.topics.get(id) or self.topics.get("")

    def secret_of(self, id: str) -> str:
        """An outsider has that secret alone."""
        secret = self._club.membership.secret
        return derived_secret("game", secret, id) if self._club.id else secret

    def is_as_billed(self, terms: Terms) -> bool:
        """One tap takes up a fixture or a rematch, so it must be what it says that it is."""
        if terms.id not in self._as_billed and self._check_billing(terms):
            self._as_billed.add(terms.id)
        before = self.by_id.get(terms.occasion.removeprefix("rematch "))
        return terms.id in self._as_billed and (before is None or before.phase is Phase.OVER)

    def _check_billing(self, terms: Terms) -> bool:
        word, _, rest = terms.occasion.partition(" ")
        setup = match_of(terms.setup)
        if word == "league":
            leagues = (each for each in self._club.roster.leagues if rest.startswith(each.id))
            rules = {(league.game, league.limit, False) for league in leagues}
            return (terms.game, terms.limit, terms.allows_aids) in rules and is_plain_duel(setup)
        if word != "rematch":
            return goes_on(setup) or not setup.steps  # Else the host would have chosen the deal.
        before = self.by_id.get(rest)
        return (
            before is not None
            and before.phase is Phase.OVER
            and (before.limit, before.allows_aids) == (terms.limit, terms.allows_aids)
            and is_rematch_for(setup, before.match())
        )

    def expect(self, id: str, game: str) -> OnlineGame:
        if id not in self.by_id and id not in self._unheard:
            self._unheard[id] = OnlineGame(self._club, self, id, game)
        return self.by_id.get(id) or self._unheard[id]

    def get(self, id: str) -> OnlineGame | None:
        return self.by_id.get(id) or self._unheard.get(id)

    def load(self, id: str, text: str | None) -> None:
        """From storage, where another tab or a backup may have put it."""
        if id in self.by_id:
            if text is not None:
                game = self.by_id[id]
                game.copy.reload()
                self._merge_restored(game)
                if not game.copy.is_over or game.copy.stored.unsent:
                    game.save.has_changed()
        elif (stored := read_game(text)) and stored.game.terms.id == id:
            self._merge_restored(self._add(GameCopy(self._club, stored, text)))

    def _merge_restored(self, game: OnlineGame) -> None:
        while game.copy.restored:
            if stored := read_game(game.copy.restored.pop()):
                self.hear(stored.game)
            game.copy.reload()

    def _add(self, copy: GameCopy) -> OnlineGame:
        terms = copy.stored.game.terms
        game = self.by_id[copy.id] = self.expect(copy.id, terms.game)
        del self._unheard[copy.id]
        game.become(copy)
        self._by_occasion.setdefault(terms.occasion, []).append(game)
        self._tab.changed()
        return game

    def remove(self, game: OnlineGame) -> None:
        del self.by_id[game.id]
        self._by_occasion[game.terms.occasion].remove(game)
        self._club.store.remove(game.copy.key)

    def is_news(self, signed: SignedGame) -> bool:
        """And true. The cheap questions come first."""
        known, terms = self.by_id.get(signed.terms.id), signed.terms
        if known and known.history:
            is_new = signed.history not in (None, known.history)
        elif known:
            is_new = known.signed.merged(signed) != known.signed
        else:
            is_new = len(self.by_id) < MOST_GAMES and self._club.id in ("", terms.club)
            is_new &= bool(signed.history) or terms.time + TABLE_LIFETIME >= self._tab.now()
        return is_new and self._examine(signed) is Finding.GOOD

    def _examine(self, signed: SignedGame) -> Finding:
        finding = examine(signed, self._club.roster, self._tab.now(), self._tab.signatures)
        if finding is Finding.TOO_EARLY:
            moment = earliest_moment(signed)
            self.believable_at = min(moment, self.believable_at or moment)
        return finding

    def merge(self, signed: SignedGame) -> OnlineGame:
        """It must have been examined, or made here."""
        game = self.by_id.get(signed.terms.id)
        game = game or self._add(GameCopy(self._club, StoredGame(SignedGame(signed.terms)), None))
        game.copy.merge(signed)
        return game

    def hear(self, signed: SignedGame) -> None:
        if self.is_news(signed):
            self.merge(signed)

    def hear_in_topic(self, id: str, message: Message, sender: str) -> None:
        """Outsiders can write there, so nothing counts that is not about this game."""
        for signed in message.games:
            if signed.terms.id == id:
                self.hear(signed)
        game = self.by_id.get(id)
        if game is None or game.history is None:
            return
        unsigned = message.unsigned
        if unsigned and self._examine(SignedGame(game.terms, (), unsigned)) is not Finding.UNSIGNED:
            unsigned = None
        game.drafts.hear_unsigned(sender, unsigned)
        for phrase in message.phrases:
            member = "".join(game.holders[phrase.seat : phrase.seat + 1])
            if (
                phrase > game.said.get(phrase.seat, ())
                and self._club.roster.speaks_for(phrase.key, member)
                and self._tab.signatures.is_genuine(phrase, id, phrase.key)
            ):
                game.said[phrase.seat] = phrase

    def open_table(
        self, setup: Match, seats: Sequence[str], limit: int, allows_aids: bool, occasion: str
    ) -> OnlineGame:
        """Raises `ValueError` for seats that do not fit, and when the club is full of games."""
        club, now = self._club, self._tab.now()
        terms = Terms(
            *(now, club.id, setup.header.game, code_of(setup), tuple(seats)),
            *(seats.index(club.me), limit, allows_aids, occasion, ""),
        )
        terms = terms._replace(seal=club.seal_for(terms))
        if not is_playable(terms) or len(self.by_id) >= MOST_GAMES:
            raise ValueError("this game cannot be offered")
        answer = club.signed(Answer(now, club.me, club.key, terms.seal), terms.id)
        club.tell(Urgency.TURN)
        return self.merge(SignedGame(terms, (answer,)))

    def bring_in_step(self) -> None:
        for game in list(self.by_id.values()):
            self._merge_restored(game)
            if game.history:
                game.save.bring_in_step()
            elif game.has_expired:
                self.remove(game)

    def attend_to_tables(self) -> None:
        """Only once the relays have been heard, since they may know better."""
        if self._club.status is not Status.MEMBER:
            return
        for game in [game for game in self.by_id.values() if not game.history]:
            if game.awaits_my_answer and self._is_agreed_to(game):
                for rival in self.with_occasion(game.terms.occasion):
                    if rival.is_host:
                        rival.decline()
                game.accept()
            if game.is_host and game.is_full:
                game.start()
        if self.looks_for_rematches:
            self.looks_for_rematches = False
            self._offer_rematches_by_link()

    def _is_agreed_to(self, game: OnlineGame) -> bool:
        """By opening its invitation, by playing it by link, or by asking for the same."""
        terms, me = game.terms, self._club.me
        rivals = self.with_occasion(terms.occasion)
        if game.id == self._club.membership.table:
            return True
        if me not in terms.seats or (rivals and the_one(rivals) is not game):
            return False
        if not goes_on(game.setup()):
            return any(self._has_crossed(rival, game) for rival in rivals if rival is not game)
        save = self._tab.library.get(slot_for(game.setup().header.id or ""))
        own = save.open_if_whole() if game.is_rematch and isinstance(save, Save) else None
        seat = terms.seats.index(me)
        return (
            own is not None and game.seat_by_link == seat and is_as_played(game.setup(), own, seat)
        )

    def _has_crossed(self, rival: OnlineGame, game: OnlineGame) -> bool:
        """Whether I said yes to the same, while this one was being asked for."""
        mine, hosts = rival.signed.answer_of(self._club.me), rival.signed.answer_of(rival.host)
        was_open = hosts and (hosts.seal or hosts.time + _CROSSING > game.terms.time)
        return bool(mine and mine.seal and was_open) and rival.terms.seats == game.terms.seats

    def _offer_rematches_by_link(self) -> None:
        """One may have begun while no relay answered."""
        mine = [g for g in self.by_id.values() if g.phase is Phase.OVER and g.my_seat is not None]
        for game in sorted(mine, key=lambda game: game.time)[-_LATEST_RESULTS:]:
            asked, tables = game.next_game, self.with_occasion(game.rematch_occasion)
            was_offered = any(each.is_host and goes_on(each.setup()) for each in tables)
            if was_offered or (asked and (asked.history or not asked.is_host)):
                continue
            save = self._tab.library.get(slot_for(rematch_by_link(game.match()).header.id or ""))
            if not isinstance(save, Save) or save.over or save.participation.online:
                continue
            match, seats = save.open_if_whole(), [*game.holders[1:], game.holders[0]]
            if match and set(filter(None, seats)) <= set(self._club.cards):
                if asked:
                    asked.decline()  # It would be a second rematch.
                with suppress(ValueError):
                    setup = set_up_for(match)
                    self.open_table(
                        setup, seats, game.limit, game.allows_aids, game.rematch_occasion
                    )
