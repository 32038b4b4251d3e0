"""What the solved table says about the duel. The article states nothing that is not from here."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from pygame_core import Match, finish
from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.bots.mind import MIND
from pygame_core.age_of_war.castles import CASTLES, DICE, FACES, dice_for
from pygame_core.age_of_war.odds import read_fill
from pygame_core.age_of_war.position import position_options
from pygame_core.age_of_war.rules import CENTRE, DROP, AgeOfWar
from pygame_core.header import Header, Seat

START = AgeOfWar(2, (CENTRE,) * len(CASTLES))


def chance(state: AgeOfWar, *events: str) -> float:
    """The mover's chance to win, after these events."""
    after = state
    for event in events:
        after = after.apply(event)
    return finish(MIND.assess(after)).chances[state.mover]


class Example(NamedTuple):
    """A turn's first roll, and a move that tempts."""

    own: str
    rivals: str
    roll: str
    tempting: str

    @property
    def start(self) -> AgeOfWar:
        seats = dict.fromkeys(self.own.split(), 0) | dict.fromkeys(self.rivals.split(), 1)
        return AgeOfWar(2, tuple(seats.get(castle.name, CENTRE) for castle in CASTLES))

    @property
    def match(self) -> Match:
        options = tuple(line for line in position_options(self.start.owners, 2) if line.value)
        header = Header(GAME.name, (Seat("1"), Seat("2")), options=options)
        return Match(header, [f"roll {' '.join(self.roll)}"])

    @property
    def chances(self) -> dict[str, float]:
        """After each move, best first."""
        return dict(finish(MIND.assess(self.match.state)).moves)


EXAMPLES = {
    "book": Example("", "", "123ACCD", "fill Kiyosu A"),
    "points": Example("", "", "333AACD", "fill Kasugayama AA"),
    "poison": Example(
        "Odani Kitanosho Gassantoda Takahashi Matsuyama Marugame",
        "Azuchi Matsumoto Edo Kiyosu Inuyama Kasugayama",
        "123ACDD",
        "fill Kumamoto DD",
    ),
    "decided": Example(
        "Kasugayama Kitanosho Gassantoda Takahashi Matsuyama Kumamoto",
        "Azuchi Matsumoto Edo Kiyosu",
        "23AACDD",
        "fill Inuyama AA",
    ),
    "luck": Example(
        "Matsumoto Gassantoda Takahashi Matsuyama Marugame",
        "Edo Kasugayama Kitanosho Kumamoto",
        "2333AAD",
        "fill Kiyosu A",
    ),
}


class Opening(NamedTuple):
    move: str
    dice: int
    """How many it lays."""
    share: float
    """Of all first rolls, those in which it is best."""


@cache
def opening_book() -> list[Opening]:
    """Every move that is best after some first roll. The first that a roll allows is its best."""
    turn = finish(MIND.turn_chances(START))
    shares: dict[tuple[float, str, int], float] = {}
    for faces in combinations_with_replacement(FACES, DICE):
        state = START.apply(f"roll {' '.join(faces)}")
        move, worth = finish(turn.ranked(state))[0]
        dice = 0 if move == DROP else len(dice_for(read_fill(move).line, state.rolled))
        orders = factorial(DICE) // prod(map(factorial, Counter(faces).values()))
        key = worth, move, dice
        shares[key] = shares.get(key, 0) + orders / len(FACES) ** DICE
    return [Opening(*key[1:], shares[key]) for key in sorted(shares, reverse=True)]
