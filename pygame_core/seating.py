"""Who still plays: resigning, forfeits, bots that stand in, and people who return."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame_core.errors import Illegal, Unreadable
from pygame_core.game import Game
from pygame_core.header import Seat
from pygame_core.state import State

RESIGN, FORFEIT, HANDOVER, RETURN = VERBS = ("resign", "forfeit", "handover", "return")
WAYS_OUT = (RESIGN, FORFEIT)
BOT_FOR_THOSE_OUT = "novice"
_EVENT = re.compile("([a-z]+) ?(?:player |seat )?([0-9]{1,3})(?: ([a-z]+))?")


class Seating(NamedTuple):
    absences: tuple[tuple[int, str], ...] = ()
    """Seats, each with one of `WAYS_OUT` or the level that stands in; the latest comes last."""

    @property
    def out(self) -> dict[int, str]:
        """The seats that cannot win, and why."""
        return {seat: how for seat, how in self.absences if how in WAYS_OUT}

    @property
    def stand_ins(self) -> dict[int, str]:
        return {seat: how for seat, how in self.absences if how not in WAYS_OUT}

    def bot_for(self, seat: int) -> str | None:
        """The level that plays in place of whoever the header names."""
        how = dict(self.absences).get(seat)
        return BOT_FOR_THOSE_OUT if how in WAYS_OUT else how

    def is_over(self, state: State) -> bool:
        return state.over or (bool(self.absences) and len(self.out) == state.players - 1)

    def winners(self, game: Game, state: State) -> tuple[int, ...]:
        """The last seat left, or the best of those left once the board's game has ended."""
        out = self.out
        if not out or not self.is_over(state):
            return state.winners()
        ranks = {seat: game.rank(state, seat) for seat in range(state.players) if seat not in out}
        return tuple(seat for seat, rank in ranks.items() if rank == max(ranks.values()))

    def after(self, event: str, seats: Sequence[Seat]) -> "Seating":
        """Given an event as `spell_event` spells it. Raises `Illegal`."""
        verb, number, *level = event.split(" ")
        seat = int(number) - 1
        if seat in self.out:
            raise Illegal("already_out", seat=number)
        if verb == HANDOVER and seats[seat].bot:
            raise Illegal("already_a_bot", seat=number)
        if verb == RETURN and seat not in self.stand_ins:
            raise Illegal("no_stand_in", seat=number)
        others = tuple(absence for absence in self.absences if absence[0] != seat)
        return Seating(others if verb == RETURN else (*others, (seat, level[0] if level else verb)))


def spell_event(text: str, game: Game, players: int) -> str:
    """The standard spelling of plain words that begin with one of `VERBS`. Raises `Refusal`."""
    verb = next(verb for verb in VERBS if text.startswith(verb))
    levels = game.bots if verb == HANDOVER else (None,)
    parts = _EVENT.fullmatch(text)
    if not parts or parts[1] != verb or parts[3] not in levels:
        legal = [f"{verb} N {level or ''}".strip() for level in levels]
        raise Unreadable("unknown_event", legal, event=text)
    if not 1 <= int(parts[2]) <= players:
        legal = [f"{verb} {number}" for number in range(1, players + 1)]
        raise Illegal("no_such_seat", legal, key=f"{verb} {parts[2]}")
    return f"{verb} {int(parts[2])} {parts[3] or ''}".strip()
