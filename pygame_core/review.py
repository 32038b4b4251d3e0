"""A game's account: what each decision cost, and what each roll or draw gave."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from pygame_core.game import Game
from pygame_core.match import Match, Step
from pygame_core.mind import Assessment, Thinking
from pygame_core.seating import Seating
from pygame_core.state import State

NEAR_BEST = 0.01
"""A move that costs no more than this is as good as the best."""
_AS_BEST = 0.0005
_LARGEST_STAKE = 0.1
"""So that finding one obvious move cannot make up for a game of poor ones."""

Grade = Literal["best", "good", "slip", "mistake", "blunder"]


def is_blunder(cost: float, exact: bool) -> bool:
    """An estimate gets the benefit of the doubt."""
    return cost > (0.03 if exact else 0.06)


def grade(cost: float, exact: bool) -> Grade:
    if cost <= NEAR_BEST:
        return "best" if cost < _AS_BEST else "good"
    if is_blunder(cost, exact):
        return "blunder"
    return "mistake" if cost > (0.02 if exact else 0.03) else "slip"


class Decision(NamedTuple):
    position: int
    """How many events came before it."""
    seat: int
    move: str
    best: str
    cost: float
    stake: float = 0.0
    """What a move picked at random would cost on average, up to a limit."""
    exact: bool = False

    @property
    def grade(self) -> Grade:
        return grade(self.cost, self.exact)


def weigh(position: int, seat: int, move: str, advice: Assessment) -> Decision:
    mean = sum(chance for _, chance in advice.moves) / len(advice.moves)
    stake = min(max(advice.moves[0][1] - mean, 0.0), _LARGEST_STAKE)
    return Decision(position, seat, move, advice.best, advice.cost(move), stake, advice.exact)


def accuracy(decisions: Iterable[Decision]) -> float:
    """The share of what was at stake that was kept: 100 is flawless, and 0 no better than chance.

    Nothing is at stake in a forced move, among equal moves or in a decided game.
    """
    cost = stake = 0.0
    for decision in decisions:
        cost, stake = cost + decision.cost, stake + decision.stake
    return 100 * max(0.0, 1 - cost / max(stake, NEAR_BEST))


class Account(NamedTuple):
    """One player's result less starting chance = luck - cost + others + skipped + error."""

    luck: float
    cost: float
    others: float
    """What the other players' luck and mistakes did to this one's chance."""
    skipped: float
    """What changed in turns whose dice nobody entered, by leaving, and by a stand-in's moves."""
    error: float
    """What the estimates could not explain; 0 where they are exact."""


class Review(NamedTuple):
    chances: tuple[tuple[float, ...], ...]
    """Every player's chance to win at the start, and after each event.

    After a move it is that move's figure. What a second search makes of the position is `error`,
    and shows together with the luck of the next roll or draw.
    """
    decisions: tuple[Decision, ...]
    """Those that had a choice."""
    luck: tuple[tuple[int, int, float], ...]
    """(position, seat, luck) for each roll, deal and draw."""
    accounts: tuple[Account, ...]
    exact: bool

    def accuracy(self, seat: int) -> float:
        return accuracy(decision for decision in self.decisions if decision.seat == seat)

    def worst(self, seats: set[int], count: int) -> list[Decision]:
        """The costliest real mistakes of these players, costliest first."""
        mistakes = [d for d in self.decisions if d.seat in seats and d.cost > NEAR_BEST]
        return sorted(mistakes, key=lambda decision: -decision.cost)[:count]

    def correction(self, position: int) -> float:
        """The part of a roll's or draw's change in its player's chance that was not luck."""
        for at, seat, luck in self.luck:
            if at == position:
                return self.chances[at + 1][seat] - self.chances[at][seat] - luck
        return 0.0

    def turning_points(self, count: int) -> list[int]:
        """The positions of the events that moved the chances most, in the order of play."""
        swings = [
            max(abs(after - before) for before, after in zip(*pair, strict=True))
            for pair in zip(self.chances, self.chances[1:], strict=False)
        ]
        # A corrected estimate is nothing that happened in the game.
        for decision in self.decisions:
            swings[decision.position] = decision.cost
        for at, seat, luck in self.luck:
            change = self.chances[at + 1][seat] - self.chances[at][seat]
            swings[at] = min(abs(change), abs(luck)) if change * luck > 0 else 0.0
        largest = sorted(range(len(swings)), key=lambda position: -swings[position])[:count]
        return sorted(position for position in largest if swings[position] > NEAR_BEST)


def among_those_left(advice: Assessment, game: Game, state: State, seating: Seating) -> Assessment:
    """A board's assessment, with the chances of seats that are out shared among the others."""
    out = seating.out
    if not out:
        return advice
    seats = range(state.players)
    if winners := seating.winners(game, state):
        return Assessment(tuple((seat in winners) / len(winners) for seat in seats), (), True)
    left = sum(advice.chances[seat] for seat in seats if seat not in out)

    def scaled(seat: int, chance: float) -> float:
        if seat in out:
            return 0.0
        return chance / left if left else 1 / (state.players - len(out))

    moves = tuple((move, scaled(state.mover, chance)) for move, chance in advice.moves)
    return Assessment(tuple(map(scaled, seats, advice.chances)), moves, False)


def review(
    match: Match,
    progress: Callable[[float], None] = lambda _: None,
    judge: Callable[[int], Thinking[Assessment]] | None = None,
    graded: Callable[[Decision], None] = lambda _: None,
) -> Thinking[Review]:
    """`judge` assesses the position after so many events. `graded` hears of each decision early."""
    steps, mind = list(match.steps), match.game.mind()
    judge = judge or (lambda position: mind.assess(match.state_at(position)))
    found: dict[int, Assessment] = {}
    decisions = {at for at, step in enumerate(steps) if _is_decision(step)}
    # The first grade waits for nothing else.
    for position in dict.fromkeys([*sorted(decisions)[:1], *range(len(steps) + 1)]):
        if found:
            progress(len(found) / (len(steps) + 1))
        is_unchanged = position - 1 in found and steps[position - 1].is_aside
        found[position] = found[position - 1] if is_unchanged else (yield from judge(position))
        if position in decisions and not steps[position].seating.out:
            step = steps[position]
            graded(weigh(position, step.before.mover, step.event, found[position]))
        yield
    judged = [found[0]]
    for position, step in enumerate(steps, 1):
        judged.append(among_those_left(found[position], match.game, step.after, step.seating))
    return (yield from _tally(steps, judged))


def _is_decision(step: Step[State]) -> bool:
    is_own = step.is_move and not step.seating.bot_for(step.before.mover)
    return is_own and len(step.before.legal()) > 1


def _stated(steps: list[Step[State]], judged: list[Assessment]) -> tuple[tuple[float, ...], ...]:
    chances = [judged[0].chances]
    for step, before, after in zip(steps, judged, judged[1:], strict=False):
        if step.is_aside and after == before:
            chances.append(chances[-1])
        elif step.after.over:
            chances.append(after.chances)
        else:
            chances.append(before.after(step.event, step.before.mover, after).chances)
    return tuple(chances)


def _tally(steps: list[Step[State]], judged: list[Assessment]) -> Thinking[Review]:
    players, stated = len(judged[0].chances), _stated(steps, judged)
    # The sums must lead to the last figure that is shown, even if a move has left it.
    last = len(steps)
    while last and steps[last - 1].is_aside and stated[last - 1] == stated[-1]:
        last -= 1
    judged = judged[:last] + [each._replace(chances=stated[-1]) for each in judged[last:]]
    sums = [dict.fromkeys(Account._fields, 0.0) for _ in range(players)]
    decisions, luck = [], []
    for position, step in enumerate(steps):
        yield
        before, after = judged[position], judged[position + 1]
        changes = [new - old for old, new in zip(before.chances, after.chances, strict=True)]
        mover, error = step.before.mover, 0.0
        if step.is_shortcut or step.is_aside or (step.is_move and step.seating.bot_for(mover)):
            for seat, change in enumerate(changes):
                sums[seat]["skipped"] += change
            continue
        if step.is_chance:
            luck.append((position, mover, changes[mover]))
            sums[mover]["luck"] += changes[mover]
        else:
            cost = before.cost(step.event)
            if len(before.moves) > 1:
                decisions.append(weigh(position, mover, step.event, before))
            error = changes[mover] + cost
            sums[mover]["cost"] += cost
            sums[mover]["error"] += error
        for seat, change in enumerate(changes):
            if seat != mover:
                sums[seat]["error"] -= error / (players - 1)
                sums[seat]["others"] += change + error / (players - 1)
    return Review(
        stated,
        tuple(decisions),
        tuple(luck),
        tuple(Account(**account) for account in sums),
        all(assessment.exact for assessment in judged),
    )
