"""The production headers. netlify.toml states them; a built site carries them as `_headers`."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

FILE_NAME = "_headers"


def headers_file(netlify_toml: Path) -> bytes:
    lines = []
    for rule in tomllib.loads(netlify_toml.read_text(encoding="utf-8"))["headers"]:
        lines.append(rule["for"])
        lines += [f"  {name}: {value}" for name, value in rule["values"].items()]
    return "".join(f"{line}\n" for line in lines).encode()


def headers_for(site: Path, path: str) -> dict[str, str]:
    """What the site's `_headers`, if it has one, gives the address `path`."""
    file = site / FILE_NAME
    headers = {}
    applies = False
    for line in file.read_text(encoding="utf-8").splitlines() if file.is_file() else []:
        if line.startswith("/"):
            applies = fnmatchcase(path, line)
        elif applies:
            name, _, value = line.strip().partition(": ")
            headers[name] = value
    return headers
