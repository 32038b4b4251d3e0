"""The rule for accepting a game that arrives, whoever passes it on."""

from collections.abc import Iterable
from enum import Enum

from app.clock import Routine
from app.features.online.messages import Statement
from app.play.minds import Minds
from app.play.session import bot_generator
from app.saves.rooms import stand_in
from app.saves.versions import shared_length
from pygame_core import Match
from pygame_core.chance import seeded_event

SignedMoves = dict[int, Statement]
"""By seat, its holder's latest statement among those that fit a game."""


class Verdict(Enum):
    SOUND = "every new event is the seed's, a bot's own or signed for by its seat's holder"
    UNSIGNED = "a holder has not signed for a move, or not yet"
    PARTED = "all is signed for, but it is another game than the saved one, or has other bots"
    FALSE = "its dice or cards do not follow from the seed"


def has_same_set_up(mine: Match, theirs: Match) -> bool:
    """Names, titles and marks of help are each device's own."""
    one, other = ((m.header.id, m.header.game, m.header.seed, m.start) for m in (mine, theirs))
    return one == other


def may_follow(earlier: Statement, later: Statement) -> bool:
    """Leaving is final: nothing that is signed for a later position counts."""
    left = earlier.position, earlier.leaves
    return not earlier.leaves or left == (later.position, later.leaves)


def latest_by_seat(holders: tuple[str, ...], statements: Iterable[Statement]) -> SignedMoves:
    vouchers: SignedMoves = {}
    for statement in sorted(statements, key=lambda statement: statement.progress):
        if statement.key in holders:
            seat = holders.index(statement.key)
            if seat not in vouchers or may_follow(vouchers[seat], statement):
                vouchers[seat] = statement
    return vouchers


def ways_left(seats: int, vouchers: SignedMoves) -> tuple[str, ...]:
    return tuple(vouchers[seat].leaves if seat in vouchers else "" for seat in range(seats))


def _bot_at(mine: Match, vouchers: SignedMoves, seat: int, position: int) -> str | None:
    voucher = vouchers.get(seat)
    if voucher and voucher.leaves and position >= voucher.position:
        return stand_in(voucher.leaves)
    return mine.header.seats[seat].bot


def check_signed(mine: Match, theirs: Match, vouchers: SignedMoves) -> Verdict:
    """The part of the rule that takes no thought."""
    for position in range(shared_length(mine, theirs), len(theirs.steps)):
        step = theirs.steps[position]
        state = step.before
        if step.is_reseed or (
            state.chance_due and step.event != seeded_event(state, step.seed or 0)
        ):
            return Verdict.FALSE
        if state.turn and not _bot_at(mine, vouchers, state.mover, position):
            voucher = vouchers.get(state.mover)
            if voucher is None or voucher.position <= position:
                return Verdict.UNSIGNED
    return Verdict.SOUND


def check_bots(mine: Match, theirs: Match, vouchers: SignedMoves, minds: Minds) -> Routine[Verdict]:
    """Every device works out every bot's move, so nobody can choose one."""
    for position in range(shared_length(mine, theirs), len(theirs.steps)):
        step = theirs.steps[position]
        level = _bot_at(mine, vouchers, step.before.mover, position)
        if level and step.is_move:
            mind = yield from minds.for_bot(mine, level, exact=True)
            move = yield from mind.bot(level)(step.before, bot_generator(mine.header, position))
            if move != step.event:
                return Verdict.PARTED
    return Verdict.SOUND


def may_replace(mine: Match, theirs: Match, seat: int | None, sent: int) -> bool:
    """Whether theirs continues mine, but for moves of my `seat` that have not left this device.

    Those give way to what the same player has sent from another device.
    """
    shared = shared_length(mine, theirs)
    dropped = mine.steps[shared:]
    return not dropped or (dropped[0].before.mover == seat and shared >= sent)
