"""Fast stand-ins for keys, signatures and encryption. They tell keys apart, but hide nothing."""

import re
from hashlib import sha256, sha512
from random import Random


class SimulatedCryptography:
    def __init__(self, random: Random) -> None:
        self._random = random

    def digest(self, text: str) -> str:
        return sha256(text.encode(errors="replace")).hexdigest()

    def public_key(self, key: str) -> str:
        return self.digest(f"public {key}")

    def sign(self, text: str, key: str) -> str:
        return _signature(text, self.public_key(key))

    def verify(self, text: str, signature: str, public_key: str) -> bool:
        return signature == _signature(text, public_key)

    def shared_secret(self, key: str, public_key: str) -> str | None:
        if not re.fullmatch("[0-9a-f]{64}", public_key):
            return None
        return self.digest(" ".join(sorted([self.public_key(key), public_key])))

    def encrypt(self, text: str, secret: str) -> str:
        nonce = self._random.randbytes(32).hex()
        return nonce + self.digest(nonce + secret + text) + text

    def decrypt(self, sealed: str, secret: str) -> str | None:
        nonce, check, text = sealed[:64], sealed[64:128], sealed[128:]
        return text if check == self.digest(nonce + secret + text) else None


def _signature(text: str, public_key: str) -> str:
    return sha512((public_key + text).encode(errors="replace")).hexdigest()
