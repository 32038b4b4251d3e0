"""Links: a match in a URL's fragment, in a form that survives chat and mail programs."""

import re

from pygame_core.errors import Unreadable
from pygame_core.link_code import LONGEST_CODE, read_code, write_code
from pygame_core.match import Match
from pygame_core.record import decode, read_record

VERSION = 1
WATCH = "watch-"
"""A fragment with this prefix opens as a replay rather than as a game to carry on."""
FROM = "from-"
"""With this prefix, the reader plays on from the position in a game of their own."""
_GROUP = 200
_LONGEST_LINK = 4 * LONGEST_CODE


def write_fragment(match: Match) -> str:
    code = write_code(match)
    groups = [code[start : start + _GROUP] for start in range(0, len(code), _GROUP)]
    return "-".join([f"g{VERSION}", *groups])


def write_link(match: Match, base: str = "") -> str:
    """The address of the site at `base`, with the whole match in its fragment."""
    return f"{base.partition('#')[0]}#{write_fragment(match)}"


def clean_fragment(link: str) -> str:
    """A link's fragment without whitespace, percent-encoding, a query or trailing punctuation."""
    if len(link) > _LONGEST_LINK:
        raise Unreadable("link_too_long")
    text = "".join(link.split())
    # Twice, because a link that was forwarded may be encoded twice.
    for _ in range(2):
        text = re.sub("(?:%[0-9A-Fa-f]{2})+", _unquote, text)
    text = re.sub("[\\s\u00ad\u200b-\u200f\u2060\ufeff]", "", text)
    fragment = re.split("[?&]", text.split("#", 1)[-1])[0]
    end = len(fragment)
    while end and not fragment[end - 1].isalnum():
        end -= 1
    return fragment[:end]


def _unquote(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")


def read_link(link: str) -> Match:
    """The match in a link or a bare fragment. Raises `Refusal`."""
    parts = re.fullmatch(f"(?:{WATCH}|{FROM})?g([0-9]{{1,4}})(?:-(.*))?", clean_fragment(link))
    if not parts:
        raise Unreadable("not_a_link")
    if int(parts[1]) > VERSION:
        raise Unreadable("link_newer")
    code = parts[2] or ""
    groups = code.split("-")
    if parts[1] != str(VERSION) or any(len(group) != _GROUP for group in groups[:-1]):
        raise Unreadable("link_damaged")
    return read_code("".join(groups))


def looks_like_link(text: str) -> bool:
    start = text.lstrip(" \t\r\n<([\"'")[:2000]
    return bool(re.match(r"(?i)[a-z]+(://|%3A)|(\S*(#|%23))?(watch-|from-)?g[0-9]+-", start))


def read_game(source: str | bytes) -> Match:
    """The match in a record or a link, whichever this is. Raises `Refusal`."""
    text = decode(source)
    return read_link(text) if looks_like_link(text) else read_record(source)
