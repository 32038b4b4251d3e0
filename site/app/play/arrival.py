"""A game that arrives by link or in a file meets the version of it that is saved here."""

from typing import NamedTuple

from app.play.history import Relation, human_seats, relation
from app.play.new_games import new_id
from app.play.session import Session
from app.saves.library import Library, slot_for
from app.saves.save import Save
from pygame_core import Match, Refusal


class Arrival(NamedTuple):
    library: Library
    theirs: Match
    saved: Session | None

    @property
    def relation(self) -> Relation | None:
        return relation(self.saved.match, self.theirs) if self.saved else None

    @property
    def needs_seats(self) -> bool:
        """Whether this device must be asked which seats are its own."""
        return self.saved is None and self.theirs.header.by_link

    def accept(self, mine: frozenset[int] | None = None) -> Session:
        """Carry on with the version that arrived."""
        if self.saved:
            own, header = self.saved.match.header, self.theirs.header
            aids = tuple(sorted({*own.help, *header.help}))
            self.theirs.header = header._replace(help=aids, title=own.title or header.title)
            mine = self.saved.mine & human_seats(self.theirs)
        elif mine is None:
            mine = human_seats(self.theirs)
        return Session(self.library, self.theirs, mine)

    def keep_both(self) -> Session:
        """Mine becomes a game of its own; theirs keeps the id, so that their links still work."""
        if self.saved:
            copy = self.saved.match.copy()
            copy.header = copy.header._replace(id=new_id())
            Session(self.library, copy, self.saved.mine).save()
        return self.accept()


def arrive(library: Library, theirs: Match) -> Arrival:
    if theirs.header.id is None:
        return Arrival(library, theirs, None)
    slot = slot_for(theirs.header.id)
    save = library.get(slot)
    if save is None:
        return Arrival(library, theirs, None)
    try:
        if isinstance(save, Save):
            return Arrival(library, theirs, resume(library, save))
    except Refusal:
        pass
    library.set_aside(slot, save.text())
    library.remove(slot)
    return Arrival(library, theirs, None)


def resume(library: Library, save: Save) -> Session:
    """Raises `Refusal` if the save is damaged."""
    match = save.open()
    return Session(library, match, frozenset(save.mine) & human_seats(match), save.slot)
