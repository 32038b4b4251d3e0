"""Events inside a link. Every number here is part of a link version: never edit one."""

from collections.abc import Sequence
from functools import lru_cache

from pygame_core import seating
from pygame_core.chance import seeded_event
from pygame_core.link_text import read_text, text_symbols
from pygame_core.match import RESEED, Match, Step
from pygame_core.range_coder import Symbol, Unpacker, number, rarely
from pygame_core.seals import REVEAL, SEAL, VALUE_BYTES, hashed
from pygame_core.state import State

MOST_EVENTS = {1: 4000, 2: 10_000}
"""By version."""
_EVENT_COUNTS = {1: 5001, 2: 1 << 16}
_UNUSUAL_RARITY = 256
_WRITTEN, _SHORTCUT = "written", "shortcut"
_UNUSUAL = {
    1: (RESEED, _WRITTEN, _SHORTCUT),
    2: (RESEED, _WRITTEN, _SHORTCUT, SEAL, REVEAL, *seating.VERBS),
}
_USUAL = rarely(False, _UNUSUAL_RARITY)


def fits_version_1(match: Match) -> bool:
    has_new_events = any(step.is_aside and not step.is_reseed for step in match.steps)
    return not (match.header.sealed or has_new_events or len(match.steps) > MOST_EVENTS[1])


def event_symbols(match: Match, version: int) -> list[Symbol]:
    symbols = [number(len(match.steps), _EVENT_COUNTS[version])]
    chains, so_far = _chains(match.steps), match.copy(0)
    for position, step in enumerate(match.steps):
        if not step.is_aside:
            symbols += _board_symbols(step, so_far.turn_seed if step.is_chance else None, version)
        elif step.verb == REVEAL and so_far.value_due and step.seat == so_far.roller:
            symbols.append(_USUAL)
        else:
            symbols += _aside_symbols(step, chains.get(position, ()), version)
        so_far.steps.append(step)
    return symbols


def _chains(steps: Sequence[Step[State]]) -> dict[int, list[str]]:
    """The published values of each chain, by the position of its seal."""
    chains: dict[int, list[str]] = {}
    current: dict[int, list[str]] = {}
    for position, step in enumerate(steps):
        if step.event.startswith((SEAL, REVEAL)):
            if step.verb == SEAL:
                chains[position] = current[step.seat] = []
            current[step.seat].append(step.event.rpartition(" ")[2])
    return chains


def _aside_symbols(step: Step[State], chain: Sequence[str], version: int) -> list[Symbol]:
    symbols = [*_unusual(step.verb, version)]
    if step.is_reseed:
        return symbols + text_symbols(str(step.seed), version)
    symbols.append(number(step.seat, step.before.players))
    if step.verb == seating.HANDOVER:
        symbols += text_symbols(step.event.rpartition(" ")[2], version)
    if chain:
        # The earlier values follow from the latest by hashing.
        symbols.append(number(len(chain) - 1, _EVENT_COUNTS[version]))
        symbols += [number(byte, 256) for byte in bytes.fromhex(chain[-1])]
    return symbols


# A game is saved after every event; the cache spares working out the earlier ones again.
@lru_cache(maxsize=1500)
def _board_symbols(step: Step[State], seed: int | None, version: int) -> tuple[Symbol, ...]:
    state, event = step.before, step.event
    if step.is_shortcut:
        return (*_unusual(_SHORTCUT, version), _one_of(state.shortcuts(), event))
    if step.is_move:
        return _USUAL, _one_of(state.legal(), event)
    if seed is not None and event == seeded_event(state, seed):
        return (_USUAL,)
    picks = [number(*pick) for pick in state.picks(event)]
    is_real = step.seed is None and step.seals is None
    return (_USUAL, *picks) if is_real else (*_unusual(_WRITTEN, version), *picks)


def _unusual(kind: str, version: int) -> tuple[Symbol, Symbol]:
    return rarely(True, _UNUSUAL_RARITY), _one_of(_UNUSUAL[version], kind)


def _one_of(choices: Sequence[str], choice: str) -> Symbol:
    return number(choices.index(choice), len(choices))


class EventReader:
    """Plays a link's events into a match. Raises `ValueError` at what cannot have been written."""

    def __init__(self, source: Unpacker, match: Match, version: int) -> None:
        self._source, self._match, self._version = source, match, version
        self._unrevealed: dict[int, list[str]] = {}
        self._room = MOST_EVENTS[version]
        """For values, so that a damaged link cannot ask for endless hashing."""

    def read(self) -> None:
        events = self._source.number(_EVENT_COUNTS[self._version])
        if events > MOST_EVENTS[self._version]:
            raise ValueError("no link has so many events")
        for _ in range(events):
            self._read_event()
        if any(self._unrevealed.values()):
            raise ValueError("a value was never revealed")

    def _read_event(self) -> None:
        source, match, state = self._source, self._match, self._match.state
        kind = self._one_of(_UNUSUAL[self._version]) if source.is_rare(_UNUSUAL_RARITY) else None
        if kind == RESEED:
            match.play(f"{RESEED} {read_text(source, self._version)}")
        elif kind not in (None, _WRITTEN, _SHORTCUT):
            self._read_aside(kind or "", source.number(state.players))
        elif not state.chance_due or kind == _SHORTCUT:
            match.append(self._one_of(state.legal() if kind is None else state.shortcuts()))
        elif kind == _WRITTEN or (match.seed is None and match.seals is None):
            match.append(state.chance(source.number))
        elif match.value_due:
            self._read_aside(REVEAL, match.roller)
        else:
            match.play_chance()

    def _read_aside(self, verb: str, seat: int) -> None:
        event = f"{verb} {seat + 1}"
        if verb == seating.HANDOVER:
            self._match.play(f"{event} {read_text(self._source, self._version)}")
        elif verb in seating.VERBS:
            self._match.append(event)
        else:
            if verb == SEAL:
                self._read_chain(seat)
            if not self._unrevealed.get(seat):
                raise ValueError("the chain has no more values")
            self._match.append(f"{event} {self._unrevealed[seat].pop()}")

    def _read_chain(self, seat: int) -> None:
        reveals = self._source.number(_EVENT_COUNTS[self._version])
        self._room -= reveals
        if self._room < 0 or self._unrevealed.get(seat):
            raise ValueError("no chain is so long")
        values = [bytes(self._source.number(256) for _ in range(VALUE_BYTES)).hex()]
        for _ in range(reveals):
            values.append(hashed(values[-1]))
        self._unrevealed[seat] = values

    def _one_of(self, choices: Sequence[str]) -> str:
        if not choices:
            raise ValueError("no such event can come here")
        return choices[self._source.number(len(choices))]
