"""What the adviser made of one game's positions, kept where that is slow to work out again."""

from collections.abc import Callable
from itertools import accumulate
from typing import Protocol

from app.clock import Routine
from app.saves import schema
from app.saves.store import fingerprint, write_object
from pygame_core import Match, State, Thinking
from pygame_core.mind import Assessment

LONGEST_TEXT = 500_000
_PATIENCE = 1.0
_POLL_SECONDS = 0.005


class TextCache(Protocol):
    """Storage apart from the saves, which may forget anything. Each release has its own."""

    def get(self, name: str, take: Callable[[str | None], None]) -> None: ...
    def put(self, name: str, text: str) -> None: ...


_chance = schema.number(0, 1)
_figures = schema.then(schema.by_name(_chance), lambda moves: tuple(moves.items()))
_read = schema.by_name(
    schema.fields(
        Assessment,
        chances=schema.each(_chance, tuple),
        moves=_figures,
        exact=schema.flag,
        draws=_figures,
        shortcuts=_figures,
    )
)


def _as_json(advice: Assessment) -> dict[str, object]:
    figures = {name: dict(getattr(advice, name)) for name in ("moves", "draws", "shortcuts")}
    return advice._asdict() | figures


def _fits(advice: Assessment, state: State) -> bool:
    moves = {move for move, _ in advice.moves}
    return len(advice.chances) == state.players and moves == set(state.legal())


def name_of(match: Match) -> str:
    header = match.header
    return f"{header.game}-{fingerprint(repr((header.id, header.seed, header.options)))}"


class Judgements:
    """Each goes by the events that led to it, so undo and other tabs cannot mix them up."""

    def __init__(self, match: Match, cache: TextCache | None) -> None:
        self.name, self._cache = name_of(match), cache
        self._known: dict[str, Assessment] = {}
        self._has_news = False
        self._is_fetching = cache is not None
        if cache is not None:
            cache.get(self.name, self._arrived)

    def _arrived(self, text: str | None) -> None:
        kept = schema.parse(_read, text) if text and len(text) <= LONGEST_TEXT else None
        self._known, self._is_fetching = (kept or {}) | self._known, False

    def fetched(self) -> Routine[None]:
        for _ in range(round(_PATIENCE / _POLL_SECONDS)):
            if self._is_fetching:
                yield _POLL_SECONDS

    def keys(self, match: Match) -> list[str]:
        """One for the start, and one for the position after each event."""
        return list(
            accumulate(match.events, lambda key, event: fingerprint(key + event), initial=self.name)
        )

    def of(self, match: Match, position: int, key: str) -> Thinking[Assessment]:
        state, advice = match.state_at(position), self._known.get(key)
        if advice is None or not _fits(advice, state):
            advice = self._known[key] = yield from match.game.mind().assess(state)
            self._has_news = True
        return advice

    def lacks(self, key: str) -> bool:
        return key not in self._known

    def keep(self, keys: list[str]) -> None:
        if self._cache is not None and self._has_news:
            known = {key: _as_json(self._known[key]) for key in keys if key in self._known}
            self._cache.put(self.name, write_object(known))
            self._has_news = False
