"""How the enemy makes the worse of two marches pay, as events that a board can play out."""

from collections.abc import Mapping, Sequence

from pygame_core.mind import Reason, Thinking
from pygame_core.to_war.bots import replies
from pygame_core.to_war.bots.mind import CAPTAIN_NODES, MIND
from pygame_core.to_war.field import CELLS
from pygame_core.to_war.rules import ToWar, path_of, spell_route

Claims = Mapping[str, Mapping[str, str | int]]
"""What a comparison says of one march: the fields, by code."""


def punishment(
    state: ToWar, better: str, worse: str, said: Sequence[Reason]
) -> Thinking[tuple[str, ...]]:
    """The events after `worse`. Where `said` names what the enemy can do, they do just that."""
    after, route = state.apply(worse), spell_route(path_of(worse))
    claims = {why.code: why.fields for why in said if why.fields.get("route") == route}
    if after.over:
        return ()
    if replies.can_break_through(after, after.mover):
        return _breakthrough(after)
    if "tw_last_count" in claims:
        return (yield from replies.best_line(after))
    for code, fields in claims.items():
        if code.startswith("tw_reply_"):
            card = claims.get("tw_draws", {}).get("enemy")
            unit = next(u for u in after.reserves[after.mover] if card in (None, u.called))
            line = f"draw {unit.name}", " ".join(["march", *str(fields["reply"]).split("–")])
            return line + (yield from replies.best_line(replies.played(after, line)))
    line = yield from _most_telling(after, state.apply(better), claims)
    return line + (yield from _forced_end(replies.played(after, line)))


def _breakthrough(state: ToWar) -> tuple[str, str]:
    drawn, _ = next(replies.draws(state))
    marches = (move for move in drawn.legal() if drawn.outcome(path_of(move)).result == "breaks")
    return replies.draw_of(drawn), min(marches, key=len)


def _most_telling(after: ToWar, spared: ToWar, claims: Claims) -> Thinking[tuple[str, str]]:
    """A card that is strong for the enemy, and more so for the worse march, and its best use."""
    options = []
    for drawn, _ in replies.draws(after):
        draw = replies.draw_of(drawn)
        chances = dict((yield from MIND.choose(drawn, CAPTAIN_NODES)).moves)
        for move in sorted(drawn.legal(), key=lambda move: -chances.get(move, 0.0)):
            if (yield from _bears_out(drawn, move, claims)):
                chance, otherwise = chances.get(move, 0.0), 0.0
                if not spared.over:
                    advice = yield from MIND.choose(spared.apply(draw), CAPTAIN_NODES)
                    otherwise = advice.chances[after.mover]
                options.append((chance + (chance - otherwise), (draw, move)))
                break
    return max(options)[-1]


def _bears_out(drawn: ToWar, move: str, claims: Claims) -> Thinking[bool]:
    yield
    if "tw_lost" in claims or "tw_may_lose" in claims:
        return (yield from _is_unstoppable(drawn.apply(move)))
    if hanging := claims.get("tw_hangs") or claims.get("tw_may_hang"):
        path = path_of(move)
        is_taken = CELLS[path[-1]] == hanging["cell"] and drawn.outcome(path).result == "wins"
        return is_taken and not replies.can_break_through(drawn.apply(move), 1 - drawn.mover)
    return True


def _is_unstoppable(state: ToWar) -> Thinking[bool]:
    """Whether the mover faces a breakthrough that no card stops."""
    is_threatened = replies.can_break_through(state, 1 - state.mover)
    return is_threatened and not (yield from replies.parries(state))


def _forced_end(state: ToWar) -> Thinking[tuple[str, ...]]:
    """A vain defence and the breakthrough, if it cannot be stopped."""
    if not (yield from _is_unstoppable(state)):
        return ()
    drawn, _ = next(replies.draws(state))
    line = replies.draw_of(drawn), (yield from MIND.choose(drawn, 0)).best
    return line + _breakthrough(replies.played(state, line))
