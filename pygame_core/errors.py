"""Refusals of bad input. Each has a code, so that the site can say it in other languages."""

from collections.abc import Sequence

LONGEST_QUOTE = 60
MOST_LISTED = 40

MESSAGES = {
    "at_line": "line {line}: {cause}",
    "legal_here": "{cause} Legal here: {legal}",
    "too_large": "The record is over 5 MB, the most that can be read.",
    "not_text": "This is not a text file.",
    "empty": "The record is empty.",
    "unknown_key": "“{key}” is not a known key.",
    "repeated_key": "“{key}” is given twice.",
    "missing_key": "The header has no “{key}” line.",
    "late_key": "“{key}” is a header line, and must come before the first event.",
    "not_a_key": "“{text}” stands in the header, but has no colon.",
    "long_header": "The header has more than {limit} lines.",
    "early_event": "“{event}” is an event, and must come after the whole header.",
    "bad_value": "“{value}” is not a valid “{key}”.",
    "no_value": "“{key}” has no value.",
    "too_long": "“{key}” is longer than {limit} characters.",
    "control_character": "“{key}” holds a character that cannot be shown.",
    "too_many_events": "A game may have at most {limit} events.",
    "note_too_long": "The note at one move may have at most {limit} characters.",
    "notes_too_long": "The notes of one game may have at most {limit} characters in all.",
    "too_many_notes": "One game may have notes at no more than {limit} moves.",
    "newer_format": "Format {format} comes from a newer version of War Table.",
    "no_such_seat": "“{key}” names a seat that this game does not have.",
    "seat_count": "{game} cannot be played by {count}.",
    "unknown_event": "“{event}” cannot be read as an event.",
    "after_end": "“{event}” comes after the end of the game.",
    "out_of_place": "“{event}” cannot come now.",
    "needs_real_dice": "“{event}” is only for games without a seed.",
    "already_out": "Player {seat} has already resigned or forfeited.",
    "already_a_bot": "Player {seat} is a bot from the start.",
    "no_stand_in": "No bot stands in for player {seat}.",
    "not_the_sealed_value": "This is not the value that player {seat} has sealed.",
    "sealed_with_seed": "A game with sealed dice has no seed.",
    "no_move_due": "A bot was asked to move, but no move is due.",
    "not_a_move": "The bot chose “{move}”, which is not a legal move.",
    "message_too_long": "The message is over {limit} characters. Paste only the link.",
    "not_a_link": "This is not a link to a War Table game.",
    "link_damaged": "The link is cut short or altered. Ask for it again, and copy all of it.",
    "link_too_long": "The link is longer than any that War Table makes.",
    "link_newer": "The link comes from a newer version of War Table.",
    "game_too_long": "The game is too long for a link. Send its record instead.",
}
"""The registry adds each game's own."""


def _quotable(value: object) -> str:
    text = str(value)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


class Refusal(ValueError):
    """Input that cannot be accepted: its cause, where it stands and what would be legal there."""

    def __init__(self, code: str, legal: Sequence[str] = (), **fields: object) -> None:
        super().__init__(code)
        self.code = code
        self.legal = tuple(legal)
        self.fields = {name: _quotable(value) for name, value in fields.items()}
        self.line: int | None = None

    def explain(self, messages: "dict[str, str]") -> str:
        """The message, from `MESSAGES` or a translation of it."""
        text = messages[self.code].format(**self.fields)
        if self.legal:
            listed = "; ".join(self.legal[:MOST_LISTED])
            more = "; …" if len(self.legal) > MOST_LISTED else ""
            text = messages["legal_here"].format(cause=text, legal=listed + more)
        if self.line is not None:
            text = messages["at_line"].format(line=self.line, cause=text)
        return text

    def __str__(self) -> str:
        return self.explain(MESSAGES)


class Unreadable(Refusal):
    """Text that does not follow the format."""


class Illegal(Refusal):
    """A readable event or set-up that the rules forbid."""


class BadSetUp(Illegal):
    """Header lines that do not fit together; `option` is the one to blame, if any is."""

    def __init__(
        self, code: str, option: object = None, legal: Sequence[str] = (), **fields: object
    ) -> None:
        super().__init__(code, legal, **fields)
        self.option = option
