"""The production headers. netlify.toml states them; a built site carries them as `_headers`."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import urlsplit

FILE_NAME = "_headers"


def naming_origin(policy: str, address: str) -> str:
    """Spells out what 'self' means. In a sandboxed frame, WebKit takes it to mean nothing."""
    parts = urlsplit(address)
    return (
        policy.replace("'self'", f"'self' {parts.scheme}://{parts.netloc}") if address else policy
    )


def headers_file(netlify_toml: Path, base: str) -> bytes:
    lines = []
    for rule in tomllib.loads(netlify_toml.read_text(encoding="utf-8"))["headers"]:
        lines.append(rule["for"])
        lines += [f"  {name}: {value}" for name, value in rule["values"].items()]
    return naming_origin("".join(f"{line}\n" for line in lines), base).encode()


def headers_for(site: Path, path: str, served_at: str) -> dict[str, str]:
    """What the site's `_headers`, if it has one, gives the address `path`."""
    file = site / FILE_NAME
    headers = {}
    applies = False
    for line in file.read_text(encoding="utf-8").splitlines() if file.is_file() else []:
        if line.startswith("/"):
            applies = fnmatchcase(path, line)
        elif applies:
            name, _, value = line.strip().partition(": ")
            headers[name] = naming_origin(value, served_at)
    return headers
