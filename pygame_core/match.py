"""A game being played: its header, its history, who still plays, and where its dice come from."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum
from random import Random
from typing import Generic, NamedTuple

from pygame_core import seals as sealing
from pygame_core import seating as seat_events
from pygame_core.chance import seeded_event
from pygame_core.errors import Illegal, Refusal, Unreadable
from pygame_core.game import Game
from pygame_core.games import GAMES
from pygame_core.header import Header, read_header, read_seed
from pygame_core.mind import Bot, finish
from pygame_core.notes import Notes, check_length, clean_note
from pygame_core.seals import REVEAL, SEAL, Seals
from pygame_core.seating import Seating
from pygame_core.state import State, StateT_co
from pygame_core.typed import after_first_word, plain_value, plain_words

RESEED = "reseed"
ASIDES = (RESEED, *sealing.VERBS, *seat_events.VERBS)
"""The verbs of the events that every game has. They leave the board as it is."""
MOST_WORDS = 1000
"""In one event, of which a deal of units with long names has the most."""
MOST_STEPS = 150_000
"""Few enough that the game's record can be read again."""


class Chance(Enum):
    """Where dice and cards come from."""

    SEED = "the seed gives them"
    REAL = "the players enter real ones"
    SEALED = "values that the players have sealed give them"

    @classmethod
    def of(cls, seed: int | None, seals: Seals | None) -> "Chance":
        return cls.SEALED if seals else cls.REAL if seed is None else cls.SEED


class Step(NamedTuple, Generic[StateT_co]):
    """One event, with the positions on either side and all else that holds after it."""

    before: StateT_co
    event: str
    after: StateT_co
    seed: int | None
    seating: Seating = Seating()
    seals: Seals | None = None

    @property
    def chance(self) -> Chance:
        return Chance.of(self.seed, self.seals)

    @property
    def verb(self) -> str:
        return self.event.partition(" ")[0]

    @property
    def seat(self) -> int:
        """The seat that the event names, or else the mover."""
        names_one = self.is_aside and not self.is_reseed
        return int(self.event.split(" ")[1]) - 1 if names_one else self.before.mover

    @property
    def is_aside(self) -> bool:
        return self.event.startswith(ASIDES)

    @property
    def is_seat_event(self) -> bool:
        return self.event.startswith(seat_events.VERBS)

    @property
    def is_silent(self) -> bool:
        """Whether there is nothing to tell of it: a value, unless it shows that a seat moved."""
        has_moved = self.seals is not None and self.seals.has_moved and self.event.startswith(SEAL)
        return self.event.startswith(sealing.VERBS) and not has_moved

    @property
    def is_news(self) -> bool:
        """Whether it tells of a seat: who plays it, or from where."""
        return self.is_aside and not self.is_silent and not self.is_reseed

    @property
    def is_reseed(self) -> bool:
        return self.event.startswith(RESEED)

    @property
    def is_shortcut(self) -> bool:
        """Whether this stands for a whole turn whose dice nobody entered."""
        return self.before.chance_due and 0 < self.before.turn < self.after.turn

    @property
    def is_chance(self) -> bool:
        return self.before.chance_due and not self.is_aside and not self.is_shortcut

    @property
    def is_move(self) -> bool:
        return not self.before.chance_due and not self.is_aside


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
        """Where the next dice and cards come from; None if they are sealed or real."""
        return self.steps[-1].seed if self.steps else self.header.seed

    @property
    def chance(self) -> Chance:
        return Chance.of(self.seed, self.seals)

    @property
    def seals(self) -> Seals | None:
        if self.steps:
            return self.steps[-1].seals
        return Seals(("",) * self.start.players) if self.header.sealed else None

    @property
    def seating(self) -> Seating:
        return self.steps[-1].seating if self.steps else Seating()

    @property
    def over(self) -> bool:
        """On the board, or because one seat is left. The `state` knows only of the first."""
        return self.seating.is_over(self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.seating.winners(self.game, self.state)

    def bot_in(self, seat: int) -> str | None:
        """The level that plays a seat now, if a bot does."""
        return self.seating.bot_for(seat) or self.header.seats[seat].bot

    @property
    def roller(self) -> int:
        """The seat whose value rolls this turn, and whose device plays it: the next person's."""
        state, seats = self.state, self.header.seats
        first = state.mover if state.turn else 0
        if not self.bot_in(first):
            return first
        order = ((first + offset) % len(seats) for offset in range(len(seats)))
        out = self.seating.out
        return min(order, key=lambda s: (bool(seats[s].bot), s in out, bool(self.bot_in(s))))

    @property
    def turn_seed(self) -> int | None:
        """What this turn's dice and cards come from; None if they are real, or still sealed."""
        seals = self.seals
        return seals.seed(self.roller) if seals else self.seed

    @property
    def value_due(self) -> bool:
        """Whether the `roller` must reveal a value, or seal anew, before the game can go on."""
        is_waiting = self.seals is not None and self.state.chance_due and not self.over
        return is_waiting and self.turn_seed is None

    @property
    def dice_checked(self) -> bool:
        """Whether the dice were sealed from the start, and all follow from the values."""
        seals = self.seals
        return self.header.sealed and seals is not None and seals.has_begun and seals.sound

    @property
    def events(self) -> list[str]:
        return [step.event for step in self.steps]

    def state_at(self, position: int) -> State:
        """The position after so many events."""
        return self.steps[position - 1].after if position else self.start

    def play(self, event: str) -> Step[State]:
        """Add an event, spelled as a person might type it. A `Refusal` changes nothing."""
        state = self.state
        if self.over:
            raise Illegal("after_end", event=event.strip())
        text = self._plain(event)
        if text.startswith(RESEED):
            seed = read_seed(plain_value(plain_value(event).removeprefix(RESEED)))
            return self.append(f"{RESEED} {seed}")
        try:
            if text.startswith(seat_events.VERBS):
                return self.append(seat_events.spell_event(text, self.game, state.players))
            if text.startswith(sealing.VERBS):
                return self.append(sealing.spell_event(text, state.players))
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
        """Add an event that is already in its standard spelling."""
        state, seating = self.state, self.seating
        if seating.is_over(state):
            raise Illegal("after_end", event=event)
        if len(self.steps) >= MOST_STEPS:
            raise Illegal("too_many_events", limit=MOST_STEPS)
        if event.startswith(ASIDES):
            step = self._aside(Step(state, event, state, self.seed, seating, self.seals))
        else:
            after = state.apply(event)
            step = Step(state, event, after, self.seed, seating, self._seals_after(event, after))
            if step.is_shortcut and step.chance is not Chance.REAL:
                raise Illegal("needs_real_dice", event=event)
        self.steps.append(step)
        return step

    def _aside(self, step: Step[State]) -> Step[State]:
        if step.is_reseed:
            return step._replace(seed=int(step.event.removeprefix(RESEED)), seals=None)
        if step.is_seat_event:
            return step._replace(seating=step.seating.after(step.event, self.header.seats))
        if step.chance is Chance.REAL:
            raise Illegal("out_of_place", event=step.verb)
        # A game with a seed goes on sealed from here.
        seals = step.seals or Seals(("",) * step.before.players, str(step.seed))
        seals = seals.after(step.event, self.roller, step.before.chance_due)
        return step._replace(seed=None, seals=seals)

    def _seals_after(self, event: str, after: State) -> Seals | None:
        seals, state, fair = self.seals, self.state, self.header.fair
        if seals is None:
            return None
        is_dealt_again = not state.turn and fair is not None and fair.number == 2
        if state.chance_due and not is_dealt_again:
            seals = seals.ready(self.roller)
            if event != self.next_chance():
                seals = seals._replace(sound=False)
        if after.turn != state.turn:
            seals = seals.after_turn(state.mover if state.turn else None)
        return seals

    def next_chance(self) -> str | None:
        """The roll, deal or draw that is due, if a seed or the sealed values give it."""
        seed, state = self.turn_seed, self.state
        return seeded_event(state, seed) if seed is not None and state.chance_due else None

    def play_chance(self) -> Step[State]:
        """Roll, deal or draw from the seed or the sealed values."""
        event = self.next_chance()
        if event is None:
            raise ValueError("only a match with a seed can roll, and only when chance is due")
        return self.append(event)

    def sit_down(self, values: Mapping[int, str]) -> None:
        """Seal each person's dice. The roller comes first, so that its own value counts at once."""
        roller = self.roller
        for seat in sorted(values, key=lambda seat: (seat != roller, seat)):
            self.play(f"{SEAL} {seat + 1} {values[seat]}")

    def reveal_event(self, seat: int, secret: str) -> str | None:
        """The event that reveals a seat's next value, if this secret holds it."""
        value = self.seals and sealing.value_before(secret, self.seals.values[seat])
        return f"{REVEAL} {seat + 1} {value}" if value else None

    def public(self) -> "Match":
        """Without a person's unfinished sealed turn, whose value would tell its coming rolls."""
        seals, roller = self.seals, self.roller
        if seals is None or self.over or self.bot_in(self.state.mover):
            return self
        if not seals.is_open and seals.newcomer != roller:
            return self
        values = (n for n, step in enumerate(self.steps) if step.event.startswith(sealing.VERBS))
        return self.copy(max(values))

    def play_bot(self, bot: Bot, random: Random) -> Step[State]:
        """Let a bot make the move that is due. Anything but a legal move is refused."""
        state = self.state
        if self.over or state.chance_due:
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
        old, new = ((each.game, each.seed, each.sealed) for each in (self.header, checked))
        if old != new or start != self.start:
            raise ValueError("the events so far would not follow from this header")
        self.header = checked

    def copy(self, position: int | None = None) -> "Match":
        """A separate match with the same header, up to an event and its note."""
        twin = object.__new__(Match)
        twin.header, twin.start, twin.game = self.header, self.start, self.game
        twin.steps = self.steps[:position]
        twin.notes = self._notes_up_to(len(twin.steps))
        return twin
