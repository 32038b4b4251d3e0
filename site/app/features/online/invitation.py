"""The link that leads to a table."""

import re
from typing import NamedTuple

from app.features.online.network import Cryptography
from app.play.starting.new_games import entropy
from pygame_core import GAMES

DIGITS = 32
"""Of a secret, and of the part of the host's key that names it: 128 bits each."""
_FRAGMENT = re.compile(f"join-([a-z-]+)-([0-9a-f]{{{DIGITS}}})([0-9a-f]{{{DIGITS}}})")


class Invitation(NamedTuple):
    game: str
    secret: str
    host: str
    """How the host's public key begins, so that no guest can pose as the host."""

    def fragment(self) -> str:
        return f"join-{self.game}-{self.secret}{self.host}"

    def room(self, cryptography: Cryptography) -> str:
        """A name for addresses, saves and signatures, which does not give the secret away."""
        return cryptography.digest(f"wartable room {self.fragment()}")[:DIGITS]

    def following(self, cryptography: Cryptography) -> "Invitation":
        """To the rematch. Everyone at the table can work it out, so nobody has to send it."""
        return self._replace(secret=cryptography.digest(f"wartable next {self.secret}")[:DIGITS])


def read_invitation(fragment: str) -> Invitation | None:
    found = _FRAGMENT.fullmatch(fragment.lower())
    return Invitation(*found.groups()) if found and found[1] in GAMES else None


def new_secret() -> str:
    return entropy.randbytes(DIGITS // 2).hex()


def new_key() -> str:
    return entropy.randbytes(32).hex()
