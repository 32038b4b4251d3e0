"""Who gets which seat. The rule reads no clock, so all who have the same claims agree."""

from collections.abc import Iterable
from functools import lru_cache

from app.features.online.messages import Statement, Table
from app.play.history import human_seats
from app.play.lineup import folded_name
from app.play.starting.new_games import Entrant, seats_for
from app.saves.participation import default_named
from pygame_core import Match, Refusal
from pygame_core.header import LONGEST_NAME
from pygame_core.link_code import read_code, write_code
from pygame_core.match import Chance


@lru_cache(maxsize=16)
def _opened(code: str) -> Match:
    return read_code(code)


def game_at(table: Table) -> Match:
    """The game from which play begins. Raises `Refusal`."""
    return _opened(table.code).copy()


def is_under_way(match: Match) -> bool:
    """If so, its names and bots are fixed."""
    return any(step.is_move for step in match.steps)


def is_sound(table: Table, game: str) -> bool:
    """Whether a game of this kind can be played at the table."""
    try:
        match = game_at(table)
    except Refusal:
        return False
    header, keys = match.header, [key for key in table.holders if key]
    taken = {seat for seat, key in enumerate(table.holders) if key}
    people = human_seats(match)
    return (
        (header.game, header.by_link, match.chance) == (game, True, Chance.SEED)
        and header.id is not None
        and len(table.holders) == len(header.seats)
        and len(set(keys)) == len(keys)
        and (taken == people if table.started else taken <= people)
    )


def seated(table: Table, claims: Iterable[Statement]) -> dict[int, Statement]:
    """The guests by seat, before the start.

    Whoever had heard of fewer claims comes first, and the lower key settles a tie. Each takes the
    seat they asked for, or else the next free one. The rest watch.
    """
    free = [seat for seat in sorted(human_seats(game_at(table))) if not table.holders[seat]]
    waiting = [claim for claim in claims if claim.key != table.host and not claim.leaves]
    waiting.sort(key=lambda claim: (claim.rank, claim.key))
    guests = {}
    for claim in list(waiting):
        if claim.seat in free:
            free.remove(claim.seat)
            waiting.remove(claim)
            guests[claim.seat] = claim
    return guests | dict(zip(free, waiting, strict=False))


def _entrants(match: Match) -> list[Entrant]:
    unnamed = default_named(match.header.seats)
    seats = enumerate(match.header.seats)
    return [Entrant("" if number in unnamed else name, bot) for number, (name, bot) in seats]


def _revised(table: Table, match: Match, entrants: list[Entrant]) -> Table:
    match.relabel(match.header._replace(seats=seats_for(entrants)))
    return table._replace(revision=table.revision + 1, code=write_code(match))


def with_bot(table: Table, seat: int, level: str | None) -> Table:
    """With a bot in an empty seat; without a level, with that seat empty again."""
    match = game_at(table)
    entrants = _entrants(match)
    entrants[seat] = Entrant(bot=level)
    return _revised(table, match, entrants)


def started(table: Table, claims: Iterable[Statement]) -> Table | None:
    """The final table, if every seat is taken. A game that is under way keeps its names."""
    match, guests = game_at(table), seated(table, claims)
    holders = [guests[s].key if s in guests else key for s, key in enumerate(table.holders)]
    if not all(holders[seat] for seat in human_seats(match)):
        return None
    final = table._replace(holders=tuple(holders), started=True)
    if is_under_way(match):
        return final._replace(revision=table.revision + 1)
    entrants = _entrants(match)
    taken = {
        folded_name(entrant.name) for seat, entrant in enumerate(entrants) if seat not in guests
    }
    for seat, claim in sorted(guests.items()):
        name = claim.name.strip() or entrants[seat].name
        if name and folded_name(name) in taken:
            name = f"{name[: LONGEST_NAME - 2]} {seat + 1}"
        entrants[seat] = Entrant(name)
        taken.add(folded_name(name))
    return _revised(final, match, entrants)
