"""Mine the puzzles that ship. Past days keep the puzzles that they have in the file."""

import argparse
from collections import Counter
from datetime import date
from pathlib import Path

from pygame_core import GAMES
from pygame_core.game import Game
from pygame_core.puzzles import LEVELS, PuzzleSet, day_number, themes, write_puzzles
from wartable.errors import CommandError
from wartable.shipped_puzzles import open_puzzles, puzzles_path
from wartable.training.puzzles.mining import mine, write_whole
from wartable.training.puzzles.schedule import first_schedule, rescheduled
from wartable.training.puzzles.selection import choose
from wartable.training.puzzles.source import source_of

_METHOD = """\
Age of War's come from 6,000 duels of the master, with one move in five by the
novice and some other rolls tried in each turn. Left out: a chance under 15%
after the answer, or a theme that does not set it apart from a simple bot's move.

To War!'s come from 360,000 compiled games between different armies. Each side
takes any march within 10 points of the best at first sight, and is careless one
turn in 50. Left out: a chance under 50%, or more than 40 marches.

The adviser judges every candidate, and all its answers must have one theme.
Themes take turns to add their clearest, going round the levels, and round the
castles or turns. Near-duplicates are skipped: the same board, or the same theme
and castle or stage with fewer than three castles or five cells changed.

At level 1, which is at most 30% of a set, either the novice or the yardstick
finds the answer. From level 2 both fail: in To War!, in every march that `plain`
likes best and 16 tries of the novice. Each of these adds a level:
- the veteran fails too;
- six moves promise more points, or three marches defeat a stronger unit;
- the answer leads by under 3.5 points, or four turns remain.

To check every shipped puzzle rather than a sample, and the compiled search:
  PUZZLE_SAMPLE=2000 make test ARGS=tests/puzzles
"""


def main(arguments: list[str] | None = None) -> None:
    games = {name: game for name, game in GAMES.items() if game.puzzles}
    parser = argparse.ArgumentParser(
        prog="python -m wartable.training.puzzles",
        description=__doc__,
        epilog=_METHOD,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--game", choices=games, help="default: all")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument(
        "--batches", type=int, help="of games to play; default: as for those shipped"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        metavar="DIR",
        help="keep each batch's candidates here, and reuse them; empty it if mining or bots change",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: each game's generated/")
    args = parser.parse_args(arguments)
    if args.batches is not None and args.batches < 1:
        parser.error("--batches must be at least 1")
    try:
        for game in [games[args.game]] if args.game else games.values():
            _write_set(game, args)
    except (CommandError, OSError) as error:
        parser.exit(2, f"{error}\n")


def _write_set(game: Game, args: argparse.Namespace) -> None:
    source, path = source_of(game), puzzles_path(game)
    if args.out:
        path = args.out / path.name
    old = open_puzzles(game, path) if path.exists() else None
    candidates = mine(game, args.seed, args.batches or source.batches, args.cache)
    puzzles = choose(game, candidates, source.size)
    today = day_number(date.today().isoformat())
    found = rescheduled(old, puzzles, today) if old else first_schedule(puzzles)
    write_whole(path, write_puzzles(game, found))
    print(f"Wrote {len(puzzles)} of {len(candidates)} candidates to {path}")
    print(f"{path.stat().st_size} bytes. The daily puzzles repeat after {found.cycle} days.")
    print(_table(game, found))


def _table(game: Game, found: PuzzleSet) -> str:
    counts = Counter((puzzle.theme, puzzle.level) for puzzle in found.puzzles)
    rows = [("level", *LEVELS)]
    rows += [(theme, *(counts[theme, level] for level in LEVELS)) for theme in themes(game)]
    return "\n".join(f"{name:10}" + "".join(f"{n:5}" for n in row) for name, *row in rows)


if __name__ == "__main__":
    main()
