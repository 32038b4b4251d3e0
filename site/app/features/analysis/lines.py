"""A game and the side lines tried from it. It has no seed, so it cannot tell what would come."""

from collections.abc import Iterator
from contextlib import suppress

from app.play.seedless import without_seed
from app.saves.notes import joined
from pygame_core import Match, Refusal, State
from pygame_core.match import Step
from pygame_core.notes import Notes, check_length, clean_note

MOST_SIDE_STEPS = 1000


class Node:
    """A position, by the way that it was reached."""

    def __init__(self, state: State, parent: "Node | None" = None, event: str = "") -> None:
        self.state, self.parent, self.event = state, parent, event
        self.step: Step[State] | None = Step(parent.state, event, state, None) if parent else None
        self.children: list[Node] = []
        """The game's own comes first, and then the others as they were tried."""
        self.in_game = False
        self.note = ""

    def child(self, event: str) -> "Node | None":
        return next((child for child in self.children if child.event == event), None)

    def back(self) -> Iterator["Node"]:
        """From this one to the start."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def onward(self) -> Iterator["Node"]:
        """From this one to the end of its line."""
        node = self
        yield node
        while node.children:
            node = node.children[0]
            yield node

    @property
    def begins_side_line(self) -> bool:
        if self.in_game or self.parent is None:
            return False
        return self.parent.in_game or len(self.parent.children) > 1

    @property
    def opens_turn(self) -> bool:
        return not self.parent or self.state.over or self.parent.state.turn != self.state.turn


def notes_along(line: list[Node]) -> Notes:
    return {position: node.note for position, node in enumerate(line) if node.note}


class Lines:
    def __init__(self, match: Match, position: int | None = None) -> None:
        """It stands after so many of the match's events, by default all."""
        self.game = without_seed(match)
        self._game_nodes = [Node(self.game.start)]
        for step in self.game.steps:
            parent = self._game_nodes[-1]
            parent.children.append(Node(step.after, parent, step.event))
            self._game_nodes += parent.children
        for node in self._game_nodes:
            node.in_game = True
        self._side_nodes: list[Node] = []
        self.show_game_notes(self.game.notes)
        self.at = self._game_nodes[sum(not step.is_aside for step in match.steps[:position])]

    @property
    def start(self) -> Node:
        return self._game_nodes[0]

    def nodes(self) -> list[Node]:
        """Each after its parent."""
        return self._game_nodes + self._side_nodes

    def match(self) -> Match:
        """The line on show, as far as the position on show."""
        return self._match_along([*self.at.back()][::-1])

    def whole_match(self) -> Match:
        """The line on show, to its end."""
        return self._match_along(self.line())

    def _match_along(self, line: list[Node]) -> Match:
        match = self.game.copy(0)
        match.steps = [node.step for node in line if node.step]
        match.notes = notes_along(line)
        return match

    def show_game_notes(self, notes: Notes) -> None:
        self.game.notes = notes
        for position, node in enumerate(self._game_nodes):
            node.note = notes.get(position, "")

    def changed_notes(self, before: Notes, after: Notes) -> dict[Node, str]:
        """What a change to the notes of the line on show makes of each. Raises `Refusal`.

        All lines share one game's allowance, so that each fits in a link.
        """
        line, changes = self.line(), {}
        for place in {*before, *after}:
            node = line[place]
            changes[node] = clean_note(
                joined(node.note, after.get(place, ""), before.get(place, ""))
            )
        if any(len(note) > len(node.note) for node, note in changes.items()):
            notes = (changes.get(node, node.note) for node in self.nodes())
            check_length(dict(enumerate(filter(None, notes))))
        return changes

    def game_with(self, changes: dict[Node, str]) -> Match:
        game = self.game.copy()
        game.annotate(
            {p: changes[node] for p, node in enumerate(self._game_nodes) if node in changes}
        )
        return game

    def line(self) -> list[Node]:
        """The line on show, from its start to its end."""
        return [*[*self.at.back()][:0:-1], *self.at.onward()]

    def play(self, event: str) -> bool:
        """Goes on by a legal event. False if there is no room for another side step."""
        node = self.at.child(event) or self._add(self.at, event)
        self.at = node or self.at
        return node is not None

    def _add(self, parent: Node, event: str) -> Node | None:
        if len(self._side_nodes) >= MOST_SIDE_STEPS:
            return None
        node = Node(parent.state.apply(event), parent, event)
        parent.children.append(node)
        self._side_nodes.append(node)
        return node

    def previous(self) -> Node:
        return self.at.parent or self.at

    def following(self) -> Node:
        return self.at.children[0] if self.at.children else self.at

    def previous_turn(self) -> Node:
        return next(node for node in self.previous().back() if node.opens_turn)

    def following_turn(self) -> Node:
        return next(n for n in self.following().onward() if n.opens_turn or not n.children)

    def end(self) -> Node:
        """Of the game, and from there or in a side line, of that line."""
        last = self._game_nodes[-1]
        return last if self.at.in_game and self.at is not last else [*self.at.onward()][-1]

    def fork(self) -> Node:
        """Where the line on show left the game."""
        return next(node for node in self.at.back() if node.in_game)

    def remove(self, first: Node) -> None:
        """A side step, with all that follows it."""
        if first.in_game or first.parent is None:
            raise ValueError("the game itself stays")
        first.parent.children.remove(first)
        gone = {first}
        for node in self._side_nodes:
            if node.parent in gone:
                gone.add(node)
        self._side_nodes = [node for node in self._side_nodes if node not in gone]
        if self.at in gone:
            self.at = first.parent

    def as_json(self) -> dict[str, object]:
        """Steps are numbered from 1, and each names the one before it; 0 is the start.

        The game's steps are there too, since the game may have been undone by the next reading.
        """
        nodes = self.nodes()
        numbers: dict[Node | None, int] = {node: number for number, node in enumerate(nodes)}
        notes = {str(numbers[node]): node.note for node in self._side_nodes if node.note}
        return {
            **({"notes": notes} if notes else {}),
            "after": [numbers[node.parent] for node in nodes[1:]],
            "events": [node.event for node in nodes[1:]],
            "at": numbers[self.at],
        }

    def restore(self, stored: object) -> Node | None:
        """Adds the lines of `as_json` up to any damage, and returns the position it had on show."""
        match stored:
            case {"after": list(parents), "events": list(events), "at": int(at), **rest}:
                nodes = [self.start]
                for parent, event in zip(parents, events, strict=False):
                    node = self._restore_step(nodes, parent, event)
                    if node is None:
                        break
                    nodes.append(node)
                _restore_notes(nodes, rest.get("notes"))
                return nodes[at] if 0 <= at < len(nodes) else None
        return None

    def _restore_step(self, nodes: list[Node], number: object, event: object) -> Node | None:
        if not (isinstance(number, int) and 0 <= number < len(nodes) and isinstance(event, str)):
            return None
        return self.step_from(nodes[number], event)

    def step_from(self, parent: Node, event: str) -> Node | None:
        """Adds it if it is new. None if it is illegal, or there is no room."""
        if known := parent.child(event):
            return known
        trial = self.game.copy(0)
        trial.steps = [parent.step] if parent.step else []
        with suppress(Refusal):
            step = trial.play(event)
            if step.event == event and not step.is_aside:
                return self._add(parent, event)
        return None


def _restore_notes(nodes: list[Node], stored: object) -> None:
    """Those of the game itself are kept with the game."""
    notes = stored if isinstance(stored, dict) else {}
    for number, node in enumerate(nodes):
        note = notes.get(str(number))
        if isinstance(note, str) and not node.in_game and not node.note:
            with suppress(Refusal):
                node.note = clean_note(note)
