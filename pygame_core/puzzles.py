"""Puzzles: the sets that ship, the one of each day, and any position as a question.

A set, `GAME/generated/puzzles-GAME.bin`, is UTF-8, deflated with zlib:

1. `puzzles 2 GAME`.
2. How many rows are in the set (later ones serve only past days), how many of the last days repeat,
   and how many of the first serve dates before `FIRST_DAY`. Version 1 lacks that number.
3. Each day's row, from 0.

Then each row has id, theme, level, answers and position, between tabs. Semicolons separate answers,
set-up lines and events: `holds:1:Gifu;holds:2:Edo, Kiyosu|roll 1 1 2 3 A C D`.
"""

import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from pygame_core.game import Game, Option
from pygame_core.header import Header, Seat
from pygame_core.match import Match
from pygame_core.mind import Assessment
from pygame_core.review import NEAR_BEST
from pygame_core.state import State

LEVELS = range(1, 6)
FIRST_DAY = "2026-12-01"
EARLIER_DAYS = 100
"""The dates before the first day go round so many puzzles."""
LARGEST_SET = 2_000_000
"""In bytes, deflated or inflated."""
MOST_PUZZLES = 10_000
MOST_DAYS = 40_000
LONGEST_ROW = 2_000
_FORMAT = 2
_DOUBT = 0.2
"""The part of a game's margin by which estimates may differ and still count as equal."""


class Question(NamedTuple):
    """What there is to find in a position where a move is due."""

    answers: tuple[str, ...]
    """The best move, then those that are as good."""
    margin: float
    """By how much the least of them beats every other move; 0 if there is no other."""
    clear: bool
    """Whether that is enough for a puzzle."""
    exact: bool
    theme: str | None


def question(game: Game, state: State, advice: Assessment) -> Question:
    """For any game and number of players. `advice` is the mind's assessment of the state."""
    if not advice.moves:
        raise ValueError("only a position in which a move is due can be a question")
    rules = game.puzzles() if game.puzzles else None
    needed = rules.margin if rules else NEAR_BEST
    slack = NEAR_BEST if advice.exact else max(NEAR_BEST, _DOUBT * needed)
    chances = dict(advice.moves)
    answers = tuple(move for move in chances if chances[move] >= chances[advice.best] - slack)
    others = [chance for move, chance in advice.moves if move not in answers]
    margin = min(chances[move] for move in answers) - max(others) if others else 0.0
    theme = rules.theme(state, advice.best) if rules else None
    return Question(answers, margin, margin >= needed, advice.exact, theme)


def position_id(game: Game, state: State) -> str:
    """Eight hexadecimal digits, the same however the position arose."""
    text = game.puzzles().describe(state) if game.puzzles else repr(state)
    return f"{zlib.crc32(f'{game.name} {text}'.encode()):08x}"


def themes(game: Game) -> tuple[str, ...]:
    return game.puzzles().themes if game.puzzles else ()


class Puzzle(NamedTuple):
    """One of a set. Nothing is replayed until its `match` is asked for."""

    game: str
    id: str
    theme: str
    level: int
    answers: tuple[str, ...]
    position: str
    """The game's own header lines and the turn's events, as `position_text` writes them."""

    def match(self, solver: str = "You", opponent: str = "Opponent") -> Match:
        """A new match without a seed, which ends where the solver is to move."""
        lines, _, events = self.position.partition("|")
        options = []
        for line in filter(None, lines.split(";")):
            key, seat, value = line.split(":")
            options.append(Option(key, int(seat), value))
        seats = (Seat(solver), Seat(opponent))
        match = Match(Header(self.game, seats, None, tuple(options)), events.split(";"))
        if match.state.mover:
            match.relabel(match.header._replace(seats=seats[::-1]))
        return match


def position_text(match: Match) -> str:
    lines = [f"{key}:{seat}:{value}" for key, seat, value in match.header.options]
    return f"{';'.join(lines)}|{';'.join(match.events)}"


def day_number(date: str) -> int:
    """How many days a date, as YYYY-MM-DD, comes after `FIRST_DAY`."""
    return _days_in(date) - _days_in(FIRST_DAY)


def _days_in(date: str) -> int:
    if re.fullmatch("[0-9]{4}-(0[1-9]|1[0-2])-[0-9]{2}", date):
        year, month, day = map(int, date.split("-"))
        before = _days_before(year, month)
        if 0 < day <= _days_before(year, month + 1) - before:
            return before + day
    raise ValueError(f"{date[:20]!r} is not a date like {FIRST_DAY}")


def _days_before(year: int, month: int) -> int:
    # Years begin in March here, which puts the leap day last. The browser has no datetime.
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5


class PuzzleSet:
    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        days: Sequence[Puzzle],
        cycle: int,
        earlier: Sequence[Puzzle] = (),
    ) -> None:
        """`days` run from `FIRST_DAY`, and the last `cycle` of them then repeat for ever.

        The dates before it go round `earlier`, by default the first days' puzzles. A past day may
        have a puzzle of an earlier set, which is not among `puzzles`.
        """
        if not 0 < cycle <= len(days):
            raise ValueError(f"a cycle of {cycle} does not fit in {len(days)} days")
        self.puzzles, self.days, self.cycle = tuple(puzzles), tuple(days), cycle
        self.earlier: tuple[Puzzle, ...] = tuple(earlier or map(self.of_day, range(EARLIER_DAYS)))
        self.by_id = {puzzle.id: puzzle for puzzle in self.earlier + self.days + self.puzzles}

    def of_date(self, date: str) -> Puzzle:
        """Everyone's puzzle on any date, given as YYYY-MM-DD."""
        return self.of_day(day_number(date))

    def of_day(self, number: int) -> Puzzle:
        if number < 0:
            return self.earlier[number % len(self.earlier)]
        start = len(self.days) - self.cycle
        return self.days[number if number < start else start + (number - start) % self.cycle]


def file_name(game: Game) -> str | None:
    """The data file in the game's generated/ folder, if it has puzzles; a browser fetches it."""
    return f"puzzles-{game.name}.bin" if game.puzzles else None


def write_puzzles(game: Game, found: PuzzleSet) -> bytes:
    dated = found.earlier + found.days
    places = {each: at for at, each in enumerate(dict.fromkeys(found.puzzles + dated))}
    counts = f"{len(found.puzzles)} {found.cycle} {len(found.earlier)}"
    days = " ".join(str(places[puzzle]) for puzzle in dated)
    rows = [
        "\t".join([id, theme, str(level), ";".join(answers), position])
        for _, id, theme, level, answers, position in places
    ]
    return zlib.compress("\n".join([_heading(game), counts, days, *rows]).encode(), 9)


def read_puzzles(game: Game, data: bytes) -> PuzzleSet:
    """Raises `ValueError`, with the cause, if the file is damaged or beyond the limits."""
    try:
        lines = _inflate(data).split("\n")
        if lines[0] not in (_heading(game), _heading(game, 1)):
            raise ValueError(f"it does not begin with “{_heading(game)}”")
        if not 0 < len(lines) - 3 <= MOST_PUZZLES:
            raise ValueError(f"it must have from 1 to {MOST_PUZZLES} puzzles")
        known = themes(game)
        rows = [_read_row(game.name, known, row, line) for line, row in enumerate(lines[3:], 4)]
        counts, days = _read_numbers(lines[1], 2), _read_numbers(lines[2], 3)
        if lines[0] == _heading(game, 1):
            counts.append(0)
        if len(counts) != 3 or not 0 < counts[0] <= len(rows):
            raise ValueError("line 2 does not count the puzzles and the days")
        if max(days) >= len(rows):
            raise ValueError("line 3 names a puzzle that is not there")
        (listed, cycle, earlier), dated = counts, [rows[place] for place in days]
        return PuzzleSet(rows[:listed], dated[earlier:], cycle, dated[:earlier])
    except (ValueError, zlib.error) as error:
        raise ValueError(f"{file_name(game)} is damaged: {error}") from error


def _heading(game: Game, version: int = _FORMAT) -> str:
    return f"puzzles {version} {game.name}"


def _inflate(data: bytes) -> str:
    if len(data) > LARGEST_SET:
        raise ValueError("it is too long")
    inflater = zlib.decompressobj()
    text = inflater.decompress(data, LARGEST_SET + 1)
    if len(text) > LARGEST_SET or inflater.unused_data:
        raise ValueError("it is too long")
    if not inflater.eof:
        raise ValueError("it is cut short")
    return text.decode()


def _read_numbers(text: str, line: int) -> list[int]:
    words = text.split(" ", MOST_DAYS - 1)
    if not all(word.isdecimal() and len(word) <= len(str(MOST_DAYS)) for word in words):
        raise ValueError(f"line {line} is not a list of at most {MOST_DAYS} numbers")
    return list(map(int, words))


def _read_row(game: str, known: Sequence[str], row: str, line: int) -> Puzzle:
    fields = row.split("\t")
    if len(row) > LONGEST_ROW or len(fields) != 5 or not all(fields) or "|" not in fields[-1]:
        raise ValueError(f"line {line} is not a puzzle")
    id, theme, level, answers, position = fields
    if theme not in known or level not in map(str, LEVELS):
        raise ValueError(f"line {line} has an unknown theme or level")
    return Puzzle(game, id, theme, int(level), tuple(answers.split(";")), position)
