"""The one reader of stored JSON. A kind declares its shape from these parts.

A part takes a JSON value, and returns what it stands for or raises `Misfit`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from enum import Enum
from typing import Any, TypeVar

from app.saves.store import LARGEST_JSON, read_object, write_object

T = TypeVar("T")
U = TypeVar("U")
E = TypeVar("E", bound=Enum)
Read = Callable[[Any], T]

LATEST_TIME = 1 << 47
"""In milliseconds since 1970. Browsers can show any date before it."""
_PLAIN = {str, int, float, bool, type(None)}


class Misfit(ValueError):
    """A value does not have the declared shape."""


def where(kind: type[T], test: Callable[[T], object] = lambda _: True) -> Read[T]:
    def read(value: Any) -> T:
        if type(value) is kind and test(value):
            return value
        raise Misfit

    return read


def text(longest: int = LARGEST_JSON) -> Read[str]:
    return where(str, lambda value: len(value) <= longest)


def whole(least: int = 0, most: int = LATEST_TIME - 1) -> Read[int]:
    return where(int, lambda value: least <= value <= most)


def number(least: float = 0, most: float = LATEST_TIME) -> Read[float]:
    """With or without a fraction."""

    def read(value: Any) -> float:
        if type(value) in (int, float) and least <= value <= most:
            return float(value)
        raise Misfit

    return read


def one_of(words: Collection[str]) -> Read[str]:
    return where(str, words.__contains__)


def member(kind: type[E]) -> Read[E]:
    members = {each.value: each for each in kind}
    return then(one_of(members), members.__getitem__)


flag = where(bool)


def each(read: Read[T], into: Callable[[Iterable[T]], U], most: int = LARGEST_JSON) -> Read[U]:
    """A list, as a `list`, a `tuple` or a `frozenset`."""
    return then(where(list, lambda items: len(items) <= most), lambda items: into(map(read, items)))


def by_name(read: Read[T]) -> Read[dict[str, T]]:
    """An object with any keys."""
    return then(where(dict), lambda values: {name: read(value) for name, value in values.items()})


def nullable(read: Read[T]) -> Read[T | None]:
    return lambda value: None if value is None else read(value)


def then(read: Read[T], convert: Callable[[T], U]) -> Read[U]:
    """`convert` may raise `Misfit` too."""
    return lambda value: convert(read(value))


def or_else(read: Read[T], default: T) -> Read[T]:
    """For what is better dropped than refused, if it is damaged."""

    def lenient(value: Any) -> T:
        try:
            return read(value)
        except Misfit:
            return default

    return lenient


def fields(kind: Callable[..., T], /, **parts: Read[Any]) -> Read[T]:
    """An object, as a `NamedTuple`. Its fields with defaults may be absent; others are ignored."""
    required = parts.keys() - getattr(kind, "_field_defaults", {}).keys()

    def read(values: Any) -> T:
        if type(values) is not dict or not required <= values.keys():
            raise Misfit
        return kind(**{name: part(values[name]) for name, part in parts.items() if name in values})

    return read


def versioned(version: int, read: Read[T]) -> Read[T]:
    """An object that says which `version` it is of."""
    return then(where(dict, lambda values: values.get("version") == version), read)


def parse(read: Read[T], stored: str | None) -> T | None:
    """None if there is nothing, or it is damaged, over the limits or of another version."""
    return or_else(nullable(read), None)(read_object(stored) or None)


def as_json(value: Any) -> Any:
    """What the parts read. Fields that have their default are left out."""
    if type(value) in _PLAIN:
        return value
    if hasattr(value, "_asdict"):
        defaults = value._field_defaults
        named = value._asdict().items()
        return {name: as_json(v) for name, v in named if defaults.get(name, Misfit) != v}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return {name: as_json(value[name]) for name in sorted(value)}
    if isinstance(value, list | tuple | frozenset):
        return [*map(as_json, sorted(value) if isinstance(value, frozenset) else value)]
    return value


def write(value: Any, version: int | None = None, without: str = "") -> str:
    """Of a `NamedTuple`, of which the storage's key may hold one field."""
    stored = ({"version": version} if version else {}) | as_json(value)
    stored.pop(without, None)
    return write_object(stored)
