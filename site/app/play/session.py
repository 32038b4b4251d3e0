"""A match at this device: the one door for its events, what happens next, undo and saving."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cached_property, partial
from random import Random

from app.play import what_counts
from app.play.history import after_last_turn, is_deed
from app.play.lineup import Lineup, lineup_of
from app.play.starting.new_games import new_id
from app.saves.attempts import note_progress
from app.saves.chains import open_turn
from app.saves.library import GAME_PREFIX, Library, now
from app.saves.merging import meet, take_in
from app.saves.note_edits import NoteEdits, revised
from app.saves.notes import take_notes
from app.saves.participation import Online, Origin, Participation, Role, roles_at
from app.saves.played_here import note_played
from app.saves.save import Save, Version, read_save, save_of, slot_for
from app.saves.streak import local_time, note_finish
from app.saves.versions import Relation, relation, shared_length, with_help
from pygame_core import Header, Match, Refusal, State
from pygame_core.match import Chance, Step
from pygame_core.seating import RESIGN


class Next(Enum):
    CHOICE = "a person here chooses"
    FORCED = "a person here has only one move"
    CHANCE = "dice are rolled, or cards dealt or drawn"
    BOT = "a bot moves"
    FRIEND = "someone elsewhere must play"
    OVER = "nothing"


class Source(Enum):
    PERSON = "a person here chose it"
    UNDO = "a person here took it back"
    SEAT = "a person here left a seat, came back or made a claim"
    RULES = "it was the only move"
    SEED = "the seed or the sealed values gave it"
    BOT = "a bot chose it"
    LINK = "it came from another device"
    TAB = "another tab saved it"


_WHEN_DUE = {
    Source.PERSON: Next.CHOICE,
    Source.RULES: Next.FORCED,
    Source.SEED: Next.CHANCE,
    Source.BOT: Next.BOT,
}


def bot_generator(header: Header, position: int) -> Random:
    """Unrelated to the seed, and the same after a reload, in another tab or on another device."""
    return Random(f"{header.daily or header.id} {position}")


class Session:
    def __init__(
        self, library: Library, match: Match, participation: Participation, slot: str | None = None
    ) -> None:
        if match.header.id is None:
            match.relabel(match.header._replace(id=new_id()))
        self.match = match
        self.participation = participation
        self.slot = slot or slot_for(match.header.id or "")
        self.on_events: Callable[[Source, int], None] = lambda source, position: None
        """Called when the events from a position on have changed, before they are saved."""
        self.on_saved: Callable[[bool], None] = lambda split: None
        """Told whether the game has had to part from another tab's version, to another slot."""
        self.sent = 0
        """How many events other devices may have seen. Undo stops there."""
        self.open_turn: Callable[[Match], str] = partial(open_turn, library.store)
        """Gives the `reveal` or `seal` with which the match's roller begins a sealed turn."""
        self.throws_by_hand: Callable[[State], bool] = lambda state: False
        """Whether a person wants to tap for the roll that is due in this position."""
        self._handed_on = 0
        """Like `sent`, for what a link has held."""
        self._library, self._opened_at = library, local_time().seconds
        self._stored = library.text(self.slot)
        save = read_save(self.slot, self._stored or "", may_replay=False)
        self.renamed = save.renamed if isinstance(save, Save) else 0
        self._note_edits = save.note_edits if isinstance(save, Save) else NoteEdits()
        self._noted = match.copy()
        """As it was when `_note_edits` were brought up to date."""

    @classmethod
    def resume(cls, library: Library, save: Save) -> "Session":
        """Raises `Refusal` if the save is damaged."""
        match = save.open()
        if [seat.bot or "" for seat in match.header.seats] != save.bots:
            raise Refusal("link_damaged")
        session = cls(library, match, save.participation, save.slot)
        session.hand_on()
        return session

    @property
    def key(self) -> str:
        return GAME_PREFIX + self.slot

    @property
    def here(self) -> frozenset[int]:
        return frozenset(seat for seat in self.participation.here if not self.bot_in(seat))

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody until the game is over, which a resignation can bring about."""
        return self.match.winners

    @property
    def may_have_help(self) -> bool:
        is_allowed = what_counts.table_allows_help(self.participation) and not self._is_closed_copy
        return is_allowed or bool(self.winners)

    @cached_property
    def _is_closed_copy(self) -> bool:
        return what_counts.is_closed_copy(self._library, self)

    def become_practice(self) -> None:
        """If it is a daily battle that is still running, and can no longer get the score."""
        is_battle = self.participation.origin is Origin.DAILY and not self.winners
        if is_battle and not what_counts.gets_score(self._library, self):
            self.take_part(self.participation._replace(origin=Origin.PRACTICE))

    @property
    def lineup(self) -> Lineup:
        return lineup_of(self.match.header, self.participation)

    @property
    def dice_are_final(self) -> bool:
        """Whether undo must stop at the last roll or draw."""
        header = self.match.header
        return header.by_link or header.daily is not None or self._is_sealed

    @property
    def _is_sealed(self) -> bool:
        """A game by link that began with a seed is sealed from its next turn on."""
        match = self.match
        return match.chance is Chance.SEALED or (
            match.header.by_link and match.chance is Chance.SEED
        )

    @property
    def may_resign(self) -> frozenset[int]:
        """The seats here that still can."""
        return frozenset(
            () if self.winners else self.participation.here - {*self.match.seating.out}
        )

    @property
    def owes_link(self) -> bool:
        """Whether this device made the last moves of a game by link."""
        match, mine = self.match, self.participation.here
        if not match.header.by_link or not mine:
            return False
        if self._is_sealed and match.state.over and not is_deed(match, match.steps[-1]):
            return match.copy(len(match.steps) - 1).roller in mine
        since = match.steps[after_last_turn(match, mine) :]
        return not any(is_deed(match, step) for step in since)

    def next(self) -> Next:
        state, real = self.match.state, self.match.chance is Chance.REAL
        if self.winners:
            return Next.OVER
        role = Role.BOT if self.bot_in(state.mover) else self.participation.roles[state.mover]
        if self._is_sealed and self.match.roller not in self.participation.here:
            return Next.FRIEND
        if state.turn == 0 and not real:
            return Next.CHANCE
        if role is Role.FRIEND:
            return Next.FRIEND
        if not state.chance_due:
            if role is Role.BOT:
                return Next.BOT
            return Next.FORCED if len(state.legal()) == 1 else Next.CHOICE
        return Next.CHOICE if real or self._rolls_by_hand() else Next.CHANCE

    def _rolls_by_hand(self) -> bool:
        """Dice always wait for a tap to open a game, and when the screen passes on."""
        state, here = self.match.state, self.here
        if state.mover not in here:
            return False
        opens_a_turn = bool(state.shortcuts())
        return self.throws_by_hand(state) or (opens_a_turn and (self._is_unrolled or len(here) > 1))

    @property
    def _is_unrolled(self) -> bool:
        return all(step.is_silent for step in self.match.steps)

    def roll(self) -> list[str]:
        """The dice or cards that are due, after the value that opens their turn if it is sealed."""
        return self._after_the_roll().events[len(self.match.steps) :]

    def throw(self) -> list[str]:
        """Like `roll`, with the move that it forces on a person here."""
        trial = self._after_the_roll()
        if trial.state.mover in self.here and len(moves := trial.state.legal()) == 1:
            trial.play(moves[0])
        return trial.events[len(self.match.steps) :]

    def _after_the_roll(self) -> Match:
        trial = self.match.copy()
        gives_up_its_seed = self._is_sealed and trial.seals is None and not trial.state.rolls
        if trial.value_due or gives_up_its_seed:
            trial.play(self.open_turn(trial))
        trial.play_chance()
        return trial

    def bot_generator(self) -> Random:
        return bot_generator(self.match.header, len(self.match.steps))

    def bot_in(self, seat: int) -> str | None:
        """The level that plays a seat now, if a bot does."""
        return self.match.bot_in(seat)

    def accept(self, source: Source, position: int, events: Sequence[str]) -> bool:
        """The one way into the match: these events follow its first `position`.

        A move belongs to the position that offered it, and to whoever is due there. Any other
        is turned away, and changes nothing.
        """
        due = _WHEN_DUE.get(source)
        if due and (position != len(self.match.steps) or self.next() is not due):
            return False
        self._rewind(position, keeps_notes=source is not Source.TAB)
        for event in events:
            self.match.play(event)
        if source is Source.TAB:
            self.hand_on()
        elif source in (Source.SEED, Source.SEAT) and self.participation.online:
            self._note_played()
        try:
            # Drawn first, because that is what the player waits for.
            self.on_events(source, position)
        finally:
            if source is not Source.TAB:
                self.save()
        return True

    def _note_played(self) -> None:
        """Unless another tab has moved, whose version then stays the game."""
        if self._library.text(self.slot) in (None, self._stored):
            note_played(self._library.store, self.slot, self.match)

    def change_seat(self, event: str) -> None:
        """Adds a `resign`, `forfeit`, `handover` or `return`. Raises `Refusal`."""
        self.accept(Source.SEAT, len(self.match.steps), [event])

    def resign(self, seat: int) -> None:
        if seat in self.may_resign:
            self.change_seat(f"{RESIGN} {seat + 1}")

    def hand_on(self) -> None:
        """The game may have gone as a link, and so a turn that has ended stands."""
        if self.match.header.by_link and self.next() in (Next.FRIEND, Next.OVER):
            self._handed_on = len(self.match.steps)

    def _rewind(self, position: int, keeps_notes: bool) -> None:
        """Notes outlive the moves that they were about: in this game, or else in a copy."""
        is_noted = keeps_notes and position < max(self.match.notes, default=0)
        whole = self.match.copy() if is_noted else None
        self.match.rewind(position)
        if whole and not take_notes(self.match, whole):
            self.keep_copy(whole)

    def keep_copy(self, match: Match) -> None:
        """Saves a version of this game beside it, under a new id."""
        copy = match.public().copy()
        copy.relabel(copy.header._replace(id=new_id()))
        Session(self._library, copy, self.participation).save()

    def take_version(self, source: Source, theirs: Match) -> None:
        """Go on from another version of this game, with the same set-up."""
        shared = shared_length(self.match, theirs)
        self.accept(source, shared, theirs.events[shared:])

    def relabel(self, header: Header) -> None:
        """Takes another version's header, and keeps the marks of help that this one has."""
        self.match.relabel(with_help(header, *self.match.header.help))

    def note_help(self, aid: str) -> None:
        """Mark the game as played with an aid."""
        if aid not in self.match.header.help:
            self.relabel(with_help(self.match.header, aid))
            self.save()
            what_counts.pay(self._library, what_counts.cost_of_aids(self._library, self))

    def take_part(self, participation: Participation) -> None:
        self.participation = participation
        self.save()

    def go_online(self, online: Online, seat: int | None) -> None:
        """Takes a club's word on which seat is played here."""
        bots = [each.bot for each in self.match.header.seats]
        roles = roles_at(bots, [] if seat is None else [seat], apart=True)
        if (online, roles) != (self.participation.online, self.participation.roles):
            self.participation = self.participation._replace(online=online, roles=roles)
            self.accept(Source.LINK, len(self.match.steps), ())

    def undo_position(self) -> int | None:
        """Where undo leads: just before the last thing that a person here chose."""
        if self.winners and (self.match.header.daily or self.participation.online):
            return None
        for position in reversed(range(max(self.sent, self._handed_on), len(self.match.steps))):
            step = self.match.steps[position]
            if step.is_aside or (self.dice_are_final and self._is_final(step)):
                return None
            if self._was_chosen_here(step):
                return position
        return None

    def _is_final(self, step: Step[State]) -> bool:
        is_rolled = step.is_chance and step.chance is not Chance.REAL
        return is_rolled or step.before.mover not in self.here

    def _was_chosen_here(self, step: Step[State]) -> bool:
        if step.before.chance_due:
            return step.chance is Chance.REAL
        return step.before.mover in self.here and len(step.before.legal()) > 1

    def undo(self) -> None:
        position = self.undo_position()
        if position is not None:
            self.relabel(with_help(self.match.header, "undo"))
            self.accept(Source.UNDO, position, ())

    def save(self) -> None:
        """Write the game, but never over moves that this tab has not seen."""
        stored = self._library.text(self.slot)
        if stored is None or stored == self._stored:
            self._write()
        else:
            self._meet(stored)

    def follow(self, old: str | None, new: str) -> None:
        """Another tab has written this game."""
        if new != self._stored:
            self._meet(new, follows=True, saw_mine=old == self._stored)

    def count_progress(self, saved_before: str | None) -> None:
        """Towards the streak and the daily battle's score."""
        if self.winners and what_counts.earns_day(self):
            note_finish(self._library.store, saved_before, self._opened_at)
        if self.match.header.daily:
            note_progress(self._library.store, self.slot, self.match)

    def _version(self) -> Version:
        self._note_edits = revised(self._note_edits, self._noted, self.match)
        self._noted = self.match.copy()
        save = save_of(self.slot, self.match, self.participation, now())
        return Version(
            save._replace(renamed=self.renamed, note_edits=self._note_edits), self._noted
        )

    def _write(self, has_split: bool = False) -> None:
        self.count_progress(self._stored)
        self._stored = self._library.put(self._version().save)
        self.on_saved(has_split)

    def _meet(self, text: str, follows: bool = False, saw_mine: bool = False) -> None:
        """With what another tab has stored. `follows` if this tab has done nothing new itself."""
        mine, save = self._version(), read_save(self.slot, text)
        theirs = save.version() if isinstance(save, Save) else None
        met = meet(mine, theirs) if theirs else ()
        if theirs is None or met[1:]:
            self._part_ways(mine)
            return
        kinship = relation(mine.match, theirs.match)
        is_undo = saw_mine and kinship is Relation.OLDER
        both, self._stored = theirs if is_undo else met[0], text
        if is_undo or kinship is Relation.NEWER:
            self.participation = theirs.save.participation
        self._adopt(both)
        has_news = not follows and kinship is not Relation.NEWER
        if has_news or both.match.notes != theirs.match.notes:
            self._write()

    def _part_ways(self, mine: Version) -> None:
        before, self.slot = self.slot, take_in(self._library, mine).apply(self._library)
        self._stored = self._library.text(self.slot)
        if isinstance(save := self._library.get(self.slot), Save) and (both := save.version()):
            self._adopt(both)
        self._write(has_split=self.slot != before)

    def _adopt(self, version: Version) -> None:
        self.renamed, self._note_edits = version.save.renamed, version.save.note_edits
        self._noted = version.match.copy()
        self.match.relabel(version.match.header)
        if self.match.events != version.match.events:
            self.take_version(Source.TAB, version.match)
        self.match.notes = version.match.notes
