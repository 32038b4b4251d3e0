"""What this device has signed of a game and no relay has sent back, and what it says to others.

A draft counts for nothing until it is heard. So a turn that never left cannot undo a claim.
"""

from typing import NamedTuple

from app.features.online.device.club_copy import ClubCopy
from app.features.online.device.game_copy import GameCopy
from app.features.online.device.game_save import GameSave
from app.features.online.protocol.codes import match_of
from app.features.online.protocol.drafts import completed, with_turns, with_vote
from app.features.online.protocol.histories import History
from app.features.online.protocol.proof import Verdict, judge
from app.features.online.protocol.unsigned import own_part

MOST_UNSIGNED = 12


class VoteWanted(NamedTuple):
    code: str
    """Of the history that it is about."""
    is_claim: bool


class Draft(NamedTuple):
    proved: History | None = None
    unsigned: History | None = None


class GameDrafts:
    def __init__(self, club: ClubCopy, copy: GameCopy, save: GameSave) -> None:
        self._club, self._copy, self._save = club, copy, save
        self.vote: VoteWanted | None = None
        self._unsigned: dict[str, History] = {}
        self._basis: object = None
        self._draft = Draft()

    def hear_unsigned(self, sender: str, history: History | None) -> None:
        """Its signatures must be genuine."""
        self._unsigned.pop(sender, None)
        if history and len(self._unsigned) < MOST_UNSIGNED:
            self._unsigned[sender] = history

    def forget(self) -> None:
        """A turn is dated when it can leave, since the next player's time runs from then."""
        self._basis = None

    def draft(self) -> Draft:
        stored = self._copy.stored
        heard = frozenset(self._unsigned.values())
        basis = stored.game.history, stored.unsent, self.vote, heard, self._has_waited_enough()
        if basis != self._basis:
            self._basis, self._draft = basis, self._drafted()
        return self._draft

    def _has_waited_enough(self) -> bool:
        """For others to sign what they have sent by link."""
        stored, tab = self._copy.stored, self._club.tab
        left = stored.unsent_at + stored.game.terms.limit - tab.now()
        if stored.unsent and left > 0:
            tab.change_in(left)
        return bool(stored.unsent) and left <= 0

    def _drafted(self) -> Draft:
        terms, _, history = self._copy.stored.game
        if history is None or self._save.seat is None:
            return Draft()
        own = self._vote(history) or self._turns(history)
        verdict = own and judge(terms, own)
        if own and verdict is Verdict.PROVED:
            return Draft(own)
        own = own if verdict is Verdict.UNSIGNED else None
        others = [*filter(None, [own]), *self._unsigned.values()]
        best = completed(terms, history, [history, *others]) if others else history
        if best == history and self._has_waited_enough():
            signed = history.match()
            line = own_part(signed, match_of(self._copy.stored.unsent), self._save.seat)
            if len(line.steps) > len(signed.steps):
                alone = with_turns(terms, history, line, self._save.help, self._club.signer())
                best = completed(terms, history, [alone])
        return Draft(None, own) if best == history else Draft(best)

    def _turns(self, history: History) -> History | None:
        terms, unsent = self._copy.stored.game.terms, self._copy.stored.unsent
        signer, seat = self._club.signer(), self._save.seat
        if unsent:
            line = match_of(unsent)
            own_mark = len(line.steps), seat, signer.key_in_marks
            for heard in self._unsigned.values():
                if heard.code == unsent and any(mark[:3] == own_mark for mark in heard.marks):
                    return heard
            return with_turns(terms, history, line, self._save.help, signer)
        return None

    def _vote(self, history: History) -> History | None:
        terms, signer = self._copy.stored.game.terms, self._club.signer()
        if self.vote and self.vote.code == history.code:
            has_voted = self._save.seat in history.voters(len(history.match().steps))
            if not has_voted or (self.vote.is_claim and signer.now >= history.time + terms.limit):
                return with_vote(terms, history, signer)
        return None
