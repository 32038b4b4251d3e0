"""The ways in which a game begins."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import NamedTuple

from app.play.lineup import default_name, folded_name
from app.play.seedless import without_seed
from app.play.standings.ladder import Suggestion, nearest_level
from app.play.standings.series import as_fair_match, next_places, return_game_is_next
from app.saves.participation import Origin, Participation, default_named, roles_at, taking_part
from pygame_core import GAMES, Header, Match, Option, Seat
from pygame_core.match import RESEED, Chance
from pygame_core.seals import SEAL, hashed

_ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ID_LENGTH = 9
_SEEDS = 10**10
entropy = SystemRandom()


class NewGame(NamedTuple):
    match: Match
    participation: Participation


class Entrant(NamedTuple):
    """Who is to take a seat."""

    name: str = ""
    """Empty if nobody has given one."""
    bot: str | None = None


def new_id() -> str:
    return "".join(entropy.choices(_ID_LETTERS, k=_ID_LENGTH))


def new_seed() -> int:
    return entropy.randrange(_SEEDS)


def seats_for(entrants: Sequence[Entrant]) -> tuple[Seat, ...]:
    """Where there are several of a kind, people are numbered by seat and bots among themselves."""
    bots = [entrant.bot for entrant in entrants]
    seats = []
    for seat, (name, bot) in enumerate(entrants):
        number = bots[: seat + 1].count(bot) if bot else seat + 1
        seats.append(Seat(name or default_name(bot) + f" {number}" * (bots.count(bot) > 1), bot))
    return tuple(seats)


def distinct_seats(entrants: Sequence[Entrant]) -> tuple[Seat, ...]:
    """Where nobody can be asked for another name, a default name gives way to a chosen one."""
    seats = list(seats_for(entrants))
    for seat, (name, bot) in enumerate(entrants):
        taken = {folded_name(other.name) for other in seats[:seat] + seats[seat + 1 :]}
        if not name and folded_name(seats[seat].name) in taken:
            names = (f"{default_name(bot)} {number}" for number in range(2, len(seats) + 2))
            seats[seat] = Seat(next(name for name in names if folded_name(name) not in taken), bot)
    return tuple(seats)


def participation_of(
    entrants: Sequence[Entrant], origin: Origin, mine: Sequence[int], apart: bool = False
) -> Participation:
    roles = roles_at([entrant.bot for entrant in entrants], mine, apart)
    unnamed = frozenset(seat for seat, entrant in enumerate(entrants) if not entrant.name)
    return Participation(origin, roles, unnamed)


def against_bot(header: Header, name: str, level: str, origin: Origin) -> NewGame:
    entrants = Entrant(name), Entrant(bot=nearest_level(header.game, level))
    match = Match(header._replace(seats=distinct_seats(entrants), id=new_id()))
    return NewGame(match, participation_of(entrants, origin, [0]))


def quick_game(game: str, name: str, level: str) -> NewGame:
    """A person against a bot, in one of the game's standard set-ups."""
    options = (GAMES[game].quick_options or GAMES[game].standard_options)(new_seed())
    return against_bot(Header(game, (), new_seed(), options), name, level, Origin.OWN)


def starting_with(first: int, header: Header, participation: Participation) -> NewGame:
    """The same table in the same order and colours, with another seat as the first."""
    order = _order_from(first, len(header.seats))
    return NewGame(Match(_seated_from(first, header)), participation.reordered(order))


def _order_from(first: int, count: int) -> list[int]:
    return [(first + offset) % count for offset in range(count)]


def _seated_from(first: int, header: Header) -> Header:
    order = _order_from(first, len(header.seats))
    options = tuple(
        Option(key, order.index(seat - 1) + 1 if seat else 0, value)
        for key, seat, value in header.options
    )
    moved = header._replace(seats=tuple(header.seats[seat] for seat in order), options=options)
    return moved.with_colours([header.seat_colours()[seat] for seat in order])


def rematch(match: Match, participation: Participation) -> NewGame:
    """The next game of the series: the same table with new dice, and the next player begins.

    Players who are apart each make it for themselves, and get the same game. It may therefore
    be saved here already.
    """
    old, real = match.header, match.chance is Chance.REAL
    sealed = old.by_link and not real
    # A real table that had advice goes on having it.
    help = ("hint",) if real and "hint" in old.help and not old.by_link else ()
    # At a real table, a position only says how far the game had come when it was entered.
    # Nor can a position that is bound to the sides of a board follow its players round.
    starts_afresh = (old.seed is None and not old.sealed) or match.game.position_has_sides
    dropped = match.game.position_keys if starts_afresh else ()
    options = tuple(option for option in old.options if option.key not in dropped)
    moved = _seated_from(1, old._replace(options=options))
    series, fair = next_places(match)
    header = Header(
        old.game,
        moved.seats,
        None if real or sealed else new_seed(),
        # In a fair match the players change sides, and so all that belongs to a side stays.
        options if fair else moved.options,
        _id_after(old) if old.by_link else new_id(),
        by_link=old.by_link,
        help=help,
        series=series,
        fair=fair,
        sealed=sealed,
    ).with_colours(moved.seat_colours())
    deal = (step.event for step in match.steps if step.is_chance and not step.before.turn)
    again = Match(header, deal if return_game_is_next(old) else ())
    if sealed and match.seals:
        # The chains go on, so the dice are sealed from the start.
        order = enumerate(_order_from(1, len(old.seats)))
        again.sit_down({new: value for new, seat in order if (value := match.seals.values[seat])})
    return NewGame(again, part_in_rematch(participation))


def continues_chains(new: Match, old: Match) -> bool:
    """Whether a rematch opens with the old game's values, of which either may lack the latest."""
    expected = rematch(old, taking_part(old.header, Origin.OWN, ())).match
    values = {step.seat: step.event.split()[-1] for step in expected.steps if step.verb == SEAL}
    seals = [
        (s.seat, s.event.split()[-1]) for s in new.steps if s.verb == SEAL and s.seat in values
    ]
    opening = dict(seals[: len(values)])
    return list(opening) == list(values) and all(
        value in (values[seat], hashed(values[seat])) or hashed(value) == values[seat]
        for seat, value in opening.items()
    )


def suggested_game(match: Match, participation: Participation, next_up: Suggestion) -> NewGame:
    """A new series at the same table, with another rank in place of the strongest. I begin."""
    old, you = match.header, participation.you or 0
    entrants = [
        Entrant(bot=next_up.level)
        if bot == next_up.met
        else Entrant("" if seat in participation.unnamed else name, bot)
        for seat, (name, bot) in enumerate(old.seats)
    ]
    # A won position says nothing about the next rank, so the game starts from the beginning.
    options = tuple(option for option in old.options if option.key not in match.game.position_keys)
    header = Header(old.game, old.seats, new_seed(), options, new_id())
    header = _seated_from(you, header.with_colours(old.seat_colours()))
    entrants = entrants[you:] + entrants[:you]
    header = header._replace(seats=distinct_seats(entrants))
    match = Match(as_fair_match(header) if old.fair else header)
    return NewGame(match, participation_of(entrants, Origin.OWN, [0]))


def part_in_rematch(participation: Participation) -> Participation:
    """Also for a rematch that a friend began."""
    order = _order_from(1, len(participation.roles))
    return participation._replace(origin=Origin.OWN, aids=None, online=None).reordered(order)


def _id_after(header: Header) -> str:
    """Friends must agree on it, however each has seen the game end: never change this."""
    # Of all its methods, Python promises only of `random` that it stays the same.
    fraction = Random(header.id).random
    return "".join(_ID_LETTERS[int(fraction() * len(_ID_LETTERS))] for _ in range(_ID_LENGTH))


def take_over(match: Match, position: int, seat: int, level: str | None) -> NewGame:
    """A game of one's own from any move, with new dice.

    Bots of `level` play the other seats; without a level, people at this screen do.
    """
    old = match.header.seats
    level = level and nearest_level(match.game.name, level)
    unnamed = default_named(old)
    entrants = []
    for number, (name, was) in enumerate(old):
        bot = None if number == seat else level
        entrants.append(Entrant(name if bot == was and number not in unnamed else "", bot))
    fork = match.copy(position)
    if fork.header.sealed or any(step.is_aside and not step.is_reseed for step in fork.steps):
        # Everyone plays again, and no sealed value leaves its game.
        fork = without_seed(fork)
    header = fork.header
    own = Header(header.game, distinct_seats(entrants), header.seed, header.options, new_id())
    fork.relabel(own.with_colours(header.seat_colours()))
    fork.play(f"{RESEED} {new_seed()}")
    return NewGame(fork, participation_of(entrants, Origin.FORK, [seat]))
