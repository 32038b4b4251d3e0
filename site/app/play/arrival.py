"""A game that arrives by link or in a file meets the version of it that is saved here."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from app.play.history import after_last_turn, human_seats
from app.play.session import Session, Source
from app.play.standings.series import is_rematch_of
from app.play.starting.new_games import new_id, part_in_rematch
from app.saves.library import Library, aside, now, slot_for
from app.saves.notes import clashes, take_notes
from app.saves.participation import Origin, Participation, Role, taking_part
from app.saves.save import Save
from app.saves.versions import Relation, relation, with_help
from pygame_core import Match, Refusal


class Arrival(NamedTuple):
    library: Library
    theirs: Match
    saved: Session | None
    in_file: bool = False
    """A file is opened on purpose, and may have been edited. A link may just be an old one."""

    @property
    def relation(self) -> Relation | None:
        return relation(self.saved.match, self.theirs) if self.saved else None

    @property
    def needs_seats(self) -> bool:
        """Whether this device must be asked which seats are its own."""
        return self.saved is None and self.theirs.header.by_link and not self._game_before()

    def _game_before(self) -> Save | None:
        """The saved game of which this is the rematch."""
        series = self.theirs.header.series
        if series is None:
            return None
        for save in self.library.everything()[0]:
            place = save.place_in_series
            if series.id == (place.id if place else save.slot):
                old = save.open_if_whole()
                if old and is_rematch_of(self.theirs, old):
                    return save
        return None

    @property
    def needs_choice(self) -> bool:
        """Whether either version has something that going on with the other would drop."""
        if self.saved is None:
            return False
        if self.has_rival_notes:
            return True
        kinship = self.relation
        if not self.in_file or kinship is Relation.DIFFERENT:
            return kinship is Relation.DIFFERENT
        own, theirs = self.saved.match.header, self.theirs.header
        if kinship is Relation.NEWER:
            return bool(own.title and theirs.title and own.title != theirs.title)
        return kinship is Relation.OLDER or own._replace(help=()) != theirs._replace(help=())

    @property
    def has_rival_notes(self) -> bool:
        """Whether going on with theirs costs me a note: a file rewords it, or there is no room."""
        if self.saved is None:
            return False
        mine = self.saved.match
        longer, other = (
            (mine, self.theirs) if self.relation is Relation.OLDER else (self.theirs, mine)
        )
        is_reworded = self.in_file and bool(clashes(mine, self.theirs))
        return is_reworded or not take_notes(longer.copy(), other)

    def add_notes_to_mine(self) -> None:
        """When theirs has no moves to add. The game keeps its date and its review."""
        save = self.saved and self.theirs.notes and self.library.get(self.saved.slot)
        if self.saved and isinstance(save, Save):
            take_notes(self.saved.match, self.theirs)
            self.library.put(save.relabelled(self.saved.match))

    @property
    def is_outdated(self) -> bool:
        """Whether a later link has come. What this device has played since does not count."""
        if self.saved is None or self.relation is not Relation.OLDER:
            return False
        friends = self.saved.participation.seats(Role.FRIEND)
        return after_last_turn(self.saved.match, friends) > len(self.theirs.steps)

    def accept(self, mine: Iterable[int] | None = None) -> Session:
        """Carry on with the version that arrived, and save it. `mine` answers `needs_seats`."""
        saved, theirs = self.saved, self.theirs
        if saved is None and theirs.header.by_link and (before := self._game_before()):
            return self._store(Session(self.library, theirs, part_in_rematch(before.participation)))
        if saved is None:
            if mine is None:
                # Nobody here played a stranger's finished game.
                mine = () if theirs.state.over else human_seats(theirs)
            origin = Origin.INVITED if theirs.header.by_link else Origin.IMPORTED
            return self._store(
                Session(self.library, theirs, taking_part(theirs.header, origin, mine))
            )
        own = saved.match.header
        is_newer = self.relation is Relation.NEWER
        title = own.title or theirs.header.title
        if self.in_file:
            title = theirs.header.title or (own.title if is_newer else None)
        header = with_help(theirs.header, *own.help)._replace(title=title)
        renamed = now() if self.in_file and title != own.title else saved.renamed
        reworded = clashes(saved.match, theirs) if self.in_file else ()
        saved.match.annotate(dict.fromkeys(reworded, ""))
        take_notes(theirs, saved.match)
        if is_newer:
            saved.renamed = renamed
            saved.relabel(header)
            saved.take_version(Source.LINK, theirs)
            if theirs.notes != saved.match.notes:
                saved.match.notes = theirs.notes
                saved.save()
            return saved
        theirs.relabel(header)
        part = self._part_in_theirs(saved)
        if theirs.events != saved.match.events and not own.by_link:
            part = part._replace(origin=Origin.IMPORTED)
        session = Session(self.library, theirs, part, saved.slot)
        session.renamed = renamed
        return self._store(session)

    def _part_in_theirs(self, saved: Session) -> Participation:
        own, header, part = saved.match.header, self.theirs.header, saved.participation
        if (own.seats, own.by_link) == (header.seats, header.by_link):
            return part
        return taking_part(header, part.origin, part.here & human_seats(self.theirs))

    def beside_mine(self) -> "Arrival":
        """To keep both. Returns what to accept."""
        if self.saved is None or self.theirs.header.by_link:
            self.copy_mine()
            return self
        copy = self.theirs.copy()
        copy.relabel(with_help(copy.header, *self.saved.match.header.help)._replace(id=new_id()))
        return self._replace(theirs=copy, saved=None)

    def copy_mine(self) -> None:
        """Theirs keeps the id, so that their links still work."""
        if self.saved:
            self.saved.keep_copy(self.saved.match)

    @staticmethod
    def _store(session: Session) -> Session:
        session.save()
        return session


def arrive(library: Library, theirs: Match, in_file: bool = False) -> Arrival:
    if theirs.header.by_link and not in_file:
        # What an opponent calls the game is their own business.
        theirs.relabel(theirs.header._replace(title=None))
    unknown = Arrival(library, theirs, None, in_file)
    save = library.get(slot_for(theirs.header.id)) if theirs.header.id else None
    if save is None:
        return unknown
    if isinstance(save, Save):
        with suppress(Refusal):
            return unknown._replace(saved=Session.resume(library, save))
    library.put(aside(save.slot, save.text()))
    library.remove(save.slot)
    return unknown
