"""The secrets behind this browser's sealed dice. They stay out of links and backups.

Each is stored under the latest value that it has published, and moves on as the next is revealed.
So no value is revealed twice: a copy or an older version of a game cannot show a turn's dice again.
"""

from random import SystemRandom

from app.saves.store import PREFIX, Store
from pygame_core import Match
from pygame_core.seals import SEAL, VALUE_BYTES, seal_of

CHAIN_PREFIX = PREFIX + "chain."


def open_turn(store: Store, match: Match) -> str:
    """The roller's next value if its chain is here, and otherwise the seal of a new one."""
    seat = match.roller
    key = CHAIN_PREFIX + (match.seals.values[seat] if match.seals else "")
    secret = store.get(key)
    event = secret and match.reveal_event(seat, secret)
    if not secret or not event:
        secret = SystemRandom().randbytes(VALUE_BYTES).hex()
        event = f"{SEAL} {seat + 1} {seal_of(secret)}"
    store.remove(key)
    store.set(CHAIN_PREFIX + event.rpartition(" ")[2], secret)
    return event
