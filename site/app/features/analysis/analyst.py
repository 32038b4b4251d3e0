"""What the mind makes of the positions of an analysis, worked out between frames."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from app.clock import Routine
from app.features.analysis.lines import Node
from app.play.minds import WHILE_ADVICE_WAITS, Minds
from pygame_core import Match, Refusal, State
from pygame_core.game import Game
from pygame_core.mind import Assessment, Thinking, both_chances
from pygame_core.review import Grade, grade
from pygame_core.teacher import Outlook, Prospect

_MOST_REMEMBERED = 2000
_MISTAKES = ("mistake", "blunder")
_PLAIN_GAP = 0.05


class Findings(NamedTuple):
    """About one position, so far."""

    advice: Assessment | None = None
    outlook: Outlook = Outlook()
    is_complete: bool = False
    """Whether the outlook is."""


class Analyst:
    def __init__(self, minds: Minds, match: Match, on_news: Callable[[], None]) -> None:
        self._minds, self._match, self._on_news = minds, match, on_news
        self._findings: dict[State, Findings] = {}
        self._lacked: str | None = None

    def findings(self, state: State) -> Findings:
        return self._findings.get(state, Findings())

    def stated(self, node: Node) -> Assessment | None:
        """A position's chances, which agree with the figure of the move that led there."""
        own = self.findings(node.state).advice
        if own is None or own.moves or node.parent is None or not _has_figures(node.parent.state):
            return own
        before = self.findings(node.parent.state).advice
        return before and before.after(node.event, node.parent.state.mover, own)

    def chances_by_card(self, node: Node) -> tuple[float, ...]:
        """The mean over the cards that may come, where it is plainly not what is stated.

        A move is searched among the likely replies only, and a card among all its marches.
        """
        stated, (_, outlook, is_complete) = self.stated(node), self.findings(node.state)
        cards = [prospect for prospect in outlook.prospects if prospect.move]
        if not (stated and cards and is_complete):
            return ()
        mean = both_chances(node.state.mover, sum(card.odds * card.chance for card in cards))
        return mean if abs(mean[0] - stated.chances[0]) > _PLAIN_GAP else ()

    def grade(self, node: Node) -> Grade | None:
        """Of the decision that led there, once it has been weighed."""
        advice = self.findings(node.parent.state).advice if node.parent else None
        if advice is None or len(advice.moves) < 2:
            return None
        return grade(advice.cost(node.event), advice.exact)

    def study(self, node: Node) -> Routine[None]:
        """The chances and moves first, then the move that led here, then what may come."""
        state = node.state
        yield from self._assess(state)
        self._on_news()
        if (
            node.parent
            and not self.findings(node.parent.state).advice
            and _has_figures(node.parent.state)
        ):
            yield from self._assess(node.parent.state)
            self._on_news()
        if state.chance_due and not state.over and not self.findings(state).is_complete:
            yield from self._look_out(state)

    def _look_out(self, state: State) -> Routine[None]:
        teacher = self._match.game.teacher
        found: list[Prospect] = []

        def hear(prospect: Prospect) -> None:
            found.append(prospect)
            self._note(state, Outlook(tuple(found)), is_complete=False)

        outlook = Outlook()
        if teacher:
            outlook = yield from self._telling(teacher().outlook(state, hear), found)
        self._note(state, outlook, is_complete=True)
        self._on_news()

    def _telling(self, thinking: Thinking[Outlook], found: list[Prospect]) -> Routine[Outlook]:
        """Tells of new prospects only at a pause, since a dozen may be found at once."""
        told = 0
        while True:
            try:
                next(thinking)
            except StopIteration as stop:
                outlook: Outlook = stop.value
                return outlook
            if len(found) > told:
                told = len(found)
                self._on_news()
            yield None

    def first_mistake(self, nodes: Iterable[Node]) -> Routine[Node | None]:
        """The first of these that a mistake or a blunder led to."""
        for node in nodes:
            if node.parent and _is_decision(node.parent.state):
                yield from self._assess(node.parent.state)
                if self.grade(node) in _MISTAKES:
                    return node
            yield None
        return None

    def _assess(self, state: State) -> Routine[None]:
        mind = yield from self._minds.ready(self._match, WHILE_ADVICE_WAITS)
        lacks = mind.missing_data(self._match.start)
        # Estimates give way once the data has come.
        if lacks != self._lacked or len(self._findings) > _MOST_REMEMBERED:
            self._findings, self._lacked = {}, lacks
        if state not in self._findings:
            advice = yield from mind.assess(state)
            self._findings[state] = Findings(advice)

    def _note(self, state: State, outlook: Outlook, is_complete: bool) -> None:
        self._findings[state] = Findings(self.findings(state).advice, outlook, is_complete)


def _has_figures(state: State) -> bool:
    return bool(state.legal() or state.shortcuts())


def _is_decision(state: State) -> bool:
    return len(state.legal()) > 1


def event_for(game: Game, state: State, prospect: Prospect | None) -> str | None:
    """The one event that brings a prospect about, or that brings none; there may be no such."""
    if prospect is None:
        return next((event for event in state.shortcuts() if " " not in event), None)
    for verb in game.verbs:
        with suppress(Refusal):
            event = game.spell_event(f"{verb} {prospect.name.lower()}")
            state.apply(event)
            return event
    return None
