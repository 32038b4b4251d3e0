"""How a founder gives a club a new secret, which shuts out the old invitation and the removed."""

from collections.abc import Collection
from typing import NamedTuple

from app.features.online.protocol.memberships import all_removed
from app.features.online.protocol.roster import Roster
from app.features.online.protocol.signing import (
    Signatures,
    digest,
    is_key,
    is_secret,
    new_secret,
)


class NewSecret(NamedTuple):
    """It is posted under the old secrets, and names nobody. The greatest stands."""

    generation: int
    founder: str
    boxes: tuple[str, ...]
    """The secret, encrypted for each key that stays."""
    removed: str
    """All who have ever been removed, encrypted with the secret."""
    signature: str = ""


class Opened(NamedTuple):
    secret: str
    removed: tuple[str, ...]


def make_new_secret(
    club: str,
    generation: int,
    roster: Roster,
    removed: Collection[str],
    founder_key: str,
    signatures: Signatures,
) -> NewSecret:
    cryptography, secret = signatures.cryptography, new_secret()
    founder = cryptography.public_key(founder_key)
    staying = roster.without(removed).members()
    keys = {founder} | {
        card.key
        for card in roster.cards
        if card.member in staying and roster.speaks_for(card.key, card.member)
    }
    shared = (cryptography.shared_secret(founder_key, key) for key in keys)
    boxes = tuple(sorted(cryptography.encrypt(secret, each) for each in shared if each))
    names = " ".join(["removed", *removed])
    word = NewSecret(generation, founder, boxes, cryptography.encrypt(names, _as_key(secret)))
    return signatures.sign(word, club, founder_key)


def is_founders(word: NewSecret, club: str, signatures: Signatures) -> bool:
    return word.founder.startswith(club) and signatures.is_genuine(word, club, word.founder)


def open_new_secret(word: NewSecret, private_key: str, signatures: Signatures) -> Opened | None:
    """None for whoever is shut out."""
    cryptography = signatures.cryptography
    shared = cryptography.shared_secret(private_key, word.founder) or ""
    for box in word.boxes:
        secret = cryptography.decrypt(box, shared) or ""
        if is_secret(secret) and (names := cryptography.decrypt(word.removed, _as_key(secret))):
            return Opened(secret, all_removed(filter(is_key, names.split())))
    return None


def _as_key(secret: str) -> str:
    return digest("removed", secret)
