"""Digests and signatures of the protocol's values, which are tuples of JSON values."""

import json
import re
from hashlib import sha256
from typing import Any, Protocol, Self, TypeVar

from app.features.online.transport.seam import Cryptography
from app.play.starting.new_games import entropy

SECRET_DIGITS = 32
SECRET = f"[0-9a-f]{{{SECRET_DIGITS}}}"
KEY = "[0-9a-f]{64}"
_MOST_REMEMBERED = 4096


class Signed(Protocol):
    """A named tuple whose last field is the signature of the others."""

    @property
    def signature(self) -> str: ...
    def _replace(self, *, signature: str) -> Self: ...
    def _asdict(self) -> dict[str, Any]: ...


Part = TypeVar("Part", bound=Signed)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def digest(*values: object) -> str:
    return sha256(compact(["wartable", *values]).encode()).hexdigest()


def derived_secret(*values: object) -> str:
    return digest(*values)[:SECRET_DIGITS]


def new_secret() -> str:
    return entropy.randbytes(SECRET_DIGITS // 2).hex()


def new_key() -> str:
    return entropy.randbytes(32).hex()


def is_secret(text: str) -> bool:
    return bool(re.fullmatch(SECRET, text))


def is_key(text: str) -> bool:
    return bool(re.fullmatch(KEY, text))


def _text(part: Signed, about: str) -> str:
    return compact(["wartable", type(part).__name__, about, *list(part._asdict().values())[:-1]])


class Signatures:
    """`about` names the club, game or position, so that a signature is worth nothing elsewhere."""

    def __init__(self, cryptography: Cryptography) -> None:
        self.cryptography = cryptography
        self._good: set[tuple[str, str, str]] = set()

    def sign(self, part: Part, about: str, private_key: str) -> Part:
        return part._replace(signature=self.cryptography.sign(_text(part, about), private_key))

    def is_genuine(self, part: Signed, about: str, key: str) -> bool:
        """Most parts come many times over, and a check takes milliseconds."""
        claim = _text(part, about), part.signature, key
        if claim not in self._good and self.cryptography.verify(*claim):
            if len(self._good) >= _MOST_REMEMBERED:
                self._good.clear()
            self._good.add(claim)
        return claim in self._good
