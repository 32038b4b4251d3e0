"""A game that arrives by link or in a file meets the version of it that is saved here."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from app.play.history import after_last_turn, human_seats
from app.play.session import Session
from app.play.standings.series import is_rematch_of
from app.play.starting.new_games import continues_chains, part_in_rematch
from app.saves.library import Library, aside, now
from app.saves.merging import meet, take_in
from app.saves.notes import take_notes
from app.saves.participation import Origin, Participation, Role, taking_part
from app.saves.save import Save, Version, save_of, slot_for
from app.saves.store import fingerprint
from app.saves.versions import Relation, crossed, relation, same_set_up, with_help
from pygame_core import Match, Refusal, write_record

_CLOSEST = Relation.SAME, Relation.NEWER, Relation.OLDER, Relation.DIFFERENT


class Arrival(NamedTuple):
    library: Library
    theirs: Match
    saved: Session | None
    in_file: bool = False
    """A file is opened on purpose, and may have been edited. A link may just be an old one."""

    @property
    def relation(self) -> Relation | None:
        """A resignation that has crossed other moves is news, unless mine has it already."""
        if self.saved is None:
            return None
        mine = self.saved.match
        if not self.in_file and (both := crossed(mine, self.theirs)):
            return Relation.OLDER if both.events == mine.events else Relation.NEWER
        if self._parts_from_online_game:
            own, other = (sum(step.is_move for step in m.steps) for m in (mine, self.theirs))
            return Relation.NEWER if other > own and not mine.over else Relation.OLDER
        return relation(mine, self.theirs)

    @property
    def _parts_from_online_game(self) -> bool:
        """Then nobody is asked: whichever is taken, the signed history has the last word."""
        if self.in_file or not (self.saved and self.saved.participation.online):
            return False
        mine, theirs = self.saved.match, self.theirs
        is_parted = relation(mine, theirs) is Relation.DIFFERENT and not crossed(mine, theirs)
        return is_parted and same_set_up(mine, theirs)

    @property
    def has_false_dice(self) -> bool:
        """Whether a friend's link has other dice or cards than the sealed ones."""
        theirs = self.theirs
        was_sealed = theirs.header.sealed or any(step.seals for step in theirs.steps)
        is_sound = theirs.seals is not None and theirs.seals.sound
        return theirs.header.by_link and not self.in_file and was_sealed and not is_sound

    @property
    def breaks_the_chains(self) -> bool:
        """Whether a friend's rematch has new seals or a seed, which could choose its deal."""
        is_new = self.saved is None and self.theirs.header.by_link and not self.in_file
        before = self._game_before() if is_new else None
        return before is not None and not continues_chains(self.theirs, before.open())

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
        """Whether going on with theirs costs me a note: a file lacks it, or there is no room."""
        if self.saved is None:
            return False
        mine = self.saved.match
        if self.in_file:
            return not mine.notes.items() <= self.theirs.notes.items()
        save = self.library.get(self.saved.slot)
        is_parted = self.relation is Relation.DIFFERENT or self._parts_from_online_game
        if is_parted or not isinstance(save, Save):
            return False
        return bool(self.theirs.notes and meet(Version(save, mine), self._version(self.saved))[1:])

    def _version(self, saved: Session) -> Version:
        """Theirs, as it would be saved here."""
        theirs, part = self.theirs.copy(), self._part_in_theirs(saved)
        if saved.match.header.title and not self.in_file:
            theirs.relabel(theirs.header._replace(title=saved.match.header.title))
        return Version(save_of(saved.slot, theirs, part, now()), theirs)

    def merge(self) -> Session:
        """Keeps all that either version has, and returns the game that holds their moves."""
        assert self.saved
        before = self.library.text(self.saved.slot)
        save = self.library.get(
            take_in(self.library, self._version(self.saved)).apply(self.library)
        )
        assert isinstance(save, Save)
        session = Session.resume(self.library, save)
        session.count_progress(before)
        return session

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
                mine = () if theirs.over else human_seats(theirs)
            origin = Origin.INVITED if theirs.header.by_link else Origin.IMPORTED
            return self._store(
                Session(self.library, theirs, taking_part(theirs.header, origin, mine))
            )
        if self._parts_from_online_game:
            return self._in_place_of(saved) if self.relation is Relation.NEWER else saved
        if not self.in_file and not self.needs_choice:
            return self.merge()
        return self._in_place_of(saved)

    def _in_place_of(self, saved: Session) -> Session:
        """A file is all that its author wants. A link says nothing of my title and my notes."""
        own, theirs = saved.match.header, self.theirs
        title = own.title or theirs.header.title
        if self.in_file:
            title = theirs.header.title or (own.title if self.relation is Relation.NEWER else None)
            saved.renamed = max(now(), saved.renamed + 1) if title != own.title else saved.renamed
        else:
            take_notes(theirs, saved.match)
        saved.participation = self._part_in_theirs(saved)
        theirs.relabel(with_help(theirs.header, *own.help)._replace(title=title))
        saved.match = theirs
        return self._store(saved)

    def _part_in_theirs(self, saved: Session) -> Participation:
        own, header, part = saved.match.header, self.theirs.header, saved.participation
        if (own.seats, own.by_link) != (header.seats, header.by_link):
            part = taking_part(header, part.origin, part.here & human_seats(self.theirs))
        is_played_on = self.relation is Relation.NEWER or self.theirs.events == saved.match.events
        return part if is_played_on or own.by_link else part._replace(origin=Origin.IMPORTED)

    def keep_both(self) -> Session:
        """Returns theirs. However often it is kept, it is there once."""
        if self.saved is None or not self.in_file or self.theirs.header.by_link:
            return self.merge()
        # An edited file is a game of its own from now on.
        copy = self.theirs.copy()
        copy.relabel(with_help(copy.header, *self.saved.match.header.help))
        copy.relabel(copy.header._replace(id=id_from_record(self.theirs)))
        again = arrive(self.library, copy)
        return again.merge() if again.saved else again.accept()

    @staticmethod
    def _store(session: Session) -> Session:
        session.save()
        return session


def arrive(library: Library, theirs: Match, in_file: bool = False) -> Arrival:
    if theirs.header.by_link and not in_file:
        # What an opponent calls the game is their own business.
        theirs.relabel(theirs.header._replace(title=None))
    unknown = Arrival(library, theirs, None, in_file)
    if theirs.header.id is None:
        return unknown
    slot, sessions = slot_for(theirs.header.id), []
    for save in library.versions_in(slot):
        with suppress(Refusal):
            sessions.append(Session.resume(library, save))
    if (text := library.text(slot)) is not None and all(each.slot != slot for each in sessions):
        library.put(aside(slot, text))
        library.remove(slot)
    closest = min(
        sessions, key=lambda each: _CLOSEST.index(relation(each.match, theirs)), default=None
    )
    return unknown._replace(saved=closest)


def id_from_record(match: Match) -> str:
    """So that importing one file twice makes one game."""
    return "r" + fingerprint(write_record(match))
