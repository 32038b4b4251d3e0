"""The games that the benchmark opens."""

from functools import cache
from random import Random
from statistics import median

from pygame_core import GAMES, Header, Match, Seat
from wartable.arena import play_out

DUEL = "age-of-war"


def new_match(game: str, players: int, seed: int = 1) -> Match:
    seats = tuple(Seat(f"Player {number + 1}") for number in range(players))
    return Match(Header(game, seats, seed, GAMES[game].standard_options(seed)))


def bots_game(game: str, seed: int) -> Match:
    """A whole game between veterans, with a header like that of a game from the site."""
    seats = (Seat("Alexandra", "veteran"), Seat("Veteran", "veteran"))
    random = Random(seed)
    options = GAMES[game].standard_options(seed)
    return play_out(Header(game, seats, random.randrange(10**10), options, f"g{seed:08}"), random)


def duel(seed: int, stalling: int = 0) -> Match:
    """A whole duel between masters, after `stalling` events in which nobody takes a castle."""
    match, random = new_match(DUEL, 2, seed), Random(seed)
    bot = GAMES[DUEL].mind().bot("master")
    while not match.state.over:
        if match.state.chance_due:
            match.play_chance()
        elif len(match.steps) < stalling:
            match.play("drop")
        else:
            match.play_bot(bot, random)
    return match


@cache
def usual_length() -> int:
    return round(median(len(duel(seed).steps) for seed in range(21)))


def duel_of_length(events: int, seed: int) -> Match:
    """The first `events` events of a duel. They end in a usual game, so castles change hands."""
    usual = usual_length()
    while len((match := duel(seed, stalling=events - usual)).steps) <= events:
        seed += 1000
    return match.copy(events)
