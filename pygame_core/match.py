"""A game being played: its header, its history and the seed."""

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from random import Random
from typing import Generic, NamedTuple

from pygame_core.chance import seeded_event
from pygame_core.errors import Illegal, Refusal, Unreadable
from pygame_core.game import Game
from pygame_core.games import GAMES
from pygame_core.header import Header, read_header, read_seed
from pygame_core.mind import Bot, finish
from pygame_core.notes import Notes, check_length, clean_note
from pygame_core.state import State, StateT_co
from pygame_core.typed import after_first_word, plain_value, plain_words

RESEED = "reseed"
MOST_WORDS = 1000
"""In one event, of which a deal of units with long names has the most."""
MOST_STEPS = 150_000
"""Few enough that the game's record can be read again."""


class Chance(Enum):
    """Where dice and cards come from."""

    SEED = "the seed gives them"
    REAL = "the players enter real ones"

    @classmethod
    def of(cls, seed: int | None) -> "Chance":
        return cls.REAL if seed is None else cls.SEED


class Step(NamedTuple, Generic[StateT_co]):
    """One event, with the positions on either side and the seed in force after it."""

    before: StateT_co
    event: str
    after: StateT_co
    seed: int | None

    @property
    def chance(self) -> Chance:
        return Chance.of(self.seed)

    @property
    def is_reseed(self) -> bool:
        return self.event.startswith(RESEED)

    @property
    def is_shortcut(self) -> bool:
        """Whether this stands for a whole turn whose dice nobody entered."""
        return self.before.chance_due and 0 < self.before.turn < self.after.turn

    @property
    def is_chance(self) -> bool:
        return self.before.chance_due and not self.is_reseed and not self.is_shortcut

    @property
    def is_move(self) -> bool:
        return not self.before.chance_due and not self.is_reseed


class Match:
    def __init__(self, header: Header, events: Iterable[str] = ()) -> None:
        self.header, self.start = read_header(header.lines())
        self.game: Game = GAMES[self.header.game]
        self.steps: list[Step[State]] = []
        self.notes: Notes = {}
        """In order of position. It is replaced, never changed."""
        for event in events:
            self.play(event)

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def seed(self) -> int | None:
        """Where the next dice and cards come from; None if the players enter them."""
        return self.steps[-1].seed if self.steps else self.header.seed

    @property
    def chance(self) -> Chance:
        return Chance.of(self.seed)

    @property
    def events(self) -> list[str]:
        return [step.event for step in self.steps]

    def state_at(self, position: int) -> State:
        """The position after so many events."""
        return self.steps[position - 1].after if position else self.start

    def play(self, event: str) -> Step[State]:
        """Add an event, spelled as a person might type it. A `Refusal` changes nothing."""
        state = self.state
        if state.over:
            raise Illegal("after_end", event=event.strip())
        text = self._plain(event)
        if text.startswith(RESEED):
            seed = read_seed(plain_value(plain_value(event).removeprefix(RESEED)))
            return self._add(Step(state, f"{RESEED} {seed}", state, seed))
        try:
            return self.append(self.game.spell_event(text))
        except Refusal as refusal:
            refusal.legal = refusal.legal or state.expected()
            if refusal.code == "unknown_event":
                raise Unreadable(refusal.code, refusal.legal, event=event.strip()) from None
            raise

    def _plain(self, event: str) -> str:
        plain = plain_words(event)
        if len(plain) > MOST_WORDS:
            raise Unreadable("unknown_event", self.state.expected(), event=event.strip())
        names = self.game.names_after(plain[0], self.header.options) if plain else ()
        if not names:
            return " ".join(plain)
        return " ".join([plain[0], *plain_words(after_first_word(event), names)])

    def append(self, event: str) -> Step[State]:
        """Add a move or chance event that is already in its standard spelling."""
        state, seed = self.state, self.seed
        step = Step(state, event, state.apply(event), seed)
        if step.chance is Chance.SEED and step.is_shortcut:
            raise Illegal("needs_real_dice", event=event)
        return self._add(step)

    def _add(self, step: Step[State]) -> Step[State]:
        if len(self.steps) >= MOST_STEPS:
            raise Illegal("too_many_events", limit=MOST_STEPS)
        self.steps.append(step)
        return step

    def play_chance(self) -> Step[State]:
        """Roll, deal or draw from the seed."""
        if self.seed is None or not self.state.chance_due:
            raise ValueError("only a match with a seed can roll, and only when chance is due")
        return self.append(seeded_event(self.state, self.seed))

    def play_bot(self, bot: Bot, random: Random) -> Step[State]:
        """Let a bot make the move that is due. Anything but a legal move is refused."""
        state = self.state
        if state.over or state.chance_due:
            raise Illegal("no_move_due")
        move: object = finish(bot(state, random))
        if move not in state.legal() and isinstance(move, str):
            with suppress(Refusal):
                move = self.game.spell_event(self._plain(move))
        if not isinstance(move, str) or move not in state.legal():
            raise Illegal("not_a_move", state.legal(), move=move)
        return self.append(move)

    def rewind(self, position: int) -> None:
        """Keep only so many events, and the notes up to there."""
        del self.steps[position:]
        self.notes = self._notes_up_to(len(self.steps))

    def _notes_up_to(self, last: int) -> Notes:
        return {position: note for position, note in self.notes.items() if position <= last}

    def annotate(self, changes: Notes) -> None:
        """Set the notes at these positions; an empty one goes. A `Refusal` changes nothing."""
        if not all(0 <= position <= len(self.steps) for position in changes):
            raise ValueError("the match has no such position")
        notes = {**self.notes, **{position: clean_note(text) for position, text in changes.items()}}
        check_length(notes)
        self.notes = {position: note for position, note in sorted(notes.items()) if note}

    def with_note(self, position: int, text: str) -> "Match":
        """A copy with this note after so many events. Raises `Refusal`."""
        twin = self.copy()
        twin.annotate({position: text})
        return twin

    def without_notes(self) -> "Match":
        twin = self.copy()
        twin.notes = {}
        return twin

    def relabel(self, header: Header) -> None:
        """Change what the header says of the game, such as its title; never how it starts."""
        checked, start = read_header(header.lines())
        if (checked.game, checked.seed, start) != (self.header.game, self.header.seed, self.start):
            raise ValueError("the events so far would not follow from this header")
        self.header = checked

    def copy(self, position: int | None = None) -> "Match":
        """A separate match with the same header, up to an event and its note."""
        twin = Match(self.header)
        twin.steps = self.steps[:position]
        twin.notes = self._notes_up_to(len(twin.steps))
        return twin
