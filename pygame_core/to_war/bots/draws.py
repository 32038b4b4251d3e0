"""Which solved marches end in a draw. A chance of 50% may also be a win or a loss, by the card."""

from pygame_core.mind import Assessment, Thinking
from pygame_core.to_war.bots import endgame, replies
from pygame_core.to_war.bots.analysis import analyse
from pygame_core.to_war.bots.network import Network
from pygame_core.to_war.rules import ToWar


def draw_odds(
    state: ToWar, network: Network, advice: Assessment, nodes: int
) -> Thinking[tuple[tuple[str, float], ...]]:
    """`Assessment.draws` for exact advice, which a search of so many nodes found."""
    known: dict[ToWar, float] = {}

    def odds_after(drawn: ToWar, move: str, chance: float) -> Thinking[float]:
        if chance in (0, 1):
            return 0.0
        if drawn.turn >= endgame.FIRST_TURN:
            return 1.0
        after = drawn.apply(move)
        if after not in known:
            total = 0.0
            for reply, copies in replies.draws(after):
                total += copies * (yield from odds_with_best_play(reply))
            known[after] = total / len(after.reserves[after.mover])
        return known[after]

    def odds_with_best_play(drawn: ToWar) -> Thinking[float]:
        """The least among equal marches, so that no draw is promised that a player may avoid."""
        is_late = drawn.turn >= endgame.FIRST_TURN
        found = (yield from analyse(drawn, network, 0 if is_late else nodes)).assessment
        if is_late:
            found = yield from endgame.solve(drawn, network, found)
        least = float(found.exact)
        for move, chance in found.moves:
            if least and chance == found.moves[0][1]:
                least = min(least, (yield from odds_after(drawn, move, chance)))
        return least

    drawing = []
    for move, chance in advice.moves:
        if odds := (yield from odds_after(state, move, chance)):
            drawing.append((move, odds))
    return tuple(drawing)
