"""To War!'s bots and adviser."""

from pygame_core.game import State, shares
from pygame_core.mind import Assessment, Bot, Mind, Reason, Thinking, random_bot
from pygame_core.to_war import reasons
from pygame_core.to_war.plain import plain_bot, plain_value
from pygame_core.to_war.rules import ToWar


class ToWarMind:
    def bot(self, name: str) -> Bot:
        return random_bot if name == "random" else plain_bot

    def assess(self, state: State, quick: bool = False) -> Thinking[Assessment]:
        assert isinstance(state, ToWar)
        if state.over:
            return Assessment(shares(state), (), True)
        moves = []
        for move in state.legal():
            moves.append((move, (1 + (yield from plain_value(state.apply(move)))) / 2))
        moves.sort(key=lambda pair: -pair[1])
        chance = 0.5
        if moves:
            chance = moves[0][1]
        elif state.turn:
            chance = (1 - (yield from plain_value(state))) / 2
        chances = (1 - chance, chance) if state.mover else (chance, 1 - chance)
        return Assessment(chances, tuple(moves), False)

    def reason(self, state: State, move: str) -> Reason:
        assert isinstance(state, ToWar)
        return reasons.reason(state, move)

    def missing_data(self, state: State) -> str | None:
        return None

    def load(self, name: str, data: bytes) -> Thinking[None]:
        raise ValueError(f"To War! has no data file named {name}")


MIND: Mind = ToWarMind()
