"""What devices tell each other. Every part is signed by itself, so anyone may pass it on."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from app.features.online.network import Cryptography
from app.saves.rooms import WAYS_TO_LEAVE
from app.saves.store import read_object, write_object
from pygame_core import Match
from pygame_core.header import LONGEST_NAME
from pygame_core.link_code import LONGEST_CODE
from pygame_core.link_steps import MOST_EVENTS

VERSION = 1
LONGEST_MESSAGE = 32_000
MOST_BRACKETS = 800
"""Counted before a message is parsed, so it also limits nesting."""
MOST_STATEMENTS = 16
MOST_SEATS = 6
NO_SEAT = -1

_KEY, _SIGNATURE = "[0-9a-f]{64}", "[0-9a-f]{128}"
_CODE = f"[0-9A-Za-z]{{1,{LONGEST_CODE}}}"
_NAME = f"[^\\x00-\\x1f\\x7f-\\x9f\\ud800-\\udfff]{{0,{LONGEST_NAME}}}"


class BadMessage(ValueError):
    pass


class NewerMessage(BadMessage):
    """From a later version of the site."""


class Table(NamedTuple):
    """The set-up and who holds which seat, as the host says. Once it has started, it is final."""

    revision: int
    code: str
    """The game from which play begins."""
    host: str
    holders: tuple[str, ...]
    """Each seat's public key; empty for a bot's, and for a guest's until the start."""
    allows_aids: bool
    started: bool
    signature: str = ""


class Statement(NamedTuple):
    """All that one player has to say. Their next replaces it."""

    key: str
    name: str = ""
    rank: int = 0
    """How many had asked for a seat before, as far as this player had heard."""
    seat: int = NO_SEAT
    """The seat asked for, in a game that the player already has."""
    position: int = 0
    history: str = ""
    """The digest of the events up to `position`. The player owns to their seat's among them."""
    leaves: str = ""
    """One of `WAYS_TO_LEAVE`, from `position` on."""
    again: bool = False
    """Whether the player has gone on to the rematch."""
    signature: str = ""

    @property
    def progress(self) -> tuple[int, bool, bool]:
        """Greater in a later statement."""
        return self.position, bool(self.leaves), self.again


class Message(NamedTuple):
    table: Table | None
    code: str
    """The game so far; empty before the start."""
    statements: tuple[Statement, ...]

    def text(self) -> str:
        return write_object({"version": VERSION, **self.as_json()})

    def as_json(self) -> dict[str, object]:
        return {
            "table": self.table and self.table._asdict(),
            "code": self.code,
            "statements": [statement._asdict() for statement in self.statements],
        }

    def progress(self) -> dict[str, tuple[int, ...]]:
        """How far each player's statement has come, by key, and how far the table has."""
        table: dict[str, tuple[int, ...]] = {"table": (self.table.revision,)} if self.table else {}
        return {statement.key: statement.progress for statement in self.statements} | table

    def statement_of(self, key: str) -> Statement | None:
        return next((statement for statement in self.statements if statement.key == key), None)


def signed_text(room: str, part: Table | Statement) -> str:
    """It names the room, so a signature is worth nothing in another."""
    return json.dumps(["wartable", room, type(part).__name__, *part[:-1]], separators=(",", ":"))


def history_of(cryptography: Cryptography, match: Match, position: int) -> str:
    events = "\n".join(step.event for step in match.steps[:position])
    return cryptography.digest(events) if position else ""


def fits(cryptography: Cryptography, statement: Statement, match: Match) -> bool:
    """Whether this is the game that the statement speaks of, or a continuation of it."""
    return statement.position <= len(match.steps) and statement.history == history_of(
        cryptography, match, statement.position
    )


def read_message(text: str) -> Message:
    """Checks its form, not its signatures. Raises `BadMessage`."""
    if len(text) > LONGEST_MESSAGE or text.count("[") + text.count("{") > MOST_BRACKETS:
        raise BadMessage("too large")
    fields = read_object(text)
    if _number(fields, "version", 1, 1 << 31) > VERSION:
        raise NewerMessage("version")
    return read_parts(fields)


def read_parts(fields: Mapping[str, Any]) -> Message:
    """The reverse of `Message.as_json`. Raises `BadMessage`."""
    table = None if fields.get("table") is None else _read_table(_object(fields["table"]))
    listed = _list(fields, "statements", MOST_STATEMENTS)
    statements = tuple(_read_statement(_object(each)) for each in listed)
    return Message(table, _text(fields.get("code"), f"({_CODE})?"), statements)


def _read_table(fields: Mapping[str, Any]) -> Table:
    return Table(
        _number(fields, "revision", 0, 1 << 31),
        _text(fields.get("code"), _CODE),
        _text(fields.get("host"), _KEY),
        tuple(_text(key, f"({_KEY})?") for key in _list(fields, "holders", MOST_SEATS)),
        fields.get("allows_aids") is True,
        fields.get("started") is True,
        _text(fields.get("signature"), f"({_SIGNATURE})?"),
    )


def _read_statement(fields: Mapping[str, Any]) -> Statement:
    return Statement(
        _text(fields.get("key"), _KEY),
        _text(fields.get("name"), _NAME),
        _number(fields, "rank", 0, MOST_STATEMENTS),
        _number(fields, "seat", NO_SEAT, MOST_SEATS - 1),
        _number(fields, "position", 0, MOST_EVENTS[1]),
        _text(fields.get("history"), f"({_KEY})?"),
        _text(fields.get("leaves"), f"({'|'.join(WAYS_TO_LEAVE)})?"),
        fields.get("again") is True,
        _text(fields.get("signature"), _SIGNATURE),
    )


def plain_name(typed: str) -> str:
    """As a statement can carry it."""
    return "".join(c for c in " ".join(typed.split()) if re.fullmatch(_NAME, c))[:LONGEST_NAME]


def _object(value: object) -> Mapping[str, Any]:
    if not isinstance(value, dict):
        raise BadMessage("not an object")
    return value


def _list(fields: Mapping[str, Any], name: str, most: int) -> list[object]:
    value = fields.get(name)
    if not isinstance(value, list) or len(value) > most:
        raise BadMessage(name)
    return value


def _number(fields: Mapping[str, Any], name: str, least: int, most: int) -> int:
    value = fields.get(name)
    if type(value) is not int or not least <= value <= most:
        raise BadMessage(name)
    return value


def _text(value: object, pattern: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise BadMessage(pattern)
    return value
