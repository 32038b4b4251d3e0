"""Saves of version 1, as those of today. Nothing else knows what they lacked."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.saves import schema
from app.saves.participation import PARTICIPATION, Origin, Participation, default_named, roles_at
from pygame_core import Match, Refusal
from pygame_core.link import read_saved, write_saved
from pygame_core.seating import HANDOVER, RESIGN

_IMPORTED_SLOT = re.compile("r[0-9a-f]{8}")
_SEATS = schema.each(schema.whole(), list)
_WORDS = schema.each(schema.text(), list)
# The rooms of that day are gone, and so its online games go on by link.
_PART = schema.then(
    schema.where(dict), lambda part: PARTICIPATION({k: v for k, v in part.items() if k != "online"})
)


def needs_replay(text: str) -> bool:
    """Only a game's code tells its terms, and for release 1.0.0 whether it is a fork."""
    return not re.search('"terms":"[a-z]', text)


def migrated(slot: str, stored: dict[str, Any], may_replay: bool) -> dict[str, Any]:
    """Raises `Misfit`."""
    part = schema.or_else(schema.nullable(_PART), None)(stored.get("part"))
    bots = _WORDS(stored.get("bots"))
    if part is None or not part.fits(bots):
        part = _likely_participation(slot, stored.get, bots)
    # People called Captain or Master were taken for unnamed.
    unnamed = default_named(zip(_WORDS(stored.get("names")), bots, strict=False))
    part = part._replace(unnamed=part.unnamed & unnamed)
    if may_replay and "part" not in stored and _has_reseed(schema.text()(stored.get("code"))):
        part = part._replace(origin=Origin.FORK)
    return stored | _with_departures(stored) | {"version": 2, "participation": schema.as_json(part)}


def _with_departures(stored: dict[str, Any]) -> dict[str, Any]:
    """The fields that change as those who left an online game become events of it."""
    try:
        left = _WORDS(stored["part"]["online"]["left"])
    except (KeyError, TypeError):
        return {}
    if not any(left):
        return {}
    try:
        match = _departed(read_saved(schema.text()(stored.get("code"))), left)
    except Refusal:
        raise schema.Misfit from None
    absences = dict(match.seating.absences)
    return {
        "code": write_saved(match),
        "winners": list(match.winners),
        "absences": [absences.get(seat, "") for seat in range(len(left))],
    }


def _departed(old: Match, left: list[str]) -> Match:
    """A save did not say when they left, so it is as late as can be."""
    end = len(old.steps)
    match = old.copy(end - 1 if old.over else end)
    for number, how in sorted(enumerate(left, 1), key=lambda each: each[1] == "resigned"):
        if how and not match.over:
            match.play(f"{RESIGN} {number}" if how == "resigned" else f"{HANDOVER} {number} {how}")
    if old.over and not match.over:
        match.append(old.steps[-1].event)
    match.annotate({end: "", len(match.steps): old.notes[end]} if end in old.notes else {})
    return match


def _likely_participation(slot: str, field: Callable[[str], Any], bots: list[str]) -> Participation:
    mine, by_link = _SEATS(field("mine")), schema.flag(field("by_link"))
    if max(mine, default=0) >= len(bots):
        raise schema.Misfit
    if by_link:
        origin = Origin.INVITED
    elif not mine or _IMPORTED_SLOT.fullmatch(slot):
        origin = Origin.IMPORTED
    else:
        origin = Origin.DAILY if field("daily") else Origin.OWN
    return Participation(origin, roles_at(bots, mine, by_link), frozenset(range(len(bots))))


def _has_reseed(code: str) -> bool:
    with suppress(Refusal):
        return any(step.is_reseed for step in read_saved(code).steps)
    return False
