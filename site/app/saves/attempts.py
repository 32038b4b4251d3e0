"""Which attempt at a daily battle gets the score. The note outlasts the game's own save."""

from typing import NamedTuple

from app.saves import schema
from app.saves.kinds import StoredKind
from app.saves.store import PREFIX, Store, fingerprint, write_object
from pygame_core import Match

ATTEMPT_PREFIX = PREFIX + "daily."


class Attempt(NamedTuple):
    slot: str = ""
    """Of the first attempt; empty if the day's dice were seen in some other way."""
    rolls: int = 0
    """How many rolls and draws it has shown."""
    ending: str = ""
    """A fingerprint of its events, once it is over; of each, if two devices have had one."""

    def text(self) -> str:
        return write_object(self._asdict())

    def is_of(self, slot: str, match: Match) -> bool:
        return _ending(match) in self.ending.split() if self.ending else self.slot == slot

    def after(self, match: Match) -> "Attempt":
        """With this as the attempt's latest version. One that has gone back knows what is next."""
        if self.ending:
            return self
        rolls = rolls_in(match)
        return Attempt(self.slot, rolls, _ending(match)) if rolls >= self.rolls else Attempt()

    def merged(self, theirs: "Attempt") -> "Attempt":
        """A score once earned stays. Short of that, dice that were seen elsewhere were seen."""
        if self.ending or theirs.ending:
            lead = max(self, theirs, key=lambda each: (bool(each.ending), each[:2]))
            return lead._replace(
                ending=" ".join(sorted({*self.ending.split(), *theirs.ending.split()}))
            )
        return max(self, theirs) if self.slot == theirs.slot else Attempt()


def rolls_in(match: Match) -> int:
    return sum(step.is_chance for step in match.steps)


def _ending(match: Match) -> str:
    return fingerprint("\n".join(match.events)) if match.over else ""


def attempt_key(game: str, date: str) -> str:
    return f"{ATTEMPT_PREFIX}{game}.{date}"


_ATTEMPT = schema.fields(Attempt, slot=schema.text(), rolls=schema.whole(), ending=schema.text())


def read_attempt(text: str | None) -> Attempt | None:
    return schema.parse(_ATTEMPT, text)


def _merge(mine: str | None, theirs: str) -> str | None:
    attempt = read_attempt(theirs)
    return attempt and (read_attempt(mine) or attempt).merged(attempt).text()


ATTEMPTS = StoredKind(ATTEMPT_PREFIX, "", _merge)


def note_progress(store: Store, slot: str, match: Match) -> None:
    """Of a daily battle that is being saved."""
    key = attempt_key(match.header.game, match.header.daily or "")
    first = read_attempt(store.get(key))
    if first and first.slot == slot and (latest := first.after(match)) != first:
        store.set(key, latest.text())
