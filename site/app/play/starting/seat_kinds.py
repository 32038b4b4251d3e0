"""Who plays each seat of a game that is being set up.

A seat's kind is `HERE`, `FRIEND`, a bot's rank, or the key of someone whom a feature can reach.
"""

from collections.abc import Sequence

from app.play.starting.set_ups import Draft
from app.saves.settings import LEVELS

HERE = "here"
"""A person at this screen. The first such is me."""
FRIEND = "friend"
"""Someone elsewhere, who is to get an invitation or a link."""
BOT = "bot"
BY_LINK = "by-link"
"""The draft's field that keeps a game with friends off the relays."""


def who(kind: str) -> str:
    """`HERE`, `FRIEND` or `BOT`."""
    return BOT if kind in LEVELS else HERE if kind == HERE else FRIEND


def my_seat(kinds: Sequence[str]) -> int:
    """If nobody plays here, the first."""
    return kinds.index(HERE) if HERE in kinds else 0


def seated(draft: Draft, kinds: Sequence[str], seat: int, kind: str) -> Draft:
    """With another kind in that seat. If that moves me, my name moves with me."""
    after = [*kinds[:seat], kind, *kinds[seat + 1 :]]
    old, new = f"name-{my_seat(kinds)}", f"name-{my_seat(after)}"
    return draft | {f"kind-{seat}": kind, old: draft.get(new, ""), new: draft.get(old, "")}


def duel_with_a_friend(name: str) -> Draft:
    return {"count": "2", "kind-0": HERE, "kind-1": FRIEND, "name-0": name}
