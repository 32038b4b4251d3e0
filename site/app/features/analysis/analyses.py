"""What an analysis address names, and keeping the lines of an analysis."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from app.features.analysis.lines import Lines, Node
from app.features.analysis.stored import ANALYSIS_PREFIX, StoredAnalysis, read_analysis
from app.play.starting.new_games import Entrant, quick_game, seats_for
from app.saves.note_edits import shown
from app.saves.store import PREFIX, Store, fingerprint, read_object, write_object
from pygame_core import Match, Refusal
from pygame_core.notes import LONGEST_NOTE, clean_note

KEPT = "kept-"
"""Before the name of a stored analysis, in an address."""
_PLACE_PREFIX = PREFIX + "analysis-at."
_START = "0"
_AT = re.compile("at-([0-9]{1,6})-(.*)", re.DOTALL)


class Request(NamedTuple):
    subject: str
    """A game's name, a save's slot or a game's fragment."""
    position: int | None

    @classmethod
    def read(cls, rest: str) -> "Request":
        """From what follows `analyse-`."""
        parts = _AT.fullmatch(rest)
        return cls(parts[2], int(parts[1])) if parts else cls(rest, None)


def empty_board(game: str) -> Match:
    """Two unnamed players, in a set-up that a quick game might have."""
    header = quick_game(game, "", "master").match.header
    return Match(header._replace(seats=seats_for([Entrant(), Entrant()]), seed=None, id=None))


class _Tree(NamedTuple):
    """Lines in the terms of a `StoredAnalysis`."""

    game_steps: list[str]
    side_steps: list[str]
    notes: dict[str, str]
    at: str


def _tree(lines: Lines) -> _Tree:
    """Of the game's own steps, those that side lines hang from: they may be undone later."""
    places, steps = {lines.start: _START}, {}
    for node in lines.nodes():
        if node.parent:
            steps[node] = f"step {places[node.parent]} {node.event}"
            places[node] = fingerprint(steps[node])
    side = [node for node in steps if not node.in_game]
    forks = [node for node in steps if any(not child.in_game for child in node.children)]
    last = next((node for node in reversed(forks) if node.in_game), lines.start)
    return _Tree(
        [steps[node] for node in last.back() if node.parent][::-1],
        [steps[node] for node in side],
        {places[node]: node.note for node in side if node.note},
        places[lines.at],
    )


def _by_place(stored: StoredAnalysis | None, kind: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for item in stored.items if stored else ():
        match item.split(" ", 2):
            case word, place, rest if word == kind:
                found.setdefault(place, []).append(rest)
    return found


class AnalysisKeeper:
    """Stores only what this tab changes, so that what other tabs have done stays."""

    def __init__(self, store: Store, drafts: Store, name: str, lines: Lines) -> None:
        self._store, self._drafts, self._name, self._lines = store, drafts, name, lines
        self._key, self._seen = ANALYSIS_PREFIX + name, _tree(lines)

    @property
    def is_unsaved(self) -> bool:
        return self._key in self._store.unsaved or bool(self._drafts.unsaved)

    def restore(self) -> Node | None:
        """Adds the stored side lines, and returns the position that was on show."""
        lines, stored = self._lines, read_analysis(self._store.get(self._key))
        steps, notes = _by_place(stored, "step"), _by_place(stored, "note")
        nodes, waiting = {_START: lines.start}, [_START]
        while waiting:
            node = nodes[place := waiting.pop()]
            own = [child.event for child in node.children]
            for event in dict.fromkeys([*own, *steps.get(place, ())]):
                after = fingerprint(f"step {place} {event}")
                if after not in nodes and (child := lines.step_from(node, event)):
                    nodes[after] = child
                    waiting.append(after)
            if place in notes and not node.in_game:
                with suppress(Refusal):
                    node.note = clean_note(shown(notes[place])[:LONGEST_NOTE])
        self._seen = _tree(lines)
        at = self._drafts.get(_PLACE_PREFIX + self._name) or (stored.at if stored else "")
        return self._from_version_0() or nodes.get(at)

    def _from_version_0(self) -> Node | None:
        """Release 1.1.0 kept analyses in the tab, which an update does not close."""
        key = PREFIX + "analyses"
        kept = read_object(self._drafts.get(key))
        if self._name not in kept:
            return None
        at = self._lines.restore(kept.pop(self._name))
        self._drafts.set(key, write_object(kept))
        return at

    def keep(self, about: Callable[[], StoredAnalysis]) -> None:
        """`about` gives its heading. One without side lines is not stored."""
        old, new = self._seen, _tree(self._lines)
        self._seen = new
        self._drafts.set(_PLACE_PREFIX + self._name, new.at)
        if (old.side_steps, old.notes) == (new.side_steps, new.notes):
            return
        text = self._store.get(self._key)
        stored = read_analysis(text)
        if text and not stored:
            self._store.set(f"{self._key}x{fingerprint(text)}", text)
        before, after = set(old.side_steps), set(new.side_steps)
        # All of them, if another tab has deleted the analysis.
        added = [*new.game_steps, *(s for s in new.side_steps if not stored or s not in before)]
        erased, wordings = [*(before - after)], _by_place(stored, "note")
        for place in {*old.notes, *new.notes}:
            if (seen := old.notes.get(place, "")) != new.notes.get(place, "") or not stored:
                known = (
                    w for w in wordings.get(place, ()) if {*w.split("\n")} <= {*seen.split("\n")}
                )
                erased += (f"note {place} {wording}" for wording in known)
                added += [f"note {place} {new.notes[place]}"] if place in new.notes else []
        heading = about()._replace(at=new.at)
        whole = heading._replace(items=stored.items, counts=stored.counts) if stored else heading
        self._store.set(self._key, whole.edited(added, erased).text())
