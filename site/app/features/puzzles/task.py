"""A position that is put as a question, wherever it comes from."""

from typing import NamedTuple

from app.features.puzzles.answers import Asked, asked_of
from app.features.puzzles.stored.mistakes import Mistake
from app.play.lineup import Lineup, lineup_of
from app.play.seedless import without_seed
from app.play.sides import seen_from
from app.saves.participation import default_named
from app.text import t
from pygame_core import Match, Refusal
from pygame_core.link import read_link
from pygame_core.puzzles import Puzzle


class Task(NamedTuple):
    match: Match
    """It has no seed, so nothing here can tell a game's coming dice or cards."""
    asked: Asked | None = None
    """What progress knows it by. A position from a link has none."""
    answers: tuple[str, ...] = ()
    """Those of a shipped puzzle. Elsewhere the mind judges."""
    remark: str = ""
    """The author's, for after the answer."""
    played: str | None = None
    """My mistake, in a position from a game of mine."""
    by_theme: bool = False
    """I picked its theme, so naming that gives nothing away."""
    has_come_back: bool = False
    number: int = 0
    """Its place among the puzzles on a lesson, from 1."""

    @property
    def id(self) -> str:
        return self.asked.id if self.asked else ""

    @property
    def date(self) -> str:
        """Of the day whose puzzle it is asked as, if any."""
        return self.asked.daily if self.asked else ""

    @property
    def lineup(self) -> Lineup:
        """The solver is "you", unless an author has named the players."""
        header, mover = self.match.header, self.match.state.mover
        names, colours, _ = lineup_of(header)
        seats = range(len(names))
        unnamed = {*(seats if self.asked else default_named(header.seats))}
        # As `wartable puzzles` and `as_shown` name them.
        roles = "You", "Opponent", t("seat.you"), t("puzzle.opponent")
        unnamed |= {seat for seat in seats if names[seat] in roles}
        shown = list(names)
        if self.match.state.over or mover not in unnamed:
            return Lineup(names, colours, None)
        shown[mover] = t("seat.you")
        if len(names) == 2 and 1 - mover in unnamed:
            shown[1 - mover] = t("puzzle.opponent")
        return Lineup(tuple(shown), colours, mover)

    def as_shown(self) -> Match:
        """With the names that the puzzle gave the players, and from the solver's side."""
        match = seen_from(self.match, self.match.state.mover)
        named = zip(match.header.seats, self.lineup.names, strict=True)
        seats = tuple(seat._replace(name=name) for seat, name in named)
        match.relabel(match.header._replace(seats=seats))
        return match


def shipped_task(puzzle: Puzzle, date: str = "") -> Task:
    # Default names, so that whoever opens a link to it reads them in their own language.
    match = puzzle.match("Player 1", "Player 2")
    return Task(match, Asked(puzzle.id, puzzle.level, puzzle.theme, date), puzzle.answers)


def mistake_task(mistake: Mistake) -> Task | None:
    """None if what was stored holds no decision."""
    try:
        match = without_seed(read_link(mistake.fragment))
    except Refusal:
        return None
    if sorted(mistake.colours) == [*range(match.state.players)]:
        match.relabel(match.header.with_colours(mistake.colours))
    legal = match.state.legal()
    played = mistake.move if mistake.move in legal else None
    return Task(match, asked_of(mistake), played=played) if legal else None


def position_task(match: Match) -> Task:
    bare = without_seed(match).without_notes()
    bare.relabel(bare.header._replace(title=match.header.title))
    return Task(bare, remark=match.notes.get(len(match.steps), ""))
