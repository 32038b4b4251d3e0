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
    """The positions of each turn before `end`, newest first."""
    for start in reversed(range(end)):
        if not start or steps[start - 1].before.turn != steps[start].before.turn:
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
            told = [self._narrate(self._match.game.name, step, lineup.names) for step in steps]
            state = steps[0].before
            self._written[name] = (
                source,
                h(
                    f"details.seat-{lineup.colours[state.mover]}" if state.turn else "details",
                    h("summary", told[-1] if state.turn else t("log.deal")),
                    h("ol", (h("li", line) for line in told)),
                    id=name,
                ),
            )
        return self._written[name][1]
