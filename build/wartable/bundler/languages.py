"""The interface's strings, from the TOML files in every languages/CODE/ folder."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from wartable.bundler.features import START, Features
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


def own_strings(site: Path, wanted: Callable[[str], bool] = bool) -> dict[str, Strings]:
    """Each language's strings by dotted key, from the files whose paths are `wanted`."""
    languages: dict[str, Strings] = {}
    for path in sorted(site.rglob("languages/*/*.toml")):
        if not wanted(path.relative_to(site).as_posix()):
            continue
        strings = languages.setdefault(path.parent.name, {})
        try:
            added = dict(flattened(tomllib.loads(path.read_text(encoding="utf-8"))))
        except ValueError as error:
            raise CommandError(f"{path}: {error}") from error
        if twice := added.keys() & strings.keys():
            raise CommandError(f"{path}: {min(twice)} is in another file too.")
        strings |= added
    return languages


def read_languages(site: Path, features: Features, download: str) -> dict[str, Strings]:
    """Those of one download, with English where a language has no string of its own."""
    own = own_strings(site, lambda path: features.owner(path) == download)
    codes = sorted(folder.name for folder in site.glob("languages/*/")) if own else ()
    return {
        code: own[FALLBACK]
        | ({"language.name": code} if download == START else {})
        | own.get(code, {})
        for code in codes
    }
