"""Reads the GAME arguments of the commands."""

import argparse
import os
import sys

from pygame_core import Match, Refusal, read_game
from pygame_core.link import looks_like_link, read_link
from pygame_core.record import LARGEST_RECORD
from wartable.errors import CommandError, about_file, explain_failure


def add_game_argument(parser: argparse.ArgumentParser, several: bool = False) -> None:
    parser.add_argument(
        "games" if several else "game",
        metavar="GAME",
        nargs="+" if several else None,
        help="a record file, - for standard input, or a link, alone or in a message",
    )


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each game")


def open_game(argument: str) -> Match:
    if not os.path.exists(argument) and looks_like_link(argument):
        return read_link(argument)
    name = "standard input" if argument == "-" else argument
    try:
        return read_game(_read(argument))
    except OSError as error:
        raise CommandError(explain_failure(error, name)) from None
    except Refusal as refusal:
        raise CommandError(about_file(name, refusal)) from None


def _read(argument: str) -> bytes:
    # One byte more than the limit is enough to refuse a file of any size.
    if argument != "-":
        with open(argument, "rb") as file:
            return file.read(LARGEST_RECORD + 1)
    if sys.stdin is None:
        raise OSError("It is closed")
    return sys.stdin.buffer.read(LARGEST_RECORD + 1)
