"""The production headers. site/headers.toml states them; a build writes them to `_headers`."""

import re
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import urlsplit

from wartable.bundler.release import integrity
from wartable.errors import CommandError

FILE_NAME = "_headers"
POLICY = "Content-Security-Policy"
INLINE = re.compile(rb"<(script|style)>(.*?)</\1>", re.DOTALL)


def naming_origin(policy: str, address: str) -> str:
    """Spells out what 'self' means. In a sandboxed frame, WebKit takes it to mean nothing."""
    parts = urlsplit(address)
    return (
        policy.replace("'self'", f"'self' {parts.scheme}://{parts.netloc}") if address else policy
    )


def allowing_inline(policy: str, pages: Iterable[bytes]) -> str:
    """Allows exactly the scripts and styles that stand in these pages."""
    inline = {found for page in pages for found in INLINE.findall(page)}
    for tag, content in sorted(inline):
        directive = rf"{tag.decode()}-src [^;\n]*"
        policy = re.sub(directive, rf"\g<0> '{integrity(content)}'", policy)
    return policy


def _rules(site: Path, base: str, relays: Iterable[str]) -> str:
    lines = []
    for rule in tomllib.loads((site / "headers.toml").read_text(encoding="utf-8"))["headers"]:
        lines.append(rule["for"])
        lines += [f"  {name}: {value}" for name, value in rule["values"].items()]
    text = "".join(f"{line}\n" for line in lines)
    text = re.sub(r"connect-src [^;\n]*", lambda found: " ".join([found[0], *relays]), text)
    return naming_origin(text, base)


def headers_file(site: Path, base: str, pages: Iterable[bytes], relays: Iterable[str]) -> bytes:
    return allowing_inline(_rules(site, base, relays), pages).encode()


def with_own_policy(page: bytes, site: Path, base: str, relays: Iterable[str]) -> bytes:
    """For hosts that send no headers of ours. A policy covers only what stands after it."""
    (policy,) = re.findall(f"{POLICY}: (.*)", _rules(site, base, relays))
    tags = (
        f'\n<meta http-equiv="{POLICY}" content="{allowing_inline(policy, [page])}">'
        '\n<meta name="referrer" content="no-referrer">'
    )
    before, charset, after = page.partition(b'<meta charset="utf-8">')
    if not charset:
        raise CommandError('A page lacks <meta charset="utf-8">, after which its policy goes.')
    return before + charset + tags.encode() + after


def naming_origin_in(page: bytes, address: str) -> bytes:
    """Likewise `naming_origin`, for a page's own policy."""
    own = re.compile(f'(?<=http-equiv="{POLICY}" content=")[^"]*')
    return own.sub(lambda found: naming_origin(found[0], address), page.decode()).encode()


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
