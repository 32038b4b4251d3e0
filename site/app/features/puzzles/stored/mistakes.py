"""My own mistakes from reviewed games, kept to be asked as puzzles."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.saves.progress_logs import mistakes_in
from app.saves.store import Store

_FACT = re.compile("([0-9]{10,12}) ([0-9A-Za-z-]+)(?:/([0-5]{2,6}))?(?: (.{1,200}))?")


class Mistake(NamedTuple):
    order: int
    """Seconds since 1970, but always past the one before, whatever the clock said."""
    fragment: str
    """Of a link to the position."""
    move: str = ""
    """What I played there."""
    colours: tuple[int, ...] = ()
    """The seats' colours in that game. The link lacks them, as it stands for the position."""


def own_mistakes(store: Store, game: str) -> list[Mistake]:
    """The latest first. One that two devices have noted is given once."""
    facts = filter(None, map(_FACT.fullmatch, mistakes_in(game).read(store)))
    once = {
        fragment: Mistake(int(order), fragment, move, tuple(map(int, colours)))
        for order, fragment, colours, move in (fact.groups("") for fact in facts)
    }
    return sorted(once.values(), reverse=True)


def keep_mistake(
    store: Store,
    game: str,
    fragment: str,
    seconds: int,
    move: str = "",
    colours: Sequence[int] = (),
) -> bool:
    """Whether it is new and was kept. One that is too long to store is not."""
    kept, facts = own_mistakes(store, game), mistakes_in(game)
    position = f"{fragment}/{''.join(map(str, colours))}".removesuffix("/")
    fact = f"{max(seconds, kept[0].order + 1 if kept else 0):010} {position} {move}".rstrip()
    is_new = all(mistake.fragment != fragment for mistake in kept)
    read = _FACT.fullmatch(fact)
    if not (is_new and facts.fits(fact) and read and read[2] == fragment):
        return False
    facts.add(store, fact)
    return True
