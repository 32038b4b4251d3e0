"""A game's log: one line for each turn, which opens to its events."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from app.markup import Markup, h, join
from app.play.lineup import Lineup
from app.text import language_key, t
from pygame_core import Match, State
from pygame_core.match import Step

_TURNS_BESIDE_THE_BOARD = 24


def _turns(steps: Sequence[Step[State]], end: int) -> Iterator[range]:
    """The positions of each turn before `end`, newest first. News of a seat stands by itself."""
    for start in reversed(range(end)):
        pair = steps[max(0, start - 1) : start + 1]
        if not start or pair[0].before.turn != pair[1].before.turn or any(s.is_news for s in pair):
            if not all(step.is_silent for step in steps[start:end]):
                yield range(start, end)
            end = start


class Log:
    def __init__(
        self, match: Match, narrate: Callable[[str, Step[State], tuple[str, ...]], str]
    ) -> None:
        self._match, self._narrate = match, narrate
        self._written: dict[str, tuple[object, Markup]] = {}
        """By id, since the log is asked for after every event."""

    def beside_the_board(self, position: int, lineup: Lineup) -> Markup:
        turns = self._list("side", position, lineup, _TURNS_BESIDE_THE_BOARD)
        return join(h("h2", t("log.title")), turns)

    def whole(self, position: int, lineup: Lineup) -> Markup:
        return self._list("log", position, lineup, None)

    def _list(self, place: str, position: int, lineup: Lineup, most: int | None) -> Markup:
        if not position:
            return h("p.quiet", t("log.empty"))
        turns = islice(_turns(self._match.steps, position), most)
        return h("div.log", (self._turn(f"{place}-turn-{at.start}", at, lineup) for at in turns))

    def _turn(self, name: str, positions: range, lineup: Lineup) -> Markup:
        steps = self._match.steps[positions.start : positions.stop]
        source = steps, lineup, language_key()
        if name not in self._written or self._written[name][0] != source:
            self._written[name] = source, self._write(name, steps, lineup)
        return self._written[name][1]

    def _write(self, name: str, steps: Sequence[Step[State]], lineup: Lineup) -> Markup:
        game, state = self._match.game.name, steps[0].before
        told = [self._narrate(game, step, lineup.names) for step in steps if not step.is_silent]
        if steps[0].is_news:
            return h(f"p.seat-{lineup.colours[steps[0].seat]}", told[0], id=name)
        return h(
            f"details.seat-{lineup.colours[state.mover]}" if state.turn else "details",
            h("summary", told[-1] if state.turn else t("log.deal")),
            h("ol", (h("li", line) for line in told)),
            id=name,
        )
