"""Writes poster art for the games that have none: `python -m wartable.posters.art`.

It holds the drawings that most positions of sample games share, up to a size.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from app import text
from app.features.embeds.posters.art import Art, file_name
from app.features.embeds.posters.draft import POSITION, REPLAY, Draft
from app.features.embeds.posters.rows import Row, placed
from pygame_core import GAMES, Header, Seat
from wartable.arena import play_out
from wartable.bundler.games import game_folders
from wartable.bundler.languages import own_strings
from wartable.bundler.sources import installed_sources

LARGEST = 72_000
"""In bytes. With the page, its fonts and its scripts, an embed stays under 200 kB."""
SAMPLE_GAMES = 60
_IN_POSTER = -1


def sample_drafts(name: str, seed: int) -> Iterator[Draft]:
    game, random = GAMES[name], Random(seed)
    count = random.choice(game.seat_counts) if seed % 6 == 5 else min(game.seat_counts)
    seats = tuple(Seat(f"{seed} {number}", "novice") for number in range(count))
    match = play_out(Header(name, seats, seed, game.standard_options(seed)), random)
    moves = [n for n, step in enumerate(match.steps) if step.is_move]
    for position in random.sample(moves, 2):
        yield Draft.of(match)._replace(content=POSITION, at=position)
    replay = Draft.of(match)._replace(content=REPLAY)
    yield replay._replace(first=random.randrange(len(match.steps))) if seed % 3 else replay


class Census:
    """Every part of every picture, each after its own parts, with the games that it was seen in."""

    def __init__(self) -> None:
        self.numbers: dict[Row, int] = {}
        self.parts: list[list[int]] = []
        self.games: defaultdict[int, set[int]] = defaultdict(set)
        self.wholes: defaultdict[int, set[int]] = defaultdict(set)

    def count(self, row: Row, game: int) -> None:
        number = self._number(row)
        self.wholes[number].add(_IN_POSTER)
        self._see(number, game)

    def _number(self, row: Row) -> int:
        if row not in self.numbers:
            lists = {"Group": row[1:2], "Theme": row[1:3]}.get(row[0], ())
            self.parts.append([self._number(part) for rows in lists for part in rows])
            self.numbers[row] = len(self.numbers)
            for part in self.parts[-1]:
                self.wholes[part].add(self.numbers[row])
        return self.numbers[row]

    def _see(self, number: int, game: int) -> None:
        if game not in self.games[number]:
            self.games[number].add(game)
            for part in self.parts[number]:
                self._see(part, game)

    def packed(self, least: int) -> bytes:
        """What was seen in so many games. A part of only one such whole needs no number."""
        common = {number for number, games in self.games.items() if len(games) >= least}
        art = Art()
        for row, number in self.numbers.items():
            wholes = self.wholes[number]
            if number in common and (len(wholes) > 1 or not wholes <= common):
                shortened = art.shortened(row)
                assert not isinstance(shortened, int)
                art.numbers[shortened] = len(art.numbers)
        return gzip.compress(json.dumps([*art.numbers], separators=(",", ":")).encode(), mtime=0)


def main() -> None:
    site = installed_sources().site
    languages = own_strings(site)
    codes = ["en", "en", *sorted(languages)]
    for name, folder in game_folders(site).items():
        path = folder / file_name(name)
        if path.exists():
            print(f"{path.name} stays as it is: snippets refer to it.")
            continue
        census = Census()
        for seed in range(SAMPLE_GAMES):
            text.use(languages[codes[seed % len(codes)]])
            for poster in filter(None, map(Draft.poster, sample_drafts(name, seed))):
                for scene in poster.scenes():
                    for shown in scene.items:
                        census.count(placed(shown), seed)
        sizes = map(census.packed, range(2, SAMPLE_GAMES + 2))
        path.write_bytes(next(packed for packed in sizes if len(packed) <= LARGEST))
        print(f"{path.name}: {path.stat().st_size} bytes")


if __name__ == "__main__":
    main()
