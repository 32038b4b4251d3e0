"""What tests of every kind share: the reference cases, and games played at random."""

import json
from pathlib import Path
from random import Random

from pygame_core import GAMES, Header, Match, Seat, read_game
from pygame_core.seals import seal_of

TESTS = Path(__file__).parent
AGE = "game: age-of-war\nplayer 1: Ann\nplayer 2: Bo\n"
WAR = "game: to-war\nplayer 1: Ann\nplayer 2: Bo\narmy 1: north\narmy 2: west\n"
DEALS = "deal levy spear sword levy sword rider\ndeal spear levy levy sword sword levy\n"
ALL_BUT_GIFU_AND_ODANI = (
    "holds 1: Azuchi, Matsumoto, Edo, Kiyosu, Inuyama, Kumamoto\n"
    "holds 2: Kasugayama, Kitanosho, Gassantoda, Takahashi, Matsuyama, Marugame\n"
)


def cases(name):
    lines = (TESTS / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def state_after(record):
    return read_game(record).state


def secret(seat):
    return f"the secret of seat {seat}"


def open_turn(match):
    """As the roller's device does."""
    seat = match.roller
    match.play(match.reveal_event(seat, secret(seat)) or f"seal {seat + 1} {seal_of(secret(seat))}")


def sealed_match(game, seats=("Ann", "Bo"), secrets=secret, **header):
    """At which every person has sat down."""
    match = new_match(game, None, seats, sealed=True, **header)
    people = (number for number, seat in enumerate(match.header.seats) if not seat.bot)
    match.sit_down({seat: seal_of(secrets(seat)) for seat in people})
    return match


def play_on(match, seed=0, events=None, bot=None):
    """Plays so many more events, or to the end. Moves are random unless a bot is named."""
    random = Random(seed)
    stop = None if events is None else len(match.steps) + events
    while not match.over and len(match.steps) != stop:
        state = match.state
        if not state.chance_due and bot:
            match.play_bot(match.game.mind().bot(bot), random)
        elif not state.chance_due:
            # Mostly fills, or a game of dice would hardly end.
            moves = [move for move in state.legal() if move != "drop" or random.random() < 0.1]
            match.play(random.choice(moves or state.legal()))
        elif match.value_due:
            open_turn(match)
        elif match.turn_seed is None:
            match.play(state.chance(random.randrange))
        else:
            match.play_chance()
    return match


def new_match(game, seed=7, seats=("Ann", "Bo"), **header):
    """A seat is a name, or a (name, bot) pair."""
    seats = tuple(Seat(seat) if isinstance(seat, str) else Seat(*seat) for seat in seats)
    header.setdefault("options", GAMES[game].standard_options(seed or 0))
    return Match(Header(game, seats, seed, **header))
