"""Games that have arrived, until they are accepted or found wanting."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.clock import Routine
from app.features.online import checking
from app.features.online.checking import SignedMoves, Verdict
from app.features.online.messages import MOST_STATEMENTS, Message, Statement, fits
from app.features.online.network import Cryptography
from app.play.minds import Minds
from app.play.session import Session
from app.saves.versions import shared_length
from pygame_core import Match, Refusal
from pygame_core.link_code import read_code


class Version(NamedTuple):
    match: Match
    vouchers: SignedMoves


class Inbox:
    """It keeps each author's latest, since a missing signature may come in another's message."""

    def __init__(self, cryptography: Cryptography, minds: Minds) -> None:
        self._cryptography, self._minds = cryptography, minds
        self._waiting: dict[str, Message] = {}
        self.parted: Version | None = None
        """A game that the others have signed for, but that does not continue the saved one."""

    def put(self, author: str, message: Message) -> None:
        """Its statements must have been verified."""
        earlier = self._waiting.pop(author, None)
        self._waiting[author] = max(message, earlier or message, key=_length)
        if len(self._waiting) > MOST_STATEMENTS:
            del self._waiting[next(iter(self._waiting))]

    def __iter__(self) -> Iterator[tuple[str, Message]]:
        return iter(sorted(self._waiting.items(), key=lambda item: _length(item[1])))

    def judge(
        self,
        author: str,
        message: Message,
        session: Session,
        holders: tuple[str, ...],
        known: Iterable[Statement],
        seat: int | None,
    ) -> Routine[Version | None]:
        """The message's game, if it is sound. It may be shorter than the saved one."""
        mine = session.match.copy()
        theirs = _game_in(message, mine)
        verdict, version = Verdict.FALSE, None
        if theirs is not None:
            heard = [s for waiting in self._waiting.values() for s in waiting.statements]
            older = shared_length(mine, theirs) == len(theirs.steps)
            theirs = mine if older else theirs
            fitting = (s for s in {*known, *heard} if fits(self._cryptography, s, theirs))
            version = Version(theirs, checking.latest_by_seat(holders, fitting))
            verdict = checking.check_signed(mine, theirs, version.vouchers)
        if version and verdict is Verdict.SOUND:
            if checking.may_replace(mine, version.match, seat, session.sent):
                verdict = yield from checking.check_bots(mine, *version, self._minds)
            else:
                verdict = Verdict.PARTED
        if verdict is not Verdict.UNSIGNED and self._waiting.get(author) is message:
            del self._waiting[author]
        if version and verdict is Verdict.PARTED and _is_signed_to_its_end(version):
            self.parted = version
        return version if verdict is Verdict.SOUND else None


def _length(message: Message) -> list[tuple[int, bool, bool]]:
    return sorted((statement.progress for statement in message.statements), reverse=True)


def _is_signed_to_its_end(version: Version) -> bool:
    """Otherwise any onlooker could raise a dispute, by adding a bot's move."""
    return any(v.position == len(version.match.steps) for v in version.vouchers.values())


def _game_in(message: Message, mine: Match) -> Match | None:
    try:
        theirs = read_code(message.code)
    except Refusal:
        return None
    return theirs if checking.has_same_set_up(mine, theirs) else None
