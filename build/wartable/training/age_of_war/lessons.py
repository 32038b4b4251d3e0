"""Measure the strategy page's figures, from the solved table and from perfectly played duels."""

from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

from pygame_core import finish
from pygame_core.age_of_war.bots.comparisons import once_in_a_roll, theft_odds
from pygame_core.age_of_war.bots.mind import MIND
from pygame_core.age_of_war.bots.reasons import blocks, share_of_win, unites
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, DICE
from pygame_core.age_of_war.odds import odds_after, read_fill
from pygame_core.age_of_war.rules import CENTRE, DROP, AgeOfWar, after_taking, standing, targets
from pygame_core.teacher import per_cent
from wartable.training.studies import Choice, Finding, Played, finding, run_lessons, share

Trait = Callable[[AgeOfWar, int], bool]
"""Of a castle in a position."""


class Pair(NamedTuple):
    """The best fill, and another that could take its castle."""

    choice: Choice
    state: AgeOfWar
    best: str
    other: str

    @property
    def castles(self) -> tuple[int, int]:
        return read_fill(self.best).castle, read_fill(self.other).castle


def _position(state: object) -> AgeOfWar:
    assert isinstance(state, AgeOfWar)
    return state


def _hopeful(choice: Choice) -> list[str]:
    state = _position(choice.state)
    return [move for move, _ in choice.advice.moves if move != DROP and odds_after(state, move)]


def _pairs(choices: list[Choice]) -> Iterator[Pair]:
    for choice in choices:
        if choice.advice.best in (fills := _hopeful(choice)):
            yield from (Pair(choice, _position(choice.state), fills[0], o) for o in fills[1:])


def _against_the_odds(pairs: list[Pair], trait: Trait) -> Iterator[tuple[Choice, str]]:
    """Where the best move goes for a castle with this trait, though one without is likelier."""
    for pair in pairs:
        choice, state, best, other = pair
        wanted, shunned = pair.castles
        likelier = odds_after(state, other) > odds_after(state, best)
        goes_on = state.owners.count(CENTRE) > 2
        if likelier and goes_on and trait(state, wanted) and not trait(state, shunned):
            yield choice, other


def _gain(state: AgeOfWar, castle: int) -> float:
    following = AgeOfWar(2, state.owners, 1 - state.mover)
    taken = following._replace(owners=after_taking(state.owners, castle, state.mover))
    won, failed = (finish(MIND.assess(end)).chances[state.mover] for end in (taken, following))
    return won - failed


def _mean_gain(turns: list[AgeOfWar], trait: Trait) -> int:
    """What taking such a castle adds to the chance to win, before the game's last castle."""
    castles = ((s, c) for s in turns for c in targets(s.owners, s.mover) if trait(s, c))
    return per_cent(fmean(_gain(s, c) for s, c in castles if share_of_win(s, c) is None))


def _is_held(state: AgeOfWar, castle: int) -> bool:
    return state.owners[castle] != CENTRE


def _is_plain(state: AgeOfWar, castle: int) -> bool:
    return not unites(state, castle) and not blocks(state, castle)


def _completes(state: AgeOfWar, castle: int) -> bool:
    return unites(state, castle) and CASTLES[castle].name != "Kumamoto"


def _only_blocks(state: AgeOfWar, castle: int) -> bool:
    return blocks(state, castle) and not unites(state, castle)


def _keeping(pairs: list[Pair]) -> Finding:
    start, safe, loose = AgeOfWar(2, (CENTRE,) * len(CASTLES)), "Kitanosho", "Kiyosu"
    turn, figures = finish(MIND.turn_chances(start)), {}
    for role, castle in (("safe", CASTLE_INDEX[safe]), ("loose", CASTLE_INDEX[loose])):
        figures[f"{role}_theft"] = per_cent(theft_odds(start, castle))
        figures[f"{role}_chance"] = per_cent(turn.taken[castle][0])
    named = [p for p in pairs if p.castles == (CASTLE_INDEX[safe], CASTLE_INDEX[loose])]
    plain = [p for p in named if _is_plain(p.state, p.castles[0])]
    examples = _against_the_odds(plain, lambda _, castle: castle == CASTLE_INDEX[safe])
    return finding("keep", examples, **figures)


def _rare_lines(pairs: list[Pair]) -> Finding:
    def rarity(move: str) -> float:
        return -once_in_a_roll(read_fill(move).line, DICE)

    sieges = [p for p in pairs if p.state.target is not None and rarity(p.best) != rarity(p.other)]
    rare = [(p.choice, p.other) for p in sieges if rarity(p.best) > rarity(p.other)]
    return finding("rare_line", rare, share=per_cent(len(rare) / len(sieges)))


def _dropping(choices: list[Choice]) -> Finding:
    free = [c for c in choices if _position(c.state).target is None and _hopeful(c)]
    worse = [
        dict(c.advice.moves)[m] < dict(c.advice.moves)[DROP] for c in free for m in _hopeful(c)
    ]
    examples = [
        (choice, _hopeful(choice)[0])
        for choice in free
        if choice.advice.best == DROP and _position(choice.state).owners.count(CENTRE) > 4
    ]
    return finding(
        "drop", examples, best=share(c.advice.best == DROP for c in free), worse=share(worse)
    )


def _ending(choices: list[Choice], turns: list[AgeOfWar]) -> Finding:
    def would_lose(state: AgeOfWar) -> bool:
        return share_of_win(state, state.owners.index(CENTRE)) == 0

    chances = [finish(MIND.assess(s)).chances[s.mover] for s in turns if would_lose(s)]
    examples = [
        (choice, move)
        for choice in choices
        for move in _hopeful(choice)
        if share_of_win(state := _position(choice.state), read_fill(move).castle) == 0
        and len(state.open_lines(read_fill(move).castle)) == 1
    ]
    return finding("ending", examples, chance=per_cent(fmean(chances)))


def measure(games: list[Played]) -> Iterator[Finding]:
    choices = [choice for game in games for choice in game.choices]
    steps = [(_position(s.before), _position(s.after)) for g in games for s in g.match.steps]
    turns, pairs = [before for before, _ in steps if not before.rolls], list(_pairs(choices))
    plain = _mean_gain(turns, _is_plain)
    yield _keeping(pairs)
    ends = [_position(game.match.state) for game in games]
    clans = [(end, [standing(end.owners, seat).clans for seat in (0, 1)]) for end in ends]
    wins = share(end.winners() == (n.index(max(n)),) for end, n in clans if n[0] != n[1])
    examples = _against_the_odds(pairs, _completes)
    yield finding("clans", examples, gain=_mean_gain(turns, _completes), plain=plain, wins=wins)
    examples = _against_the_odds(pairs, _only_blocks)
    yield finding("block", examples, gain=_mean_gain(turns, _only_blocks), plain=plain)
    takes = [(a.owners, b.owners) for a, b in steps if a.owners != b.owners]
    yield finding(
        "steal",
        _against_the_odds([p for p in pairs if _is_plain(p.state, p.castles[0])], _is_held),
        share=share(old.count(CENTRE) == new.count(CENTRE) for old, new in takes),
        gain=_mean_gain(turns, _is_held),
        centre=_mean_gain(turns, lambda state, castle: not _is_held(state, castle)),
    )
    yield _rare_lines(pairs)
    yield _dropping(choices)
    yield _ending(choices, turns)


if __name__ == "__main__":
    run_lessons("age-of-war", "age_of_war.lessons", 1000, measure)
