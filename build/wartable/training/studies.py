"""What the commands that study bots' games share: the games, and the file that they write."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from pprint import pformat
from random import Random
from typing import NamedTuple

from pygame_core import GAMES, Header, Match, Seat, State, finish, write_record
from pygame_core.mind import Assessment
from pygame_core.study import without_history
from pygame_core.teacher import Lesson
from wartable.parallel import in_parallel
from wartable.progress import Progress

_SEATS = (Seat("Player 1"), Seat("Player 2"))
_OPEN = (0.25, 0.9)
"""An example is taken from a game in which the mover's chance is within these."""


class Choice(NamedTuple):
    """A position with more than one legal move, as the master judged it."""

    match: Match
    position: int
    advice: Assessment

    @property
    def state(self) -> State:
        return self.match.state_at(self.position)


class Played(NamedTuple):
    match: Match
    choices: list[Choice]
    """Of the seats that were studied."""


def play_judged(game: str, studied: str, opponent: str, seed: int, index: int) -> Played:
    """One duel of a series, in which each set-up is played from both seats."""
    deal, seat = divmod(index, 2)
    levels = [opponent, studied] if seat else [studied, opponent]
    random, mind = Random(f"{seed} {index}"), GAMES[game].mind()
    # A stride that shares no factor with the number of set-ups spreads a short series over them.
    options = GAMES[game].standard_options(7 * deal)
    match, choices = Match(Header(game, _SEATS, random.getrandbits(32), options)), []
    while not (state := match.state).over:
        if state.chance_due:
            match.play_chance()
            continue
        if levels[state.mover] == studied and len(state.legal()) > 1:
            choices.append(Choice(match, len(match.steps), finish(mind.assess(state))))
        match.play_bot(mind.bot(levels[state.mover]), random)
    return Played(match, choices)


def _portable(
    play: Callable[[int], Played], index: int
) -> tuple[Header, list[str], list[tuple[int, Assessment]]]:
    match, choices = play(index)
    return match.header, match.events, [(choice.position, choice.advice) for choice in choices]


def series(game: str, studied: str, opponent: str, games: int, seed: int) -> list[Played]:
    """On all cores."""
    play, played = partial(play_judged, game, studied, opponent, seed), []
    with Progress(studied) as progress:
        for header, events, judged in in_parallel(partial(_portable, play), games):
            match = Match(header, events)
            played.append(Played(match, [Choice(match, *pair) for pair in judged]))
            progress.show(len(played) / games)
    return played


def share(truths: Iterable[bool]) -> int:
    """In per cent."""
    found = list(truths)
    return round(100 * sum(found) / len(found))


class Finding(NamedTuple):
    """A lesson's figures, and the examples to choose from: each a choice and a poor move."""

    code: str
    figures: dict[str, int]
    examples: list[tuple[Choice, str]]


def finding(code: str, examples: Iterable[tuple[Choice, str]], **figures: int) -> Finding:
    return Finding(code, figures, list(examples))


def as_lessons(findings: Iterable[Finding]) -> Iterator[Lesson]:
    """Each gets its clearest example in an open game, among the games that no other has used."""

    def merit(example: tuple[Choice, str]) -> tuple[bool, float]:
        advice = example[0].advice
        return _OPEN[0] < advice.moves[0][1] < _OPEN[1], advice.cost(example[1])

    used = set()
    for code, figures, examples in findings:
        fresh = (example for example in examples if example[0].match.header not in used)
        clearest = max(fresh, key=merit, default=None)
        if clearest is None:
            raise SystemExit(f"No game has an example of {code}. Play more.")
        (match, position, advice), worse = clearest
        used.add(match.header)
        assert match.game.teacher
        example = without_history(match.game.teacher(), match.copy(position))
        record = write_record(Match(example.header._replace(seats=_SEATS), example.events))
        yield Lesson(code, figures, record, advice.best, worse)


def read_arguments(parser: argparse.ArgumentParser, games: int) -> argparse.Namespace:
    parser.add_argument("--games", type=int, default=games, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    return args


def write_generated(
    game: str, summary: str, command: str, name: str, value: object, **counts: int
) -> None:
    """Write a constant, and any counts, to a module of its name in the game's generated/."""
    package = import_module(f"pygame_core.{game.replace('-', '_')}.generated")
    path = Path(package.__path__[0], f"{name.lower()}.py")
    lines = [f'"""{summary}', "", f"Generated by `python -m {command}`; do not edit.", '"""', ""]
    lines += [f"{key} = {count}\n" for key, count in counts.items()]
    lines += ["# fmt: off"]
    lines += [f"{name} = {pformat(value, width=200, sort_dicts=False)}", ""]
    unfinished = path.with_name(f".{path.name}.part")
    unfinished.write_text("\n".join(lines), encoding="utf-8")
    unfinished.replace(path)
    print(f"Wrote {path}")


def run_lessons(
    game: str, module: str, games: int, measure: Callable[[list[Played]], Iterable[Finding]]
) -> None:
    summary = "What masters' games show: (code, figures, example, better move, worse move)."
    args = read_arguments(argparse.ArgumentParser(description=summary), games)
    lessons = as_lessons(measure(series(game, "master", "master", args.games, args.seed)))
    command = f"wartable.training.{module} --games {args.games} --seed {args.seed}"
    write_generated(
        game, summary, command, "LESSONS", tuple(map(tuple, lessons)), GAMES_STUDIED=args.games
    )
