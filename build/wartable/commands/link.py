"""Print a link that opens a game straight on its board."""

import argparse
import os

from pygame_core import write_link
from wartable.commands.serve import DEFAULT_PORT
from wartable.sources import add_game_argument, open_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base",
        metavar="URL",
        default=os.environ.get("URL") or f"http://127.0.0.1:{DEFAULT_PORT}/",
        help="the site's address (default: %(default)s)",
    )
    add_game_argument(parser)


def run(args: argparse.Namespace) -> int:
    match = open_game(args.game)
    # A game by link would ask whose seat is whose; this link makes every human seat playable.
    match.header = match.header._replace(by_link=False)
    print(write_link(match, args.base))
    return 0
