"""Words and numbers inside a link. Every table here is part of a link version: never edit one."""

from pygame_core.range_coder import Symbol, Unpacker, number, rarely

_FIRST_WORDS = (
    *("game", "id", "title", "seed", "daily", "play", "help", "player", "bot"),
    *("holds", "army", "unit", "variant", "age-of-war", "to-war", "link", "straight"),
    *("novice", "veteran", "master", "random", "points", "plain", "Novice", "Veteran", "Master"),
    *(f"{army} {edition}" for edition in (1, 2) for army in ("north", "west", "east", "south")),
)
_LATER_WORDS = (
    *("dice", "sealed", "series", "fair", "game 1", "game 2, wins 0 1", "game 2, wins 1 0"),
    *("soldier", "sergeant", "captain", "Soldier", "Sergeant", "Captain"),
)
_WORDS = {1: _FIRST_WORDS, 2: _FIRST_WORDS + _LATER_WORDS}
"""By version."""
_ALPHABETS = (
    b"0123456789",
    b"0123456789abcdefghijklmnopqrstuvwxyz",
    bytes(range(32, 127)),
    bytes(range(256)),
)
_SHORT_LENGTHS = 16
_LONG_LENGTHS = 512
_LONG_RARITY = 8


def text_symbols(text: str, version: int = 1) -> list[Symbol]:
    """A known word, or UTF-8 in the smallest alphabet that holds it."""
    words = _WORDS[version]
    if text in words:
        return [number(0, 2), number(words.index(text), len(words))]
    data = text.encode()
    alphabet = next(letters for letters in _ALPHABETS if set(data) <= set(letters))
    is_long = len(data) >= _SHORT_LENGTHS
    return [
        number(1, 2),
        number(_ALPHABETS.index(alphabet), len(_ALPHABETS)),
        rarely(is_long, _LONG_RARITY),
        number(len(data), _LONG_LENGTHS if is_long else _SHORT_LENGTHS),
        *(number(alphabet.index(byte), len(alphabet)) for byte in data),
    ]


def read_text(source: Unpacker, version: int = 1) -> str:
    if source.number(2) == 0:
        return _WORDS[version][source.number(len(_WORDS[version]))]
    alphabet = _ALPHABETS[source.number(len(_ALPHABETS))]
    length = source.number(_LONG_LENGTHS if source.is_rare(_LONG_RARITY) else _SHORT_LENGTHS)
    return bytes(alphabet[source.number(len(alphabet))] for _ in range(length)).decode()
