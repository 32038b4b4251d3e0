"""The ways in which a game begins."""

from collections.abc import Sequence
from random import SystemRandom

from app.text import t
from pygame_core import GAMES, Header, Match, Option, Seat
from pygame_core.match import RESEED

_ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ID_LENGTH = 9
_SEEDS = 10**10
entropy = SystemRandom()


def new_id() -> str:
    return "".join(entropy.choices(_ID_LETTERS, k=_ID_LENGTH))


def new_seed() -> int:
    return entropy.randrange(_SEEDS)


def bot_seat(level: str) -> Seat:
    return Seat(t(f"level.{level}"), level)


def person_seat(name: str) -> Seat:
    return Seat(name or t("seat.default"))


def quick_game(game: str, name: str, level: str) -> Match:
    """A person against a bot, in one of the game's standard set-ups."""
    options = GAMES[game].standard_options(new_seed())
    return Match(Header(game, (person_seat(name), bot_seat(level)), new_seed(), options, new_id()))


def reordered(header: Header, order: Sequence[int]) -> Header:
    """The same table, with the old seats in this order."""
    options = tuple(
        Option(key, order.index(seat - 1) + 1 if seat else 0, value)
        for key, seat, value in header.options
    )
    return header._replace(seats=tuple(header.seats[seat] for seat in order), options=options)


def starting_with(first: int, count: int) -> list[int]:
    return [(first + offset) % count for offset in range(count)]


def rematch(match: Match, mine: frozenset[int]) -> tuple[Match, frozenset[int]]:
    """The same table with new dice; the next player begins."""
    old = match.header
    order = starting_with(1, len(old.seats))
    real_dice = match.seed is None
    header = reordered(old, order)._replace(
        id=new_id(),
        seed=None if real_dice else new_seed(),
        title=None,
        daily=None,
        help=tuple(aid for aid in old.help if real_dice and aid != "undo"),
    )
    return Match(header), frozenset(order.index(seat) for seat in mine)


def take_over(match: Match, position: int, seat: int, level: str | None) -> Match:
    """A game of one's own from any move, with new dice.

    Bots of `level` play the other seats; without a level, people at this screen do.
    """
    fork = match.copy(position)
    seats = tuple(
        _recast(old, None if number == seat else level)
        for number, old in enumerate(match.header.seats)
    )
    fork.header = match.header._replace(
        id=new_id(), seats=seats, title=None, daily=None, by_link=False
    )
    fork.play(f"{RESEED} {new_seed()}")
    return fork


def _recast(seat: Seat, level: str | None) -> Seat:
    if seat.bot == level:
        return seat
    return bot_seat(level) if level else person_seat("")
