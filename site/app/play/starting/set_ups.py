"""What a set-up screen remembers, and for how long."""

from collections.abc import Sequence

from app.play.lineup import folded_name
from app.play.starting.new_games import Entrant, seats_for
from app.saves import schema
from app.saves.settings import Settings
from app.saves.store import PREFIX, Store, write_object

Draft = dict[str, str]
"""The set-up's fields by name."""
ONCE = "once-"
"""Fields so named describe one position, and are not offered for the next game."""


def namesakes(entrants: Sequence[Entrant]) -> tuple[int, int] | None:
    """Two seats with one name, of which the first has a name that was typed."""
    names = [folded_name(seat.name) for seat in seats_for(entrants)]
    for seat in reversed(range(len(names))):
        others = (other for other, name in enumerate(names) if name == names[seat])
        if entrants[seat].name and (same := [other for other in others if other != seat]):
            return seat, same[0]
    return None


class SetUps:
    """The one being filled in waits as a draft. One that was started is offered again."""

    def __init__(self, settings: Settings, drafts: Store, address: str) -> None:
        self._settings, self._drafts = settings, drafts
        self._usual, self._with_friends = address, f"{address}-friends"
        self._draft_key = f"{PREFIX}draft.{address}"

    def current(self) -> Draft:
        draft = _read(self._drafts.get(self._draft_key) or self._settings[self._usual])
        return {"name-0": self._settings["name"]} | draft

    def last_with_friends(self) -> Draft:
        return _read(self._settings[self._with_friends])

    def keep(self, draft: Draft) -> None:
        self._drafts.set(self._draft_key, write_object(draft))

    def started(self, draft: Draft, with_friends: bool) -> None:
        kept = {name: value for name, value in draft.items() if not name.startswith(ONCE)}
        if not with_friends and kept.get("name-0", "").strip() == self._settings["name"]:
            # So that it follows the settings.
            kept.pop("name-0", None)
        self._settings[self._with_friends if with_friends else self._usual] = write_object(kept)
        self.discard()

    def discard(self) -> None:
        self._drafts.remove(self._draft_key)


def _read(text: str) -> Draft:
    return schema.parse(schema.by_name(schema.text()), text) or {}
