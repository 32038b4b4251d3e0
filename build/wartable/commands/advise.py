"""List every legal move with its chance to win, best first."""

import argparse
import json

from pygame_core import Match, finish
from pygame_core.mind import Assessment
from pygame_core.review import among_those_left
from wartable.sources import add_game_argument, add_json_argument, open_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)
    add_game_argument(parser, several=True)


def run(args: argparse.Namespace) -> int:
    for argument in args.games:
        match = open_game(argument)
        advice = finish(match.game.mind().assess(match.state))
        advice = among_those_left(advice, match.game, match.state, match.seating)
        print(_as_json(advice) if args.json else _as_text(match, advice))
    return 0


def _as_json(advice: Assessment) -> str:
    moves = [{"move": move, "win": round(win, 6)} for move, win in advice.moves]
    chances = [round(chance, 6) for chance in advice.chances]
    return json.dumps({"moves": moves, "exact": advice.exact, "chances": chances})


def _as_text(match: Match, advice: Assessment) -> str:
    names = [seat.name for seat in match.header.seats]
    quality = "exact" if advice.exact else "estimated"
    if advice.moves:
        heading = f"{names[match.state.mover]}'s chance to win ({quality}):"
        rows = list(advice.moves)
    else:
        situation = "The game is over" if match.over else "Dice or cards are due"
        heading = f"{situation}. Chances to win ({quality}):"
        rows = list(zip(names, advice.chances, strict=True))
    return "\n".join([heading, *(f"  {chance:6.1%}  {label}" for label, chance in rows)])
