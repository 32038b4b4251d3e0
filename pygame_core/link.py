"""Links: a match in a URL's fragment, in a form that survives chat and mail programs."""

import re
from collections.abc import Iterator
from itertools import islice

from pygame_core.errors import Refusal, Unreadable
from pygame_core.games import GAMES
from pygame_core.link_code import LONGEST_CODE, VERSIONS, read_leading_code, write_annotated_code
from pygame_core.link_steps import fits_version_1
from pygame_core.match import Match
from pygame_core.pasted import plain_fragments, unwrap
from pygame_core.record import (
    MOST_HEADER_LINES,
    decode,
    read_option,
    read_record,
    write_whole_record,
)
from pygame_core.typed import lines_in

WATCH = "watch-"
"""A fragment with this prefix opens as a replay rather than as a game to carry on."""
FROM = "from-"
"""With this prefix, the reader plays on from the position in a game of their own."""
LONGEST_MESSAGE = 100_000
MOST_LINKS_TRIED = 8
_GROUP = 200
_CODE = "[0-9A-Za-z]"
# In unwrapped text, where a space may stand for a broken line.
_START = re.compile(
    "(?<![0-9A-Za-z])(?P<prefix>(?:(?<=[^ ]#)[a-z]{1,20} )?[a-z]{1,20} ?- ?"
    "(?:(?:a ?t|f ?r ?o ?m) ?- ?(?:[0-9] ?){1,6}- ?)?)?"
    "g ?(?P<version>[0-9]{1,4}) ?-"
)


def write_fragment(match: Match) -> str:
    """For people, and so only what is `public`."""
    return _whole_fragment(match.public())


def _whole_fragment(match: Match) -> str:
    version = 1 if fits_version_1(match) else 2
    return f"g{version}-{_grouped(write_annotated_code(match, version))}"


def replay_fragment(match: Match, first: int = 0) -> str:
    """Of a replay that starts after `first` events, and ends where the match does."""
    if not 0 <= first <= len(match.steps):
        raise ValueError("the match has no such position")
    shown = match.public().copy()
    first = min(first, len(shown.steps))
    shown.annotate({position: "" for position in match.notes if position < first})
    return WATCH + (f"from-{first}-" if first else "") + write_fragment(shown)


def first_shown(fragment: str) -> int:
    """The `first` that a `replay_fragment` was made with."""
    first = re.match(f"{WATCH}from-([0-9]{{1,6}})-", fragment)
    return int(first[1]) if first else 0


def write_link(match: Match, base: str = "") -> str:
    """The address of the site at `base`, with the whole match in its fragment."""
    return f"{base.partition('#')[0]}#{write_fragment(match)}"


def clean_fragment(link: str) -> str:
    """A link's fragment without whitespace, percent-encoding, a query or trailing punctuation."""
    text = _unwrapped(link).replace(" ", "")
    fragment = re.split("[?&]", text.split("#", 1)[-1])[0]
    end = len(fragment)
    while end and not fragment[end - 1].isalnum():
        end -= 1
    return fragment[:end]


def find_fragment(text: str) -> str:
    """The clean fragment of the game link in a message, with its prefix. Raises `Refusal`.

    Without a game link, it is the fragment of another address, such as a daily battle's.
    """
    message = _unwrapped(text)
    if any(_starts(message)):
        return _first_game(message)[0]
    found = list(plain_fragments(message))
    of_a_game = (fragment for _, fragment in found if any(name in fragment for name in GAMES))
    of_an_address = (fragment for address, fragment in found if re.search(r"/|\w\.\w", address))
    fragment = next(of_a_game, None) or next(of_an_address, None)
    if fragment is None:
        raise Unreadable("not_a_link")
    return fragment


def read_link(link: str) -> Match:
    """The match in a link, a bare fragment or a message that holds either. Raises `Refusal`."""
    return _first_game(_unwrapped(link))[1]


def looks_like_link(text: str) -> bool:
    """Whether an address or a game's fragment, whole or not, stands in the text."""
    message = unwrap(text[:LONGEST_MESSAGE])
    return bool(re.search(r"://|/#[a-z]", message)) or any(_starts(message))


def is_record(text: str) -> bool:
    """Whether this is meant as a record, right or wrong, rather than as a message with a link."""
    keys = set()
    for line in islice(lines_in(text), MOST_HEADER_LINES):
        option = read_option(line)
        if option and option.label in ("game", "player 1", "player 2"):
            # A message may well say "Game: LINK".
            if option.key == "game" and looks_like_link(option.value.partition(" #")[0]):
                return False
            keys.add(option.key)
            if len(keys) == 2:
                return True
    said = (line.text for line in lines_in(text[:LONGEST_MESSAGE]))
    return bool(keys) and not looks_like_link("\n".join(said))


def read_game(source: str | bytes) -> Match:
    """The match in a record or a link, whichever this is. Raises `Refusal`."""
    text = decode(source)
    if is_record(text):
        return read_record(text)
    if looks_like_link(text):
        return read_link(text)
    if "\0" in text:
        raise Unreadable("not_text")
    if len(text) > LONGEST_MESSAGE:
        raise Unreadable("message_too_long", limit=LONGEST_MESSAGE)
    return read_record(text)


def write_saved(match: Match) -> str:
    """All of a match, for the devices that play it: a fragment, or a record if that is too long."""
    try:
        return _whole_fragment(match)
    except Refusal:
        return write_whole_record(match)


def read_saved(code: str) -> Match:
    """The match in a save, which holds a fragment or a record. Raises `Refusal`."""
    return read_record(code) if is_record(code) else read_link(code)


def _grouped(code: str) -> str:
    return "-".join([code[start : start + _GROUP] for start in range(0, len(code), _GROUP)])


def _unwrapped(text: str) -> str:
    if len(text) > LONGEST_MESSAGE:
        if " " not in text and looks_like_link(text):
            raise Unreadable("link_too_long")
        raise Unreadable("message_too_long", limit=LONGEST_MESSAGE)
    return unwrap(text)


def _starts(message: str) -> Iterator[re.Match[str]]:
    """Where a game's fragment begins. A short "g1-" amid other words is just a word."""
    alone = re.fullmatch(r"[\w-]*", message)
    long_code = re.compile(f"(?: ?{_CODE}){{20}}")
    for start in _START.finditer(message):
        after_hash = message.endswith(("#", "# "), 0, start.start())
        if alone or after_hash or long_code.match(message, start.end()):
            yield start


def _first_game(message: str) -> tuple[str, Match]:
    """A message may show a link cut short before it gives the whole one."""
    refusals = []
    for start in islice(_starts(message), MOST_LINKS_TRIED):
        try:
            return _game_at(start)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else Unreadable("not_a_link")


def _game_at(start: re.Match[str]) -> tuple[str, Match]:
    version = int(start["version"])
    if start["version"] not in map(str, VERSIONS):
        raise Unreadable("link_newer" if version > VERSIONS[-1] else "link_damaged")
    # The words after the link come along; the code itself tells where it ends.
    rest = re.split("[^0-9A-Za-z -]", start.string[start.end() :], maxsplit=1)[0]
    match, code = read_leading_code(re.sub("[ -]", "", rest)[:LONGEST_CODE], version)
    grouped = _grouped(code)
    ends_with_a_word = re.match(f"(?: ?[^ ]){{{len(grouped)}}}(?!{_CODE})", rest)
    if not ends_with_a_word or ends_with_a_word[0].replace(" ", "") != grouped:
        raise Unreadable("link_damaged")
    return start[0].replace(" ", "") + grouped, match
