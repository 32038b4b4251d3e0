"""The time limit, and going on without a player who is away."""

from collections.abc import Callable

from app.features.online.device.club_copy import Status
from app.features.online.device.game_drafts import VoteWanted
from app.features.online.device.game_state import GameState, Phase


class Claims(GameState):
    @property
    def on_the_clock(self) -> int | None:
        """The awaited seat, or one before it whose turn came by link and has not been signed.

        None while a turn of this player's is on its way, since the next one's time starts then.
        """
        summary = self.copy.stored.summary if self.phase is Phase.RUNNING else None
        if summary is None:
            return None
        if self.awaited == summary.awaited and not self.copy.stored.unsent:
            return self.awaited
        is_held_up = self.save.ahead and summary.awaited != self.my_seat and not self.is_my_turn
        return summary.awaited if is_held_up else None

    @property
    def deadline(self) -> int | None:
        return None if self.on_the_clock is None else self._waiting_since + self.limit

    def _others_at_play(self) -> list[int]:
        """The people who wait, if this player is one of them."""
        late = self.on_the_clock
        if late is None or self.history is None or self._club.status is not Status.MEMBER:
            return []
        match, seats = self.history.match(), enumerate(self.holders)
        waiting = [s for s, member in seats if member and not match.bot_in(s) and s != late]
        return waiting if self.my_seat in waiting else []

    @property
    def may_claim(self) -> bool:
        is_up = self.deadline is not None and self._tab.now() >= self.deadline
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
        is_open = not self.may_claim and not self._ahead and self.my_seat not in self.proposers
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
                self._tab.acted()
            done(holds)

        self._tab.transport.confirm(answered)
