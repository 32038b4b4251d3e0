"""A game before its start: sitting down, standing up, and the host's start."""

from collections.abc import Mapping

from app.features.online.device.club_copy import Status
from app.features.online.device.game_state import GameState, Phase
from app.features.online.protocol.drafts import started
from app.features.online.protocol.games import SignedGame
from app.features.online.protocol.tables import (
    ANY_SEAT,
    Answer,
    goes_on,
    people_in,
)
from app.features.online.transport.seam import Urgency
from app.saves.save import Save, slot_for


class Table(GameState):
    @property
    def may_accept(self) -> bool:
        if self.phase is not Phase.OPEN or self._club.status is not Status.MEMBER:
            return False
        own = self.seat_by_link
        has_room = self._club.me in self.terms.seats or any(
            place.state == "free" and own in (None, seat)
            for seat, place in enumerate(self.places())
        )
        return has_room and self.my_seat is None

    @property
    def must_name_my_seat(self) -> bool:
        """In a game that began by link, if nothing tells which is this player's."""
        setup, kept = self.setup(), self.terms.seats
        if not goes_on(setup) or self._club.me in kept or self.seat_by_link is not None:
            return False
        return bool(self._save_by_link) or sum(not kept[s] for s in people_in(setup)) > 1

    @property
    def awaits_my_answer(self) -> bool:
        return self.may_accept and self.signed.answer_of(self._club.me) is None

    def accept(self, seat: int | None = None) -> None:
        """In a game that began by link, the seat is the one that was played here."""
        if self.may_accept and not (seat is None and self.must_name_my_seat):
            seat = self.seat_by_link if seat is None else seat
            self._answer(self._club.seal_for(self.terms), ANY_SEAT if seat is None else seat)

    @property
    def seat_by_link(self) -> int | None:
        """Mine, if the table is for a game that this device plays by link."""
        save = self._save_by_link
        return save.participation.you if save else None

    @property
    def _save_by_link(self) -> Save | None:
        save = self._tab.library.get(slot_for(self.setup().header.id or ""))
        return save if isinstance(save, Save) and save.by_link and not save.over else None

    def decline(self) -> None:
        """Also to stand up again. The host so calls it off."""
        answer = self.signed.answer_of(self._club.me) if self.is_heard else None
        if self.is_heard and not self.history and (answer is None or answer.seal):
            self._answer("")

    def _answer(self, seal: str, seat: int = ANY_SEAT) -> None:
        club = self._club
        earlier = self.signed.answer_of(club.me)
        time = max(self._tab.now(), earlier.time + 1 if earlier else 0)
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

    @property
    def is_hosted_elsewhere(self) -> bool:
        """By this player in a browser with another key, which alone can open the host's seal."""
        return self.is_host and self._club.seal_for(self.terms) != self.terms.seal

    def _can_start(self, bots: Mapping[int, str]) -> bool:
        if self.phase is not Phase.OPEN or not self.is_host or self.is_hosted_elsewhere:
            return False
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
