"""What derives from a topic's secret: its tag, this device's key in it, and the encryption."""

import re
from typing import NamedTuple

from app.features.online.transport.seam import LONGEST_MESSAGE, Cryptography
from app.features.online.transport.wire import Event, Wire
from app.saves.store import Store

# Kept out of backups, or two devices would replace each other's messages.
DEVICE_KEY = "wartable-device"
_TAG_DIGITS = 32
_LONGEST_CONTENT = 60_000


def device_key(store: Store, wire: Wire) -> str:
    key = store.get(DEVICE_KEY) or ""
    if not re.fullmatch("[0-9a-f]{64}", key):
        key = wire.new_key()
        store.set(DEVICE_KEY, key)
    return key


class Topic(NamedTuple):
    secret: str
    tag: str
    key: str
    """Differs from topic to topic, as does its public key, `sender`."""
    sender: str
    cryptography: Cryptography

    def seal(self, text: str, stamp: int) -> Event:
        content = self.cryptography.encrypt(text, self._cipher(self.sender))
        return Event(self.tag, self.sender, stamp, content)

    def open(self, event: Event) -> str | None:
        if len(event.content) > _LONGEST_CONTENT:
            return None
        text = self.cryptography.decrypt(event.content, self._cipher(event.sender))
        return text if text and fits(text) else None

    def _cipher(self, sender: str) -> str:
        """Depends on the sender, so that a stranger's copy of a message does not open."""
        return f"wartable key {self.secret} {sender}"


def derive_topic(secret: str, device_key: str, cryptography: Cryptography) -> Topic:
    tag = cryptography.digest(f"wartable tag {secret}")[:_TAG_DIGITS]
    key = cryptography.digest(f"wartable sender {secret} {device_key}")
    return Topic(secret, tag, key, cryptography.public_key(key), cryptography)


def fits(text: str) -> bool:
    return len(text.encode(errors="replace")) <= LONGEST_MESSAGE
