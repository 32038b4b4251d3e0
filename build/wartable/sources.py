"""Reads the GAME arguments of the commands."""

import argparse
import os
import sys

from pygame_core import Match, Refusal, read_game
from pygame_core.link import looks_like_link, read_link
from pygame_core.record import LARGEST_RECORD
from wartable.errors import CommandError


def add_game_argument(parser: argparse.ArgumentParser, several: bool = False) -> None:
    parser.add_argument(
        "games" if several else "game",
        metavar="GAME",
        nargs="+" if several else None,
        help="a record file, - for standard input, or a link",
    )


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each game")


def open_game(argument: str) -> Match:
    if not os.path.exists(argument) and (looks_like_link(argument) or "#" in argument):
        return read_link(argument)
    try:
        # One byte more than the limit is enough to refuse a file of any size.
        if argument == "-":
            return read_game(sys.stdin.buffer.read(LARGEST_RECORD + 1))
        with open(argument, "rb") as file:
            return read_game(file.read(LARGEST_RECORD + 1))
    except OSError as error:
        raise CommandError(f"{argument[:200]}: {error.strerror}") from None
    except Refusal as refusal:
        name = "standard input" if argument == "-" else argument
        raise CommandError(f"{name}: {refusal}") from None
