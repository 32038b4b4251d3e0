"""An online game as far as it was played in this browser, until that part is signed.

A save can be deleted, or replaced from a link or a file. This cannot, and is in no backup. So no
turn is played again with its dice known, and no link resigns in this player's name.
"""

from app.saves import schema
from app.saves.store import Store, write_object
from pygame_core import Match, Refusal
from pygame_core.match import MOST_STEPS

PLAYED_PREFIX = "wartable-played."
_EVENTS = schema.by_name(schema.each(schema.text(), list, MOST_STEPS))


def note_played(store: Store, slot: str, match: Match | None) -> None:
    text = match and write_object({"events": match.events})
    if text != store.get(key := PLAYED_PREFIX + slot):
        store.set(key, text) if text else store.remove(key)


def played_here(store: Store, slot: str, version: Match) -> Match | None:
    """`version` is any other, which gives the set-up and spares replaying what they share."""
    events = (schema.parse(_EVENTS, store.get(PLAYED_PREFIX + slot)) or {}).get("events")
    if events is None:
        return None
    pairs = enumerate(zip(events, version.events, strict=False))
    match = version.copy(next((n for n, (own, other) in pairs if own != other), len(events)))
    try:
        for event in events[len(match.steps) :]:
            match.play(event)
    except Refusal:
        return None
    return match
