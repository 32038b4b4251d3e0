"""The games that the benchmark opens."""

from functools import cache
from random import Random
from statistics import median

from pygame_core import GAMES, Header, Match, Seat
from pygame_core.seals import seal_of
from pygame_core.series import WIN, Round, Series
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


def sealed_game(game: str, seed: int) -> Match:
    """Likewise between two friends by link, as the third game of their series."""
    random, series = Random(seed), Series("k3x9abcde", Round(3, (WIN, WIN)))
    seats, options = (Seat("Alexandra"), Seat("Bo")), GAMES[game].standard_options(seed)
    header = Header(game, seats, None, options, f"g{seed:08}", by_link=True, sealed=True)
    match, bot = Match(header._replace(series=series)), GAMES[game].mind().bot("veteran")
    match.sit_down({seat: seal_of(f"{seed} {seat}") for seat in (0, 1)})
    while not match.over:
        if match.value_due:
            match.play(match.reveal_event(match.roller, f"{seed} {match.roller}") or "")
        elif match.state.chance_due:
            match.play_chance()
        else:
            match.play_bot(bot, random)
    return match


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
