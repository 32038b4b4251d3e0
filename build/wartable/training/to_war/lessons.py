"""Measure the strategy page's figures, from games between masters."""

from collections.abc import Callable, Iterator
from statistics import fmean

from pygame_core.teacher import per_cent
from pygame_core.to_war.bots.replies import can_break_through
from pygame_core.to_war.field import COLUMNS
from pygame_core.to_war.rules import ToWar, path_of
from wartable.training.studies import Choice, Finding, Played, finding, run_lessons, share

Trait = Callable[[ToWar, str], bool]
"""Of a march in a position."""


def _position(state: object) -> ToWar:
    assert isinstance(state, ToWar)
    return state


def _allows(state: ToWar, move: str) -> bool:
    return can_break_through(state.apply(move), 1 - state.mover)


def _threatens(state: ToWar, move: str) -> bool:
    return can_break_through(state.apply(move), state.mover)


def _wins(state: ToWar, move: str) -> bool:
    return state.outcome(path_of(move)).result == "wins"


def _turns_aside(state: ToWar, move: str) -> bool:
    return len({cell % COLUMNS for cell in path_of(move)}) > 1


def _declines(state: ToWar, move: str) -> bool:
    return state.outcome(path_of(move)).result == "holds"


def _dividing(choices: list[Choice], trait: Trait) -> list[tuple[Choice, bool, str]]:
    """Where safe marches with and without a trait exist: whether the best has it, and its rival."""
    found = []
    for choice in choices:
        state, best = _position(choice.state), choice.advice.best
        safe = [move for move, _ in choice.advice.moves if not _allows(state, move)]
        rivals = [move for move in safe if trait(state, move) != trait(state, best)]
        if rivals and best in safe:
            found.append((choice, trait(state, best), rivals[0]))
    return found


def _habit(code: str, choices: list[Choice], trait: Trait) -> Finding:
    """How often the master picks such a march when it can, and what the best other then costs."""
    divided = _dividing(choices, trait)
    examples = [(choice, rival) for choice, has_it, rival in divided if has_it]
    cost = per_cent(fmean(choice.advice.cost(rival) for choice, rival in examples))
    early = [example for example in examples if example[0].state.turn < 17]
    return finding(code, early, share=share(has_it for _, has_it, _ in divided), cost=cost)


def _patience(choices: list[Choice]) -> Finding:
    divided = _dividing(choices, _wins)
    quiet = [(c, rival) for c, _, rival in divided if _declines(_position(c.state), c.advice.best)]
    early = [example for example in quiet if example[0].state.turn < 17]
    return finding("tw_patience", early, share=per_cent(len(quiet) / len(divided)))


def _guarding(choices: list[Choice], ends: list[ToWar]) -> Finding:
    fatal = [(c, [m for m, _ in c.advice.moves if _allows(_position(c.state), m)]) for c in choices]
    examples = [
        (c, move) for c, moves in fatal for move in moves if _wins(_position(c.state), move)
    ]
    broken = share(end.broke_through is not None for end in ends)
    return finding("tw_guard", examples, broken=broken, share=share(bool(m) for _, m in fatal))


def _counting(choices: list[Choice], ends: list[ToWar]) -> Finding:
    counts = [end.scores() for end in ends if not end.broke_through]
    examples = [
        (choice, move)
        for choice in choices
        for move, _ in choice.advice.moves
        if choice.state.turn == 21 and not _allows(_position(choice.state), move)
    ]
    full, close = per_cent(len(counts) / len(ends)), share(abs(a - b) <= 2 for a, b in counts)
    return finding("tw_count", examples, full=full, close=close)


def measure(games: list[Played]) -> Iterator[Finding]:
    choices = [c for game in games for c in game.choices if 0 < c.advice.moves[0][1] < 1]
    ends = [_position(game.match.state) for game in games]
    yield _habit("tw_fight", choices, _wins)
    yield _patience(choices)
    yield _habit("tw_aside", choices, _turns_aside)
    yield _habit("tw_threaten", choices, _threatens)
    yield _guarding(choices, ends)
    yield _counting([choice for game in games for choice in game.choices], ends)


if __name__ == "__main__":
    run_lessons("to-war", "to_war.lessons", 300, measure)
