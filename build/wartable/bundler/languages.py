"""The interface's strings, from one TOML file for each language."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from wartable.errors import CommandError

FALLBACK = "en"

Strings = dict[str, str]


def flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value
        else:
            raise ValueError(f"{prefix}{key} must be a string")


def read_languages(folder: Path) -> dict[str, Strings]:
    """Each language's strings by dotted key, with English where it has none."""
    languages: dict[str, Strings] = {}
    for path in sorted(folder.glob("*.toml")):
        try:
            languages[path.stem] = dict(flattened(tomllib.loads(path.read_text(encoding="utf-8"))))
        except ValueError as error:
            raise CommandError(f"{path}: {error}") from error
    return {
        code: languages[FALLBACK] | {"language.name": code} | strings
        for code, strings in languages.items()
    }
