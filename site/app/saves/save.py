"""One saved game: its compact code, and a summary that lists can show without replaying it."""

import re
from typing import NamedTuple

from app.saves import schema
from app.saves.note_edits import NOTE_EDITS, NoteEdits, revised
from app.saves.participation import PARTICIPATION, Origin, Participation
from app.saves.store import read_object
from pygame_core import GAMES, Match, Refusal
from pygame_core.header import LONGEST_NAME, LONGEST_TITLE
from pygame_core.link import read_saved, write_saved
from pygame_core.match import Chance
from pygame_core.seating import HANDOVER, WAYS_OUT, Seating
from pygame_core.series import Series, read_series

VERSION = 2
SLOT = re.compile("[0-9a-z]{1,400}")
_HIGHEST_SCORE = 1_000_000


def slot_for(game_id: str) -> str:
    """A name that is safe in a key and in an address."""
    return game_id if SLOT.fullmatch(game_id) else "x" + game_id.encode().hex()


class Terms:
    """On which a game is played."""

    USUAL = "usual"
    OWN = "own"
    """With somebody's own cards, with dice entered by hand, or with a stand-in."""
    POSITION = "position"
    """From a position that was set up."""


def terms_of(match: Match) -> str:
    keys = {option.key for option in match.header.options}
    if keys.intersection(match.game.position_keys):
        return Terms.POSITION
    is_own = keys.intersection(match.game.verbatim_keys) or match.chance is Chance.REAL
    return Terms.OWN if is_own or any(s.verb == HANDOVER for s in match.steps) else Terms.USUAL


class Save(NamedTuple):
    slot: str
    """Where it is stored; the other fields are what is stored."""
    code: str
    updated: int
    """Milliseconds since 1970."""
    participation: Participation
    game: str
    title: str
    names: list[str]
    bots: list[str]
    scores: list[int]
    winners: list[int]
    mover: int
    daily: str
    by_link: bool
    helped: bool
    """By an aid, or by a bot that stood in for me."""
    costs: list[float] = []  # noqa: RUF012
    """Each player's cost, once the finished game has been reviewed."""
    exact: bool = False
    """Whether those costs are exact."""
    renamed: int = 0
    """When the title was last changed by hand."""
    untouched: bool = False
    """Whether it was only started: no person has chosen anything in it."""
    series: str = ""
    """The header's line of that name."""
    accuracies: tuple[int | None, ...] = ()
    """Noted with the costs. None for a seat without decisions."""
    note_edits: NoteEdits = NoteEdits()
    version_of: str = ""
    """The slot that its id names, if it is stored beside another version of the same game."""
    terms: str = ""
    """One of `Terms`; empty until a save of version 1 has been opened for it."""
    absences: tuple[str, ...] = ()
    """Once someone has left: for each seat nothing, how it is out, or its stand-in's level."""

    @property
    def seating(self) -> Seating:
        return Seating(tuple((seat, how) for seat, how in enumerate(self.absences) if how))

    @property
    def awaited(self) -> int:
        """The next person to move. Bots before them play at their device."""
        count = len(self.names)
        left = self.absences or ("",) * count
        order = ((self.mover + later) % count for later in range(count))
        return next((seat for seat in order if not self.bots[seat] and not left[seat]), self.mover)

    @property
    def place_in_series(self) -> Series | None:
        try:
            series = read_series(self.series) if self.series else None
        except Refusal:
            return None
        return series if series and len(series.round.wins) == len(self.names) else None

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def is_for_notes(self) -> bool:
        """Whether it is kept to be read, not played."""
        return self.participation.origin is Origin.NOTES

    def open(self) -> Match:
        """Raises `Refusal` if the code is damaged."""
        return read_saved(self.code)

    def open_if_whole(self) -> Match | None:
        try:
            return self.open()
        except Refusal:
            return None

    def with_terms(self) -> "Save":
        match = None if self.terms else self.open_if_whole()
        return self._replace(terms=terms_of(match)) if match else self

    def version(self) -> "Version | None":
        """None if the code is damaged."""
        match = self.open_if_whole()
        return Version(self, match) if match else None

    def relabelled(self, match: Match) -> "Save":
        """For its own game with another header or other notes."""
        save = save_of(self.slot, match, self.participation, self.updated)
        return self._replace(code=save.code, title=save.title, helped=save.helped)

    def text(self) -> str:
        return schema.write(self, VERSION, without="slot")


class Version(NamedTuple):
    """A save with its game opened."""

    save: Save
    match: Match

    def with_notes_of(self, match: Match) -> Save:
        """Once they have been edited here."""
        edits = revised(self.save.note_edits, self.match, match)
        return self.save.relabelled(match)._replace(note_edits=edits)

    def with_moves_of(self, match: Match) -> "Version":
        old = self.save
        save = save_of(old.slot, match, old.participation, old.updated)
        return Version(save._replace(renamed=old.renamed, note_edits=old.note_edits), match)

    def moved_to(self, slot: str) -> "Version":
        version_of = _version_of(slot, self.match)
        return self._replace(save=self.save._replace(slot=slot, version_of=version_of))


def _version_of(slot: str, match: Match) -> str:
    named = slot_for(match.header.id) if match.header.id else slot
    return "" if named == slot else named


class RawSave(NamedTuple):
    """A save that is damaged or from a newer version. It is kept as it is."""

    slot: str
    raw: str
    newer: bool

    def text(self) -> str:
        return self.raw


def save_of(slot: str, match: Match, participation: Participation, now: int) -> Save:
    header, state = match.header, match.state
    absences = dict(match.seating.absences)
    seats = range(state.players) if absences else ()
    return Save(
        slot,
        write_saved(match),
        now,
        participation,
        header.game,
        header.title or "",
        [seat.name for seat in header.seats],
        [seat.bot or "" for seat in header.seats],
        list(state.scores()),
        list(match.winners),
        state.mover,
        header.daily or "",
        header.by_link,
        bool(header.help) or _had_stand_in(match, participation.you),
        version_of=_version_of(slot, match),
        untouched=_is_untouched(match),
        terms=terms_of(match),
        absences=tuple(absences.get(seat, "") for seat in seats),
        series=header.series.spelled() if header.series else "",
    )


def _had_stand_in(match: Match, seat: int | None) -> bool:
    return any(step.verb == HANDOVER and step.seat == seat for step in match.steps)


def _is_untouched(match: Match) -> bool:
    """A game by link is never so: a friend may be playing in it."""
    for step in reversed(match.steps):
        if step.is_reseed:
            break
        by_a_person = not match.header.seats[step.before.mover].bot
        if step.chance is Chance.REAL or step.is_seat_event or (step.is_move and by_a_person):
            return False
    return not match.header.by_link


_SEAT = schema.whole()
_SAVE = schema.fields(
    Save,
    slot=schema.text(),
    code=schema.text(),
    updated=schema.whole(),
    participation=PARTICIPATION,
    game=schema.one_of(GAMES),
    title=schema.text(LONGEST_TITLE),
    names=schema.each(schema.text(LONGEST_NAME), list),
    bots=schema.each(schema.text(), list),
    scores=schema.each(schema.whole(-_HIGHEST_SCORE, _HIGHEST_SCORE), list),
    winners=schema.each(_SEAT, list),
    mover=_SEAT,
    daily=schema.text(),
    by_link=schema.flag,
    helped=schema.flag,
    costs=schema.each(schema.where(float, lambda cost: 0 <= cost < _HIGHEST_SCORE), list),
    exact=schema.flag,
    absences=schema.each(schema.text(), tuple),
    # The game is whole without these.
    renamed=schema.or_else(schema.whole(), 0),
    untouched=schema.or_else(schema.flag, False),
    series=schema.or_else(schema.text(), ""),
    accuracies=schema.or_else(schema.each(schema.nullable(schema.whole(0, 100)), tuple), ()),
    note_edits=schema.or_else(NOTE_EDITS, NoteEdits()),
    terms=schema.or_else(schema.one_of((Terms.USUAL, Terms.OWN, Terms.POSITION)), ""),
    version_of=schema.or_else(schema.where(str, SLOT.fullmatch), ""),
)


def read_save(slot: str, text: str, may_replay: bool = True) -> Save | RawSave:
    """Without a replay, a save that `migration.needs_replay` may have the wrong origin."""
    stored = read_object(text)
    version = stored.get("version")
    try:
        if version == 1:
            from app.saves.migration import migrated

            stored = migrated(slot, stored, may_replay)
        return _consistent(schema.versioned(VERSION, _SAVE)(stored | {"slot": slot}))
    except schema.Misfit:
        return RawSave(slot, text, isinstance(version, int) and version > VERSION)


def _consistent(save: Save) -> Save:
    count, game = len(save.names), GAMES[save.game]
    if not (
        count in game.seat_counts
        and len(save.bots) == len(save.scores) == count
        and len(save.costs) in (0, count)
        and len(save.absences) in (0, count)
        and set(save.absences) <= {"", *WAYS_OUT, *game.bots}
        and set(save.bots) <= {"", *game.bots}
        and max([*save.winners, save.mover]) < count
        and save.participation.fits(save.bots)
    ):
        raise schema.Misfit
    if max(save.participation.unnamed, default=0) >= count:
        save = save._replace(participation=save.participation._replace(unnamed=frozenset()))
    return save if len(save.accuracies) in (0, count) else save._replace(accuracies=())
