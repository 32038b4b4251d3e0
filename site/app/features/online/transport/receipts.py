"""What a device's tabs and later pages need to know of its last message in each topic."""

from typing import NamedTuple

from app.features.online.transport.seam import Urgency
from app.saves import schema
from app.saves.store import Store

# Not under the prefix of what goes into backups. One key each, so that tabs overwrite no other.
PREFIX = "wartable-posted."


class Receipt(NamedTuple):
    digest: str
    urgency: Urgency
    posted_at: float
    sent_at: float = 0.0
    is_delivered: bool = False


_RECEIPT = schema.fields(
    Receipt,
    digest=schema.text(64),
    urgency=schema.then(schema.whole(min(Urgency), max(Urgency)), Urgency),
    posted_at=schema.number(),
    sent_at=schema.number(),
    is_delivered=schema.flag,
)


class Receipts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[str, tuple[str | None, Receipt | None]] = {}

    def get(self, tag: str) -> Receipt | None:
        text = self._store.get(PREFIX + tag)
        if tag not in self._read or self._read[tag][0] != text:
            self._read[tag] = text, schema.parse(_RECEIPT, text)
        return self._read[tag][1]

    def set(self, tag: str, receipt: Receipt) -> None:
        self._store.set(PREFIX + tag, schema.write(receipt))

    def forget_before(self, time: float) -> None:
        for key, text in self._store.items(PREFIX).items():
            receipt = schema.parse(_RECEIPT, text)
            if receipt is None or max(receipt.posted_at, receipt.sent_at) < time:
                self._store.remove(key)
